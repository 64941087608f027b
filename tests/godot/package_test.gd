extends "test.gd"
# The README and the demos, as they come out of the package.


func test_the_first_steps_of_the_readme_give_a_moving_camera() -> void:
	var player: Node2D = add(readme_scripts()[0].new())
	var camera: DampkitCamera2D = add(DampkitCamera2D.new())
	camera.target = player
	Input.action_press("ui_right")
	await wait(3.0)
	Input.action_release("ui_right")
	expect(camera.is_current() and player.position.x > 800.0)
	expect_near(player.position - camera.get_screen_center_position(), Vector2(90, 0), 0.01)


func test_each_script_of_the_readme_runs() -> void:
	var scripts := readme_scripts()
	expect(scripts.size() > 1)
	for script in scripts:
		var node: Node = script.new()
		node.set("player", add(Node2D.new()))
		node.set("camera", add(DampkitCamera2D.new()))
		add(node)
	await wait(0.1)


func test_the_demos_run_and_change_their_rate() -> void:
	for demo: String in ["platformer", "chase"]:
		Engine.physics_ticks_per_second = 240
		var scene := add(load("res://dampkit_demo/%s.tscn" % demo).instantiate())
		var key := InputEventKey.new()
		key.keycode = KEY_F
		key.pressed = true
		get_viewport().push_input(key)
		expect(Engine.physics_ticks_per_second == 15)
		await wait(3.5)
		# At 15 fps a lerp at the speed 5 trails by (1 / 5 - 1 / 15) s, where ours keeps its 0.2 s.
		var trails := ["60.0 px", "40.0 px"] if demo == "platformer" else ["3.00 m", "2.00 m"]
		for i in 2:
			var text: String = scene.get_node(["%OurLabel", "%TheirLabel"][i]).text
			expect(text.ends_with(trails[i]), text)
		scene.free()
	Engine.max_fps = 0


func readme_scripts() -> Array[GDScript]:
	var scripts: Array[GDScript] = []
	var readme := FileAccess.get_file_as_string("res://addons/dampkit/README.md")
	for block in readme.split("```gdscript\n").slice(1):
		scripts.append(GDScript.new())
		scripts[-1].source_code = block.get_slice("```", 0)
		expect(scripts[-1].reload() == OK)
	return scripts
