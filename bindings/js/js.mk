# The npm package, build/dampkit-VERSION.tgz, and its tests. It uses the lab's toolchain.

VERSION := $(shell sed -n 's/^\#define DAMPKIT_VERSION "\(.*\)"/\1/p' include/dampkit/version.hpp)
JS_OUT := build/js
JS_PACKAGE := build/dampkit-$(VERSION).tgz
JS_HEADER := bindings/c/include/dampkit/dampkit.h
JS_COMPILE = $(LAB_CXX) $(LAB_TARGET) -std=c++17 -ffp-contract=off -fno-exceptions -fno-rtti -fno-strict-aliasing \
    -mbulk-memory -mnontrapping-fptoint -Wall -Wextra -Wconversion -Wshadow -Werror -Iinclude -Ibindings/c/include
# All but the twins for floats, of which only init is needed.
JS_EXPORTS = $(shell grep -oP 'dampkit_\w+(?=\x28)' $(JS_HEADER) | grep -E '[^f]$$|initf$$')

.PHONY: npm-package test-js bench-js js-toolchain

npm-package: $(JS_PACKAGE)
	@echo "The package is $(abspath $<)"

js-toolchain: lab-toolchain
	@scripts/install-packages binaryen

# With nothing inlined, wasm-opt finds the functions that templates have made twice, and then inlines the small ones.
$(JS_OUT)/dampkit.o: JS_OPTIMISE := -Oz -fno-inline
$(JS_OUT)/fast_follow.o: JS_OPTIMISE := -O2
$(JS_OUT)/%.o: bindings/c/%.cpp $(HEADERS) $(JS_HEADER) $(wildcard bindings/c/*.hpp) | js-toolchain
	@mkdir -p $(@D)
	$(JS_COMPILE) $(JS_OPTIMISE) -c $< -o $@

# src/engine.ts uses the memory below the global base.
$(JS_OUT)/dampkit.wasm: $(JS_OUT)/dampkit.o $(JS_OUT)/fast_follow.o
	@$(LAB_CXX) $(LAB_TARGET) -nostartfiles -Wl,--no-entry,--strip-all,--global-base=4096,-z,stack-size=32768 \
	    $(JS_EXPORTS:%=-Wl,--export=%) $^ -o $@.linked
	wasm-opt --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext --low-memory-unused \
	    --zero-filled-memory --traps-never-happen --one-caller-inline-max-function-size 30 \
	    --always-inline-max-function-size 12 -Oz --converge $@.linked -o $@

$(JS_PACKAGE): $(JS_OUT)/dampkit.wasm $(wildcard bindings/js/*.* bindings/js/src/*) $(NODE_PACKAGES)
	rm -rf $(JS_OUT)/package
	node bindings/js/build.js $< $(JS_OUT)/package
	npx tsc -p bindings/js --outDir $(JS_OUT)/package/types
	npm pack --silent --pack-destination build ./$(JS_OUT)/package

# Installed as a user installs it, beside the checkout's own packages.
$(JS_OUT)/user/node_modules/dampkit/package.json: $(JS_PACKAGE)
	rm -rf $(JS_OUT)/user && mkdir -p $(JS_OUT)/user && echo '{ "type": "module" }' >$(JS_OUT)/user/package.json
	cd $(JS_OUT)/user && npm install --silent --offline --no-audit --no-fund $(abspath $<) && touch $(abspath $@)

test-js: $(JS_OUT)/user/node_modules/dampkit/package.json $(UNITY_OUT)/steps.bin cli
	@scripts/install-packages chromium-headless-shell
	node --test --test-concurrency=$(JOBS) tests/js/*.test.js

bench-js: $(JS_OUT)/user/node_modules/dampkit/package.json
	node tests/js/benchmark.js
