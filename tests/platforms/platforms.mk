# One pinned hash on every compiler and platform. Each build is a preset, and a target, named hash-*.

PLATFORM_PACKAGES := $(BUILD_PACKAGES) clang g++-aarch64-linux-gnu qemu-user g++-mingw-w64-x86-64-posix wine wine64
HASH_BUILDS := gcc-O0 gcc-native clang-O0 clang-native aarch64 windows wasm wasm-simd
# An optimised build for any x86-64. .ci/run names the one that `test` has made.
PLAIN_HASH ?= build/hash-gcc-O2/determinism-hash

.PHONY: test-platforms test-hashes hash-wrong-flag hash-old-processors hash-gcc-O2 $(HASH_BUILDS:%=hash-%)

test-platforms: test-hashes test-windows-cli

test-hashes: lab-toolchain lab-node
	@$(INSTALL) $(PLATFORM_PACKAGES)
	@$(MAKE) --no-print-directory --output-sync -j$(JOBS) PARALLEL=1 $(HASH_BUILDS:%=hash-%) hash-wrong-flag hash-old-processors

build/hash-gcc-O2/determinism-hash: hash-gcc-O2
hash-gcc-O2 $(HASH_BUILDS:%=hash-%):
	@export $(CLI_WINE); $(call build,$@,print-hash)

# A build without -mavx2 asks the processor. The first of these has no AVX, and the second no AVX2.
hash-old-processors: $(PLAIN_HASH)
	@set -e; for cpu in Nehalem SandyBridge,-x2apic,-tsc-deadline; do \
	    printf '%-14s' $${cpu%%,*}; qemu-x86_64 -cpu $$cpu $<; done

# The hash is there to catch a wrong flag, so it has to change with one. Every AArch64 processor can fuse.
hash-wrong-flag:
	@$(call build,$@,determinism-hash)
	@printf '%-14s' 'wrong flag'; qemu-aarch64 build/$@/determinism-hash; test $$? = 1
