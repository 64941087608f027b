# The Godot add-on and its package, tested in the engine itself.

GODOT_OUT := build/godot
GODOT_PACKAGE = build/dampkit-godot-$(VERSION).zip
# The engine keeps its settings and caches under build/, not in the user's home.
GODOT := env $(foreach kind,DATA CONFIG CACHE,XDG_$(kind)_HOME=$(abspath $(GODOT_OUT))/home) \
    timeout 900 scripts/godot --headless --no-header --path $(GODOT_OUT)/project
# Every Nth of the recorded runs is replayed.
GODOT_STRIDE ?= 7
# The tests make mistakes on purpose, which the engine prints. They print all other errors themselves.
GODOT_LOG := 2>>$(GODOT_OUT)/errors.log

# $(call check_godot,SMOOTHER,PROPERTY) checks that property, and those that every smoother promises.
check_godot = build/dampkit check --command "$(GODOT) --script tests/adapter.gd -- $1" \
    --only still-rate,moving-rate,mirror,pause,long-frame,arrival,jitter$(2:%=,%)

.PHONY: godot-engine godot-package godot-project test-godot lint-godot bench-godot

godot-engine:
	@scripts/godot --version >/dev/null 2>&1 || scripts/fetch-godot build/godot-engine

# Godot drops the top folder of a download from the Asset Library if there is only one. Here there are two.
godot-package:
	@scripts/install-packages zip
	rm -rf $(GODOT_OUT)/package $(GODOT_PACKAGE) && mkdir -p $(GODOT_OUT)/package
	cp -R godot/addons godot/dampkit_demo $(GODOT_OUT)/package && cp LICENSE $(GODOT_OUT)/package/addons/dampkit
	cd $(GODOT_OUT)/package && zip -qrX $(abspath $(GODOT_PACKAGE)) addons dampkit_demo
	@echo "The package is $(abspath $(GODOT_PACKAGE))"

# The tests run on the package, unzipped into an empty project.
godot-project: godot-engine godot-package
	@scripts/install-packages unzip
	rm -rf $(GODOT_OUT)/project $(GODOT_OUT)/errors.log && mkdir -p $(GODOT_OUT)/project/tests
	unzip -q $(GODOT_PACKAGE) -d $(GODOT_OUT)/project
	touch $(GODOT_OUT)/project/project.godot && cp tests/godot/*.gd $(GODOT_OUT)/project/tests
	$(GODOT) --import >$(GODOT_OUT)/import.log

# A shake shows only at a frame rate that is no multiple of the tick rate, such as 144.
test-godot: godot-project cli $(UNITY_OUT)/steps.bin lab-node
	$(GODOT) --fixed-fps 144 --script tests/suite.gd -- classes_test nodes_test trailing_test package_test $(GODOT_LOG)
	for fps in 15 60 240; do $(GODOT) --fixed-fps $$fps --script tests/suite.gd -- trailing_test $(GODOT_LOG) || exit; done
	node tests/godot/calls.js $(GODOT_STRIDE) >$(GODOT_OUT)/calls.jsonl
	$(GODOT) --script tests/replay.gd -- ../calls.jsonl $(GODOT_LOG)
	$(call check_godot,smooth-damp,speed-limit)
	$(call check_godot,damper,overshoot)
	$(call check_godot,spring)
	$(call check_godot,follower)
	$(call check_godot,follower-without-ease-in,overshoot)
	$(call check_godot,noise-filter,overshoot)

# With the scripts that other suites keep.
lint-godot: godot-project
	git ls-files '*.gd' ':!godot' ':!tests/godot' | xargs -r cp --parents -t $(GODOT_OUT)/project
	$(GODOT) --script tests/lint.gd

bench-godot: godot-project
	for fps in 15 60 240; do $(GODOT) --fixed-fps $$fps --script tests/bench_trailing.gd || exit; done
	$(GODOT) --script tests/bench_steps.gd
