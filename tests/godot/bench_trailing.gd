extends SceneTree
# Prints how far each camera trails a target at 300 px/s, at the rate that `--fixed-fps` sets.

const Runner = preload("runner.gd")


func _initialize() -> void:
	await process_frame
	Engine.max_physics_steps_per_frame = 32
	await measure("Camera2D, idle", 60, Dampkit.Callback.IDLE, Camera2D.new())
	await measure("DampkitCamera2D, idle", 60, Dampkit.Callback.IDLE, DampkitCamera2D.new())
	for ticks: int in [15, 60, 240]:
		for camera: Camera2D in [Camera2D.new(), DampkitCamera2D.new()]:
			var title := "DampkitCamera2D" if camera is DampkitCamera2D else "Camera2D"
			await measure(title + ", physics", ticks, Dampkit.Callback.PHYSICS, camera)
	quit()


func measure(title: String, ticks: int, callback: Dampkit.Callback, camera: Camera2D) -> void:
	Engine.physics_ticks_per_second = ticks
	var target := Node2D.new()
	var runner := Runner.new(Vector2(300, 0), callback)
	if camera is DampkitCamera2D:
		camera.target = target
		camera.update_callback = callback
		camera.smooth_time = Vector2.ONE / camera.position_smoothing_speed
	else:
		camera.position_smoothing_enabled = true
		if callback == Dampkit.Callback.PHYSICS:
			camera.process_callback = Camera2D.CAMERA2D_PROCESS_PHYSICS
	target.add_child(runner)
	target.add_child(camera)
	root.add_child(target)
	await create_timer(4.0).timeout
	var fps := roundi(1.0 / root.get_process_delta_time())
	var trails: Array[float] = []
	for _frame in fps:
		await create_timer(0.0).timeout
		trails.append(runner.on_screen().x)
	var row := [title, fps, ticks, trails.min(), trails.max()]
	print("%-25s %3d fps %3d ticks %8.3f to %.3f px" % row)
	target.free()
