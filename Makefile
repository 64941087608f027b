# Shortcuts that install what is missing on Debian and then call CMake. Plain CMake works without them.
# docs/contributing.md lists the targets.

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
INSTALL := scripts/install-packages
BUILD_PACKAGES := g++ cmake ninja-build
TEST_PACKAGES := libgtest-dev libgmock-dev librapidcheck-dev libglm-dev libeigen3-dev python3
# With these, the suites also run the SDL example and the JavaScript adapter, which they skip otherwise.
FULL_TEST_PACKAGES := clang libclang-rt-dev libsdl2-dev xvfb xauth $(if $(shell command -v node),,nodejs)
# With Ninja, unless there is none or the folder is already set up for something else.
CONFIGURE := $$(command -v ninja >/dev/null && echo env CMAKE_GENERATOR=Ninja) cmake -S .
CXX_FILES = $(shell git ls-files --cached --others --exclude-standard '*.cpp' '*.hpp' '*.c' '*.h')
HEADERS := $(shell find include tools/common -name '*.hpp')

# Targets install packages and build in parallel themselves, so two of them must not run at once.
ifndef PARALLEL
.NOTPARALLEL:
endif

.PHONY: demo cli single-header package bench accuracy clean
.PHONY: test test-all test-tools test-gcc test-clang test-sanitize test-cmake4 test-install test-ctypes test-traits
.PHONY: lint lint-tools lint-cpp lint-shell format

demo: cli
	build/dampkit compare -o build/compare.svg
	@echo "The plot is in $(CURDIR)/build/compare.svg"

include tools/cli/cli.mk tools/lab/lab.mk tests/platforms/platforms.mk tests/unity/unity.mk bindings/js/js.mk

cli:
	@$(INSTALL) $(BUILD_PACKAGES) $(CLI_PACKAGES)
	$(CONFIGURE) -B build
	cmake --build build --target dampkit-cli dampkit-c --parallel $(JOBS)

single-header:
	@$(INSTALL) cmake
	cmake -DOUTPUT=build/dampkit.hpp -P cmake/single_header.cmake
	@echo "The header is $(CURDIR)/build/dampkit.hpp"

package: cli
	@$(INSTALL) dpkg-dev file
	cd build && cpack

bench: cli
	@$(INSTALL) clang libbenchmark-dev time
	@set -e; for build in 'g++ -O2' 'g++ -O3 -march=native' 'clang++ -O2' 'clang++ -O3 -march=native' 'g++ -O0'; do \
	    echo "== $$build"; folder=build/bench-$$(echo $$build | tr -d ' ='); \
	    cmake -S . -B $$folder -G Ninja -DDAMPKIT_BUILD_CLI=OFF -DDAMPKIT_BUILD_BENCHMARKS=ON \
	        -DCMAKE_CXX_COMPILER=$${build%% *} -DCMAKE_CXX_FLAGS_RELEASE="$${build#* } -DNDEBUG" >/dev/null; \
	    cmake --build $$folder --parallel $(JOBS) >/dev/null; $$folder/dampkit-bench; \
	done
	bench/command-line build/dampkit
	@env time -f 'Five calls compile in %e s' g++ -std=c++20 -O2 -Iinclude -c bench/five_calls.cpp -o build/five_calls.o
	@size build/five_calls.o

accuracy:
	@$(INSTALL) $(BUILD_PACKAGES) $(CLI_PACKAGES) $(TEST_PACKAGES)
	cmake -S . -B build/accuracy -G Ninja -DDAMPKIT_BUILD_TESTS=ON
	cmake --build build/accuracy --target dampkit-accuracy --parallel $(JOBS)
	build/accuracy/dampkit-accuracy

# In the folder of `cli`, so that the program is built once, and tested as it is shipped.
test:
	@$(INSTALL) $(BUILD_PACKAGES) $(CLI_PACKAGES) $(TEST_PACKAGES)
	$(call run_suites,build,-DDAMPKIT_TEST_FAST_MATH=OFF)

