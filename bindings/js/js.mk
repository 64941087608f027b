# The npm package, build/dampkit-VERSION.tgz, and its tests. It uses the lab's toolchain.

VERSION := $(shell sed -n 's/^\#define DAMPKIT_VERSION "\(.*\)"/\1/p' include/dampkit/version.hpp)
JS_OUT := build/js
JS_PACKAGE := build/dampkit-$(VERSION).tgz

.PHONY: npm-package test-js bench-js js-toolchain

npm-package: $(JS_PACKAGE)
	@echo "The package is $(abspath $<)"

js-toolchain: lab-toolchain
	@scripts/install-packages binaryen

$(JS_OUT)/dampkit.wasm: js-toolchain
	$(call build,js,dampkit-wasm)

$(JS_PACKAGE): $(JS_OUT)/dampkit.wasm $(wildcard bindings/js/*.* bindings/js/src/*) $(CATALOG) $(NODE_PACKAGES)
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
