extends SceneTree
# Compiles every script of the project with Godot's default warnings as errors, in the add-on too,
# and with a missing type as one. No formatter is at hand, so it also checks the layout of lines.

const Errors = preload("res://tests/errors.gd")

const WARNINGS = "debug/gdscript/warnings/"
const WARN = 1
const ERROR = 2
const COLUMNS = 100


func _init() -> void:
	var errors := Errors.new()
	for setting in ProjectSettings.get_property_list():
		var level: Variant = ProjectSettings.get_setting(setting.name)
		if setting.name.begins_with(WARNINGS) and level is int and level == WARN:
			ProjectSettings.set_setting(setting.name, ERROR)
	ProjectSettings.set_setting(WARNINGS + "untyped_declaration", ERROR)
	ProjectSettings.set_setting(WARNINGS + "directory_rules", {})
	ProjectSettings.settings_changed.emit()
	var paths := scripts_in("res://")
	for path in paths:
		if path == get_script().resource_path:  # a running script cannot be loaded again
			var copy := GDScript.new()
			copy.source_code = get_script().source_code
			copy.reload()
		else:
			ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
		check_layout(path)
	print("%d scripts" % paths.size())
	quit(0 if errors.take().is_empty() else 1)


func scripts_in(folder: String) -> Array[String]:
	var paths: Array[String] = []
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".gd"):
			paths.append(folder.path_join(file))
	for child in DirAccess.get_directories_at(folder):
		paths.append_array(scripts_in(folder.path_join(child)))
	return paths


func check_layout(path: String) -> void:
	var lines := FileAccess.get_file_as_string(path).split("\n")
	for i in lines.size():
		var line := lines[i].replace("\t", "    ")
		if line.length() > COLUMNS or line.ends_with(" ") or lines[i].begins_with(" "):
			push_error("%s:%d is too long, or has spaces at one end" % [path, i + 1])
