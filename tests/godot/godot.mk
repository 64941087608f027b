# The Godot add-on, tested in the engine itself.

GODOT_OUT := build/godot
GODOT_PACKAGE = build/dampkit-godot-$(VERSION).zip
# The tests run in a copy of the demo project, and the engine keeps its settings and logs beside it.
GODOT := env $(foreach kind,DATA CONFIG CACHE,XDG_$(kind)_HOME=$(abspath $(GODOT_OUT))/home) \
    timeout 900 scripts/godot --headless --no-header --path $(GODOT_OUT)/project
# Every Nth of the recorded runs is replayed.
GODOT_STRIDE ?= 7

.PHONY: godot-engine godot-project godot-package test-godot lint-godot bench-godot

test-all: test-godot
lint: lint-godot

godot-engine:
	@scripts/godot --version >/dev/null 2>&1 || scripts/fetch-godot build/godot-engine

godot-project: godot-engine
	rm -rf $(GODOT_OUT)/project && mkdir -p $(GODOT_OUT)/project/tests
	cp -R godot/. $(GODOT_OUT)/project && cp tests/godot/*.gd $(GODOT_OUT)/project/tests
	$(GODOT) --import >$(GODOT_OUT)/import.log

test-godot: godot-project $(UNITY_OUT)/steps.bin lab-node
	node tests/godot/calls.js $(GODOT_STRIDE) >$(GODOT_OUT)/calls.jsonl
	$(GODOT) --script tests/replay.gd -- ../calls.jsonl 2>$(GODOT_OUT)/replay.log

lint-godot: godot-project
	$(GODOT) --script tests/lint.gd
