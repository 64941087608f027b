# One pinned hash on every compiler and platform. Each build below compiles hash.cpp and runs it.

PLATFORM_PACKAGES := g++ clang g++-aarch64-linux-gnu qemu-user g++-mingw-w64-x86-64-posix wine wine64
HASH_BUILDS := gcc-O0 gcc-O2 gcc-native clang-O0 clang-native aarch64 windows wasm wasm-simd
HASH_FLAGS := -std=c++17 -Wall -Wextra -Wconversion -Wshadow -Werror -fno-exceptions -fno-rtti -Iinclude

.PHONY: test-platforms test-hashes hash-wrong-flag hash-old-processors $(HASH_BUILDS:%=hash-%)

test-platforms: test-hashes test-windows-cli

test-hashes: lab-toolchain lab-node
	@$(INSTALL) $(PLATFORM_PACKAGES)
	@mkdir -p build/platforms
	@$(MAKE) --no-print-directory --output-sync -j$(JOBS) PARALLEL=1 $(HASH_BUILDS:%=hash-%) hash-wrong-flag hash-old-processors

# Some leave inlining to the compiler, which takes far less time.
hash-gcc-O0: COMPILE := g++ -O0
hash-gcc-O2: COMPILE := g++ -O2
hash-gcc-native: COMPILE := g++ -O3 -march=native
hash-clang-O0: COMPILE := clang++ -O0 -DDAMPKIT_INLINE=inline
hash-clang-native: COMPILE := clang++ -O3 -march=native
hash-aarch64: COMPILE := aarch64-linux-gnu-g++ -O2 -static -Wno-psabi
hash-aarch64: RUN := qemu-aarch64
hash-windows: COMPILE := x86_64-w64-mingw32-g++-posix -O1 -static -DDAMPKIT_INLINE=inline
hash-windows: RUN = $(CLI_WINE) wine
hash-wasm: COMPILE = $(LAB_CXX) --target=wasm32-wasi -O2 -DDAMPKIT_INLINE=inline
hash-wasm-simd: COMPILE = $(LAB_CXX) --target=wasm32-wasi -O2 -msimd128
hash-wasm hash-wasm-simd: RUN := node --no-warnings --experimental-wasi-unstable-preview1 tests/platforms/run-wasi.js

# The link has no -O flag: with one, clang runs whatever wasm-opt it finds.
$(HASH_BUILDS:%=hash-%): hash-%:
	@$(COMPILE) $(HASH_FLAGS) -ffp-contract=off -c tests/platforms/hash.cpp -o build/platforms/$*.o
	@$(filter-out -O%,$(COMPILE)) build/platforms/$*.o -o build/platforms/$*.exe
	@printf '%-14s' $*; $(RUN) build/platforms/$*.exe

# A build without -mavx2 asks the processor. The first of these has no AVX, and the second no AVX2.
hash-old-processors: hash-gcc-O2
	@set -e; for cpu in Nehalem SandyBridge,-x2apic,-tsc-deadline; do \
	    printf '%-14s' $${cpu%%,*}; qemu-x86_64 -cpu $$cpu build/platforms/gcc-O2.exe; done

# The hash is there to catch a wrong flag, so it has to change with one. Every AArch64 processor can fuse.
hash-wrong-flag:
	@aarch64-linux-gnu-g++ -O1 -fexpensive-optimizations -static -Wno-psabi $(HASH_FLAGS) -DDAMPKIT_INLINE=inline \
	    -ffp-contract=fast tests/platforms/hash.cpp -o build/platforms/fused.exe
	@printf '%-14s' 'wrong flag'; qemu-aarch64 build/platforms/fused.exe; test $$? = 1