# Those that keep every core busy come last, as .ci/run has other work for the cores that the first leave idle.
test-all: test-windows-cli test-lab test-js test-ctypes test-verdicts test-unity test-unity-dotnet test-cmake4
test-all: test-install test-traits test-sanitize test-clang test-gcc test-hashes

test-tools:
	@$(INSTALL) $(BUILD_PACKAGES) $(CLI_PACKAGES) $(TEST_PACKAGES) $(FULL_TEST_PACKAGES)

# $(call run_suites,FOLDER,CMAKE_FLAGS[,TESTS[,PROGRAMS]]), by default all of both
define run_suites
$(CONFIGURE) -B $1 -DDAMPKIT_BUILD_TESTS=ON -DDAMPKIT_WERROR=ON $2
cmake --build $1 --parallel $(JOBS) --target $(or $4,all)
ctest --test-dir $1 --parallel $(JOBS) --output-on-failure --no-tests=error -R '$(or $3,.)'
endef

WITH_CLANG := -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_C_COMPILER=clang

# What `test` leaves out. Without SDL or xvfb-run, CMake makes no test of the SDL example.
test-gcc: test-tools
	$(call run_suites,build,-DDAMPKIT_TEST_FAST_MATH=ON,fast-math)
	ctest --test-dir build --output-on-failure --no-tests=$(if $(CI),error,ignore) -R mouse-window

# What test-sanitize, which is clang's run of the suites, leaves out.
test-clang: test-tools
	$(call run_suites,build/clang,$(WITH_CLANG) -DDAMPKIT_TEST_FAST_MATH=ON,fast-math|batch|misuse:|headers-|docs-samples,\
	    test-library-fast-math test-batch test-batch-fast-math test-batch-widths)

# `test` installs less than this does, so it may skip an adapter even in CI.
test-sanitize: export DAMPKIT_REQUIRE_TOOLS := $(CI)
test-sanitize: test-tools unity-tools
	$(call run_suites,build/sanitize,$(WITH_CLANG) -DCMAKE_CXX_FLAGS_RELEASE=-O0 -DDAMPKIT_SANITIZE=ON)

test-cmake4: test-tools
	@$(INSTALL) libbenchmark-dev
	tests/install/configure-with-cmake-4

test-install: single-header package
	@$(INSTALL) git pkg-config
	tests/install/run

# Also that the shared library exports its own names alone, and needs no C++ runtime.
test-ctypes: $(UNITY_OUT)/steps.bin lab-node
	@$(INSTALL) $(BUILD_PACKAGES) python3
	cmake -S . -B build/shared -G Ninja -DBUILD_SHARED_LIBS=ON -DDAMPKIT_BUILD_CLI=OFF -DDAMPKIT_WERROR=ON
	cmake --build build/shared --parallel $(JOBS)
	! nm -D --defined-only build/shared/bindings/c/libdampkit.so | grep -v ' dampkit_'
	! readelf -d build/shared/bindings/c/libdampkit.so | grep 'NEEDED.*c++'
	node tests/js/steps.js | python3 tests/c/replay.py build/shared/bindings/c/libdampkit.so

test-traits:
	@$(INSTALL) g++ pkg-config libbullet-dev qt6-base-dev
	tests/docs/traits

lint: lint-cpp lint-shell lint-python lint-lab lint-unity

lint-tools: test-tools
	@$(INSTALL) git jq clang-format clang-tidy libbenchmark-dev

lint-cpp: lint-tools
	@clang-format --dry-run --Werror $(CXX_FILES)
	cmake -S . -B build/lint -DCMAKE_CXX_COMPILER=clang++ -DDAMPKIT_BUILD_TESTS=ON -DDAMPKIT_BUILD_BENCHMARKS=ON
	scripts/tidy build/lint $(JOBS) tests/headers/instantiate.cpp tests/headers/misuse.cpp tests/install/main.cpp \
	    tests/platforms/hash.cpp bench/five_calls.cpp tools/lab/engine/*.cpp $(UNITY_STEPS)

lint-shell:
	@$(INSTALL) git shellcheck
	git grep -lI '^#!/usr/bin/env bash' | xargs shellcheck

format: format-lab
	@clang-format -i $(CXX_FILES)

clean:
	rm -rf build
