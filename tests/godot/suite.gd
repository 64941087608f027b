extends SceneTree
# Runs the functions whose names start with `test_`, in the scripts that the arguments name.

const Errors = preload("errors.gd")


func _initialize() -> void:
	var errors := Errors.new()
	var tests := 0
	var failures := 0
	await process_frame
	for file in OS.get_cmdline_user_args():
		var script: GDScript = load("res://tests/%s.gd" % file)
		if script == null or not script.can_instantiate():
			print("%s.gd does not compile: %s" % [file, errors.take()])
			failures += 1
			continue
		for method in script.get_script_method_list():
			if method.name.begins_with("test_"):
				tests += 1
				failures += 0 if await passes(script.new(), method.name, errors) else 1
	print("%d tests, %d failed" % [tests, failures])
	quit(0 if failures == 0 and tests > 0 else 1)


func passes(test: Node, method: String, errors: Errors) -> bool:
	test.errors = errors
	root.add_child(test)
	await test.call(method)
	var faults: Array[String] = test.faults
	test.queue_free()
	await process_frame
	paused = false
	physics_interpolation = false
	Engine.time_scale = 1.0
	Engine.physics_ticks_per_second = 60
	faults.append_array(errors.take())
	for fault: String in faults.slice(0, 10):
		print("%s: %s" % [method, fault])
	return faults.is_empty()
