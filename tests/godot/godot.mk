# The Godot add-on, tested in the engine itself.

.PHONY: godot-engine

godot-engine:
	@scripts/godot --version >/dev/null 2>&1 || scripts/fetch-godot build/godot-engine
