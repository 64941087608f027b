# The browser lab: build/lab/index.html, its tests, and the checks of all JavaScript and TypeScript.

LAB_TOOLCHAIN := cmake ninja-build clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 \
    libclang-rt-19-dev-wasm32 $(TABLE_PACKAGES)
LAB_PAGE := $(wildcard $(addprefix tools/lab/,build.js index.html src/*.ts src/*/*.ts styles/*.css))
# A file that a plain `npm install` in the root removes, along with the other tools.
NODE_PACKAGES := node_modules/eslint/package.json
CATALOG := bindings/js/src/catalog.ts

.PHONY: lab test-lab lint-lab format-lab lab-toolchain lab-node

lab: build/lab/index.html
	@echo "Open $(abspath $<) in a browser."

lab-toolchain:
	@scripts/install-packages $(LAB_TOOLCHAIN)

lab-node:
	@command -v npm >/dev/null || scripts/install-packages nodejs npm

# The tools have a manifest of their own, as an install from git fetches all that the root's names. They go to the
# root, where every script finds them.
$(NODE_PACKAGES): tools/node/package.json tools/node/package-lock.json | lab-node
	cd tools/node && npm ci --ignore-scripts --no-audit --no-fund
	rm -rf node_modules && mv tools/node/node_modules .
	@touch $@

$(CATALOG): catalog/generate.js catalog/types.def | lab-node
	node $< $@

build/lab/engine.wasm: lab-toolchain
	$(call build,lab,engine)

build/lab/index.html: build/lab/engine.wasm $(LAB_PAGE) $(CATALOG) $(NODE_PACKAGES)
	node tools/lab/build.js $< $@

test-lab: build/lab/index.html cli npm-package unity-tools godot-engine
	@scripts/install-packages chromium chromium-headless-shell firefox-esr fonts-dejavu-core
	node --test --test-concurrency=$(JOBS) tests/lab/*.test.js

lint-lab: $(CATALOG) $(NODE_PACKAGES)
	npx tsc
	npx eslint .
	npx prettier --check .

format-lab: $(NODE_PACKAGES)
	npx prettier --write --log-level warn .
