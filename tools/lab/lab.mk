# The browser lab: build/lab/index.html, its tests, and the checks of all JavaScript and TypeScript.

LAB_CXX ?= clang++-19
LAB_TOOLCHAIN := clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32 \
    libfmt-dev libutfcpp-dev
LAB_TARGET := --target=wasm32-wasi
LAB_COMPILE = $(LAB_CXX) $(LAB_TARGET) -std=c++20 -DNDEBUG -ffp-contract=off -fno-rtti \
    -Wall -Wextra -Wconversion -Wshadow -Werror -Iinclude -Itools
# Where fmt/ and utf8cpp/ are.
LAB_LIBRARIES ?= /usr/include
LAB_READER := tools/common/messages.cpp \
    $(patsubst %,tools/common/table/%.cpp,cells frame_column frame_times header layout lines names numbers reader roles stamps survey)
LAB_HEADERS := $(HEADERS) $(wildcard tools/lab/engine/*.hpp)
LAB_PAGE := $(wildcard $(addprefix tools/lab/,build.js index.html src/*.ts src/*/*.ts styles/*.css))
NODE_PACKAGES := node_modules/.package-lock.json

.PHONY: lab test-lab lint-lab format-lab lab-toolchain lab-node

lab: build/lab/index.html
	@echo "Open $(abspath $<) in a browser."

lab-toolchain:
	@scripts/install-packages $(LAB_TOOLCHAIN)

lab-node:
	@command -v npm >/dev/null || scripts/install-packages nodejs npm

$(NODE_PACKAGES): package.json package-lock.json | lab-node
	npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

build/lab/%.o: tools/lab/engine/%.cpp $(LAB_HEADERS) | lab-toolchain
	@mkdir -p $(@D)
	$(LAB_COMPILE) -O2 -fno-exceptions -c $< -o $@

# The links keep the system's other headers out of this build.
build/lab/frames.o: tools/lab/engine/frames.cpp $(LAB_READER) $(wildcard tools/common/table/*.hpp) | lab-toolchain
	@mkdir -p $(@D)/include && ln -sf $(LAB_LIBRARIES)/fmt $(LAB_LIBRARIES)/utf8cpp/* $(@D)/include
	$(LAB_COMPILE) -Os -DFMT_HEADER_ONLY -DFMT_STATIC_THOUSANDS_SEPARATOR="','" -isystem $(@D)/include \
	    $(addprefix -include ,$(LAB_READER)) -c $< -o $@

# The link has no -O flag: with one, clang runs whatever wasm-opt it finds.
build/lab/engine.wasm: $(patsubst tools/lab/engine/%.cpp,build/lab/%.o,$(wildcard tools/lab/engine/*.cpp))
	$(LAB_CXX) $(LAB_TARGET) -mexec-model=reactor -Wl,--strip-all,--stack-first,-z,stack-size=1048576 $^ -o $@

build/lab/index.html: build/lab/engine.wasm $(LAB_PAGE) $(NODE_PACKAGES)
	node tools/lab/build.js $< $@

test-lab: build/lab/index.html cli npm-package unity-tools
	@scripts/install-packages chromium chromium-headless-shell firefox-esr fonts-dejavu-core
	node --test --test-concurrency=$(JOBS) tests/lab/*.test.js

lint-lab: $(NODE_PACKAGES)
	npx tsc
	npx eslint .
	npx prettier --check .

format-lab: $(NODE_PACKAGES)
	npx prettier --write --log-level warn .
