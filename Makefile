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
# $(call build,PRESET,TARGETS) builds in build/PRESET. CMakePresets.json has the compilers and their flags.
build = $(CONFIGURE) --preset $1 >/dev/null && cmake --build build/$1 --parallel $(JOBS) --target $2
CTEST := ctest --parallel $(JOBS) --output-on-failure --no-tests=error --test-dir
LIST_FILES := git ls-files --cached --others --exclude-standard
CXX_FILES = $(shell $(LIST_FILES) '*.cpp' '*.hpp' '*.c' '*.h')
PYTHON_FILES = $(shell $(LIST_FILES) '*.py')

# Targets install packages and build in parallel themselves, so two of them must not run at once.
ifndef PARALLEL
.NOTPARALLEL:
endif

.PHONY: demo cli single-header package version animation bench accuracy clean
.PHONY: test test-all test-tools test-gcc test-clang test-sanitize test-cmake4 test-install test-ctypes test-traits
.PHONY: lint lint-tools lint-cpp lint-shell lint-workflow lint-python format

demo: cli
	build/dampkit compare -o build/compare.svg
	@echo "The plot is in $(CURDIR)/build/compare.svg"

include tools/cli/cli.mk tools/lab/lab.mk tests/platforms/platforms.mk tests/unity/unity.mk bindings/js/js.mk
include tests/godot/godot.mk tests/docs/docs.mk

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

# Copies the version from version.hpp into the manifests that must state it themselves.
version:
	sed -i -E '/"name": "(org\.dampkit\.)?dampkit"/{n;s/"version": ".*"/"version": "$(VERSION)"/}' \
	    package.json package-lock.json unity/package.json

animation: cli
	@$(INSTALL) python3
	python3 scripts/draw_difference.py build/dampkit >docs/images/difference.svg

bench: cli
	@$(INSTALL) clang libbenchmark-dev time
	@set -e; for name in g++-O2 g++-O3-marchnative clang++-O2 clang++-O3-marchnative g++-O0; do \
	    echo "== $$name"; $(call build,bench-$$name,dampkit-bench) >/dev/null; build/bench-$$name/dampkit-bench; \
	done
	bench/command-line build/dampkit
	@env time -f 'Five calls compile in %e s' g++ -std=c++20 -O2 -Iinclude -c bench/five_calls.cpp -o build/five_calls.o
	@size build/five_calls.o

accuracy:
	@$(INSTALL) $(BUILD_PACKAGES) $(CLI_PACKAGES) $(TEST_PACKAGES)
	$(call build,accuracy,dampkit-accuracy)
	build/accuracy/dampkit-accuracy

# In the folder of `cli`, so that the program is built once, and tested as it is shipped.
define build_suites
$(CONFIGURE) -B build -DDAMPKIT_BUILD_TESTS=ON -DDAMPKIT_WERROR=ON $1
cmake --build build --parallel $(JOBS)
endef

test:
	@$(INSTALL) $(BUILD_PACKAGES) $(CLI_PACKAGES) $(TEST_PACKAGES)
	$(call build_suites,-DDAMPKIT_TEST_FAST_MATH=OFF)
	$(CTEST) build

# Those that keep every core busy come last, as .ci/run has other work for the cores that the first leave idle.
test-all: test-windows-cli test-lab test-js test-ctypes test-verdicts test-unity test-unity-dotnet test-godot test-docs
test-all: test-cmake4 test-install test-traits test-sanitize test-clang test-gcc test-hashes

test-tools:
	@$(INSTALL) $(BUILD_PACKAGES) $(CLI_PACKAGES) $(TEST_PACKAGES) $(FULL_TEST_PACKAGES)

# What `test` leaves out. Without SDL or xvfb-run, CMake makes no test of the SDL example.
test-gcc: test-tools
	$(call build_suites,-DDAMPKIT_TEST_FAST_MATH=ON)
	$(CTEST) build -R fast-math
	ctest --test-dir build --output-on-failure --no-tests=$(if $(CI),error,ignore) -R mouse-window

# What test-sanitize, which is clang's run of the suites, leaves out.
test-clang: test-tools
	$(call build,clang,test-library-fast-math test-batch test-batch-fast-math test-batch-widths)
	$(CTEST) build/clang -R 'fast-math|batch|misuse:|headers-|docs-samples'

# `test` installs less than this does, so it may skip an adapter even in CI.
test-sanitize: export DAMPKIT_REQUIRE_TOOLS := $(CI)
test-sanitize: test-tools unity-tools
	$(call build,sanitize,all)
	$(CTEST) build/sanitize

test-cmake4: test-tools
	@$(INSTALL) libbenchmark-dev
	tests/install/configure-with-cmake-4

test-install: single-header package
	@$(INSTALL) git pkg-config clang llvm binutils
	tests/install/run

# Also that the shared library exports its own names alone, and needs no C++ runtime.
test-ctypes: $(UNITY_OUT)/steps.bin lab-node
	@$(INSTALL) $(BUILD_PACKAGES) python3
	$(call build,shared,all)
	! nm -D --defined-only build/shared/bindings/c/libdampkit.so | grep -v ' dampkit_'
	! readelf -d build/shared/bindings/c/libdampkit.so | grep 'NEEDED.*c++'
	node tests/js/steps.js | python3 tests/c/replay.py build/shared/bindings/c/libdampkit.so

test-traits:
	@$(INSTALL) g++ pkg-config libbullet-dev qt6-base-dev
	tests/docs/traits

lint: lint-wasm lint-cpp lint-shell lint-workflow lint-python lint-lab lint-unity lint-godot

lint-tools: test-tools
	@$(INSTALL) git jq clang-format clang-tidy libbenchmark-dev

lint-cpp: lint-tools
	@clang-format --dry-run --Werror $(CXX_FILES)
	$(CONFIGURE) --preset lint
	scripts/tidy build/lint $(JOBS) tests/headers/instantiate.cpp tests/headers/misuse.cpp tests/install/main.cpp \
	    bench/five_calls.cpp tools/lab/engine/*.cpp tests/unity/steps/*.cpp

lint-shell:
	@$(INSTALL) git shellcheck
	git grep -lI '^#!/usr/bin/env bash' | xargs shellcheck

lint-workflow:
	@$(INSTALL) shellcheck
	@test -x build/actionlint/bin/actionlint || scripts/install-from-conda-forge build/actionlint actionlint
	build/actionlint/bin/actionlint

lint-python:
	@$(INSTALL) black flake8 mypy
	black --check --quiet $(PYTHON_FILES)
	flake8 --max-line-length 88 $(PYTHON_FILES)
	mypy $(PYTHON_FILES)

format: format-lab
	@clang-format -i $(CXX_FILES)

clean:
	rm -rf build
