extends "test.gd"
# What must hold at every frame rate, which `--fixed-fps` sets. By the model, a node trails a
# steady target by its speed times the smooth time.

const Runner = preload("runner.gd")

const SPEED = 300.0
const SMOOTH_TIME = 0.2


func test_the_target_holds_one_place_on_screen() -> void:
	await in_each_set_up(start_2d, Vector2(SPEED * SMOOTH_TIME, 0))


func test_the_target_holds_one_place_before_a_3d_camera() -> void:
	await in_each_set_up(start_3d, Vector3(SPEED * SMOOTH_TIME, 0, 0))


# Each case has a viewport of its own, so that they can run at once.
func in_each_set_up(start: Callable, wanted: Variant) -> void:
	Engine.max_physics_steps_per_frame = 32
	for ticks: int in [10, 60, 125]:
		for is_interpolated: bool in [false, true]:
			Engine.physics_ticks_per_second = ticks
			get_tree().physics_interpolation = is_interpolated
			var measures: Array[Callable] = []
			for callback: Dampkit.Callback in Dampkit.Callback.values():
				for is_child: bool in [false, true]:
					measures.append(start.call(add(SubViewport.new()), callback, is_child))
			await wait(1.8)
			for _frame in 20:
				await wait()
				for measure in measures:
					expect_near(measure.call(), wanted, 0.01)
			for viewport in get_children():
				viewport.free()


func start_2d(viewport: Viewport, callback: Dampkit.Callback, is_child: bool) -> Callable:
	var camera := DampkitCamera2D.new()
	camera.smooth_time = Vector2.ONE * SMOOTH_TIME
	return set_off(viewport, camera, Node2D.new(), callback, is_child).on_screen


func start_3d(viewport: Viewport, callback: Dampkit.Callback, is_child: bool) -> Callable:
	var pivot := DampkitFollow3D.new()
	pivot.smooth_time = Vector3.ONE * SMOOTH_TIME
	var camera: Camera3D = add(Camera3D.new(), pivot)
	var target := Node3D.new()
	set_off(viewport, pivot, target, callback, is_child)
	target.get_global_transform_interpolated()  # Godot keeps it only from the first call on
	return func() -> Vector3:
		var drawn := target.get_global_transform_interpolated().origin
		return camera.get_camera_transform().inverse() * drawn


# A node that is not the target's child comes before it in the tree, and must still step after it.
func set_off(
		viewport: Viewport, node: Node, target: Node, callback: Dampkit.Callback, is_child: bool
) -> Runner:
	node.target = target
	node.update_callback = callback
	add(node, target if is_child else viewport)
	add(target, viewport)
	var velocity: Variant = target.position
	velocity.x = SPEED
	return add(Runner.new(velocity, callback), target)
