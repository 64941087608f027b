# The npm package, build/dampkit-VERSION.tgz, its committed WebAssembly and its tests.

VERSION := $(shell sed -n 's/^\#define DAMPKIT_VERSION "\(.*\)"/\1/p' include/dampkit/version.hpp)
JS_OUT := build/js
JS_PACKAGE := build/dampkit-$(VERSION).tgz
WASM := bindings/js/dampkit.wasm
WASM_SUMS := bindings/js/dampkit.sha256
WASM_FLAG_FILES := CMakeLists.txt CMakePresets.json bindings/c/CMakeLists.txt bindings/js/CMakeLists.txt \
    cmake/exact_arithmetic.cmake cmake/flags.cmake cmake/wasi.cmake

.PHONY: npm-package test-js bench-js refresh-wasm lint-wasm

npm-package: $(JS_PACKAGE)
	@echo "The package is $(abspath $<)"

# Debian 12's binaryen cannot sort functions by name, which keeps the package under its limit.
# The sums are of the WebAssembly, of the files that set its flags, and of every file here that the compiler read.
refresh-wasm: lab-toolchain
	@test -x build/binaryen/bin/wasm-opt || scripts/install-from-conda-forge build/binaryen binaryen=121
	export PATH="$(CURDIR)/build/binaryen/bin:$$PATH"; $(call build,js,dampkit-wasm)
	install -m 644 $(JS_OUT)/dampkit.wasm $(WASM)
	cd $(JS_OUT) && ninja -t deps | sed -n 's/^    //p' | xargs -d '\n' realpath --relative-base=../.. >sources
	grep -v '^/' $(JS_OUT)/sources | LC_ALL=C sort -u | xargs sha256sum $(WASM) $(WASM_FLAG_FILES) >$(WASM_SUMS)

lint-wasm:
	@sha256sum --check --quiet $(WASM_SUMS) || \
	    { echo "$(WASM) is older than its sources. Run 'make refresh-wasm', and commit what it changes." >&2; exit 1; }

# What an install from git gives, but with the package's own README in place of the repository's.
$(JS_PACKAGE): package.json $(wildcard bindings/js/*.* bindings/js/src/* bindings/js/src/*/*) $(CATALOG) $(NODE_PACKAGES)
	rm -rf $(JS_OUT)/package
	node bindings/js/build.js $(JS_OUT)/package
	cp package.json LICENSE bindings/js/README.md $(JS_OUT)/package
	cd $(JS_OUT)/package && npm pkg delete scripts devDependencies files
	npm pack --silent --pack-destination build ./$(JS_OUT)/package

# Installed as a user installs it, beside the checkout's own packages.
$(JS_OUT)/user/node_modules/dampkit/package.json: $(JS_PACKAGE)
	rm -rf $(JS_OUT)/user && mkdir -p $(JS_OUT)/user && echo '{ "type": "module" }' >$(JS_OUT)/user/package.json
	cd $(JS_OUT)/user && npm install --silent --offline --no-audit --no-fund $(abspath $<) && touch $(abspath $@)

test-js: $(JS_OUT)/user/node_modules/dampkit/package.json $(UNITY_OUT)/steps.bin cli
	@scripts/install-packages git chromium-headless-shell fonts-dejavu-core
	node --test --test-concurrency=$(JOBS) tests/js/*.test.js

bench-js: $(JS_OUT)/user/node_modules/dampkit/package.json
	node tests/js/benchmark.js
