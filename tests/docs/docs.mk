# The manual: the site in build/site, the parts of docs/ that are generated, and the tests of both.

MKDOCS := build/mkdocs/bin/mkdocs

.PHONY: docs docs-generate docs-plots test-docs

# Debian 12's MkDocs is too old for the hooks, and for a search that works from disk.
$(MKDOCS):
	scripts/install-from-conda-forge build/mkdocs mkdocs-material=9.7

docs: $(MKDOCS) build/lab/index.html $(NODE_PACKAGES)
	NO_MKDOCS_2_WARNING=1 PYTHONDONTWRITEBYTECODE=1 $(MKDOCS) build
	@echo "Open $(abspath build/site/index.html) in a browser."

docs-plots:
	@$(INSTALL) $(BUILD_PACKAGES) $(CLI_PACKAGES) $(TEST_PACKAGES)
	$(CONFIGURE) -B build -DDAMPKIT_BUILD_TESTS=ON >/dev/null
	cmake --build build --target docs-plots --parallel $(JOBS)

docs-generate: docs-plots
	build/docs-plots docs/images/recipes
	python3 -B tools/site/reference.py

test-docs: docs docs-plots cli godot-engine $(UNITY_OUT)/Dampkit.dll $(JS_OUT)/user/node_modules/dampkit/package.json
	@$(INSTALL) git luajit chromium-headless-shell fonts-dejavu-core
	$(call build,shared,all)
	rm -rf build/recipe-plots && mkdir build/recipe-plots && build/docs-plots build/recipe-plots
	diff -rq build/recipe-plots docs/images/recipes || { echo "Run 'make docs-generate'." >&2; exit 1; }
	python3 -B tools/site/reference_test.py
	printf 'tests/docs/%s\n' 'samples.py . g++ -DDAMPKIT_INLINE=inline -I$(CURDIR)/include' languages.py \
	    'start.py cpp javascript' 'noise.py build/dampkit' checks_test.py | xargs -L 1 -P $(JOBS) python3 -B
	node --test tests/docs/site.test.js
