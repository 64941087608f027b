extends "test.gd"
# The two nodes in a running scene.

const Runner = preload("runner.gd")


func test_a_node_starts_on_a_target_that_is_placed_after_it_is_ready() -> void:
	var nodes := both_nodes()
	for node in nodes:
		node.target.position = along_x(node, 500.0)
	await wait()
	for node in nodes:
		expect_near(node.global_position, along_x(node, 500.0), 0.0)


func test_the_first_target_places_a_node_and_a_later_one_draws_it() -> void:
	var camera: DampkitCamera2D = add(DampkitCamera2D.new())
	camera.position = Vector2(7, 8)
	await wait(0.1)
	expect_near(camera.position, Vector2(7, 8), 0.0)
	camera.target = marker(Vector2(100, 0))
	expect_near(camera.position, Vector2(100, 0), 0.0)
	await wait()
	camera.target = marker(Vector2(200, 0))
	await ticks(18)
	# After one smooth time, 1 - 3 * exp(-2) of a jump is done.
	expect_near(camera.position.x, 200.0 - 300.0 * exp(-2.0), 1e-3)


func test_a_node_stays_when_its_target_is_freed_and_sets_off_from_where_it_is() -> void:
	for node in both_nodes():
		add(Runner.new(along_x(node, 100.0)), node.target)
		await wait(0.3)
		node.target.free()
		var place: Variant = node.position
		await wait(0.2)
		node.teleport()
		expect(place.x > 1.0 and node.position == place)
		node.position.x = -50.0
		give_target(node)
		await ticks(18)
		expect_near(node.position.x, -150.0 * exp(-2.0), 1e-3)


func test_a_node_warns_without_a_target() -> void:
	for node in both_nodes():
		expect(node._get_configuration_warnings().is_empty())
		node.target = null
		expect("Target" in node._get_configuration_warnings()[0])


func test_a_teleport_shows_at_once_with_interpolation_and_in_a_pause() -> void:
	get_tree().physics_interpolation = true
	var nodes := both_nodes()
	var eye: Camera3D = add(Camera3D.new(), nodes[1])
	await wait(0.1)
	for place: float in [3000.0, -700.0]:
		get_tree().paused = place < 0.0
		for node in nodes:
			node.target.position = along_x(node, place)
			node.teleport()
		for _frame in 5:
			await wait()
			expect_near(view().get_center(), Vector2(place, 0), 1e-3)
			expect_near(eye.get_camera_transform().origin, Vector3(place, 0, 0), 1e-3)


func test_a_pause_stops_a_node_and_the_time_scale_slows_it() -> void:
	for node in both_nodes():
		await wait()
		node.target.position = along_x(node, 100.0)
		get_tree().paused = true
		await wait(0.1)
		expect(node.position.x == 0.0)
		get_tree().paused = false
		node.target = add(node.target.duplicate())
		Engine.time_scale = 0.5
		await ticks(36)
		Engine.time_scale = 1.0
		expect_near(node.position.x, 100.0 - 300.0 * exp(-2.0), 1e-3)


func test_the_limits_allow_for_the_zoom_the_anchor_and_the_window() -> void:
	var viewport: SubViewport = add(SubViewport.new())
	var camera: DampkitCamera2D = add(DampkitCamera2D.new(), viewport)
	camera.limit_left = -100
	camera.limit_right = 2000
	camera.limit_top = 50
	camera.limit_bottom = 1000
	camera.target = marker(Vector2(5000, -5000))
	# The size, the zoom, and where the view's top right corner puts its middle.
	for case: Array in [
		[Vector2i(640, 360), 1.0, Vector2(1680, 230)],
		[Vector2i(640, 360), 2.0, Vector2(1840, 140)],
		[Vector2i(800, 400), 0.5, Vector2(1200, 450)],
		[Vector2i(800, 600), 0.5, Vector2(1200, 525)],  # too tall, and so in the middle
	]:
		viewport.size = case[0]
		camera.zoom = Vector2.ONE * case[1]
		await wait(2.5)
		expect_near(camera.position, case[2], 0.01)
		expect_near(view(viewport).get_center(), case[2], 0.01)
	viewport.size = Vector2i(800, 400)
	camera.anchor_mode = Camera2D.ANCHOR_MODE_FIXED_TOP_LEFT
	camera.teleport()
	expect_near(camera.position, Vector2(400, 50), 0.0)
	expect_near(view(viewport).position, Vector2(400, 50), 0.01)
	camera.limit_enabled = false
	camera.teleport()
	expect_near(camera.position, Vector2(5000, -5000), 0.0)


func test_the_dead_zone_adds_to_the_lag_and_the_leash_cuts_it() -> void:
	for node in both_nodes():
		node.dead_zone = along_x(node, 10.0)
		add(Runner.new(along_x(node, 100.0)), node.target)
		await wait(2.5)
		expect_near(node.target.position.x - node.position.x, 10.0 + 100.0 * 0.3, 0.01)
		node.max_distance.x = 25.0
		node.max_distance_enabled = true
		await wait(0.1)
		expect_near(node.target.position.x - node.position.x, 25.0, 0.01)


func test_the_fall_time_acts_only_on_the_way_down() -> void:
	for node in both_nodes():
		node.fall_time_enabled = true
		node.fall_time = 0.1
		var down := 1.0 if node is Node2D else -1.0
		var runner: Runner = add(Runner.new(along_x(node, -100.0)), node.target)
		for way: float in [down, -down]:
			runner.velocity.y = 100.0 * way
			await wait(2.5)
			var lag: Variant = node.target.position - node.position
			expect_near(lag.x, -30.0, 0.01)
			expect_near(lag.y, way * (10.0 if way == down else 30.0), 0.01)


func test_a_pivot_follows_the_rotation_only_if_asked_and_keeps_its_scale() -> void:
	var parent: Node3D = add(Node3D.new())
	parent.rotation.x = 0.7
	var pivot: DampkitFollow3D = add(DampkitFollow3D.new(), parent)
	pivot.global_rotation = Vector3.ZERO
	pivot.scale = Vector3(2, 2, 2)
	pivot.target = add(Node3D.new())
	pivot.target.rotation.y = 1.0
	pivot.target.scale = Vector3(1, 3, 1)
	await wait(0.1)
	expect_near(pivot.global_rotation, Vector3.ZERO, 1e-6)
	pivot.follow_rotation = true
	await ticks(18)
	expect_near(pivot.global_rotation, Vector3(0, 1.0 - 3.0 * exp(-2.0), 0), 1e-5)
	pivot.teleport()
	expect_near(pivot.global_rotation, Vector3(0, 1, 0), 1e-5)
	pivot.target.scale = Vector3.ZERO
	await wait(0.1)
	expect_near(pivot.global_rotation, Vector3(0, 1, 0), 1e-5)
	expect_near(pivot.scale, Vector3(2, 2, 2), 1e-5)


func test_a_target_gets_its_interpolation_back() -> void:
	get_tree().physics_interpolation = true
	for node in both_nodes():
		var target: Node = node.target
		node.update_callback = Dampkit.Callback.IDLE
		await wait(0.05)
		expect(not target.is_physics_interpolated())
		node.free()
		expect(target.physics_interpolation_mode == PHYSICS_INTERPOLATION_MODE_INHERIT)


func test_a_bad_setting_is_named_once_and_stops_the_node() -> void:
	for node in both_nodes():
		add(Runner.new(along_x(node, 100.0)), node.target)
		var bad := {
			"smooth_time": along_x(node, -1.0),
			"dead_zone": along_x(node, NAN),
			"max_distance": along_x(node, -1.0),
			"fall_time": -1.0,
			"snap_distance": NAN,
		}
		if node is Node3D:
			bad.rotation_smooth_time = -1.0
		for setting: String in bad:
			var good: Variant = node.get(setting)
			var place: Variant = node.position
			node.set(setting, bad[setting])
			await wait(0.1)
			expect_one_error(" " + setting)
			expect(node.position == place)
			node.set(setting, good)
			await wait(0.1)
			expect(node.position != place)


func test_a_script_that_extends_a_node_may_have_its_own_callbacks() -> void:
	var camera: DampkitCamera2D = add(ShakenCamera.new())
	camera.target = marker(Vector2.ZERO)
	await wait()
	camera.target = marker(Vector2(100, 0))
	await ticks(18)
	expect(camera.offset != Vector2.ZERO)
	expect_near(camera.position.x, 100.0 - 300.0 * exp(-2.0), 1e-3)


func test_a_scene_keeps_its_own_process_priority() -> void:
	for node in both_nodes():
		node.process_physics_priority = 5000
		var scene := PackedScene.new()
		scene.pack(node)
		expect(add(scene.instantiate()).process_physics_priority == 5000)


# Users' scenes store these names, types and scripts, and leave out what is at its default.
func test_the_stored_properties_stay() -> void:
	var shared := {
		"target": null,
		"update_callback": 0,
		"ease_in": true,
		"snap_distance": 0.0,
		"fall_time_enabled": false,
		"fall_time": 0.15,
		"max_distance_enabled": false,
	}
	expect(stored_by(DampkitCamera2D) == shared.merged({
		"smooth_time": Vector2(0.3, 0.3),
		"dead_zone": Vector2.ZERO,
		"max_distance": Vector2(300, 200),
	}))
	expect(stored_by(DampkitFollow3D) == shared.merged({
		"smooth_time": Vector3(0.3, 0.3, 0.3),
		"dead_zone": Vector3.ZERO,
		"max_distance": Vector3(5, 5, 5),
		"follow_rotation": false,
		"rotation_smooth_time": 0.3,
	}))


func stored_by(script: GDScript) -> Dictionary:
	var node := add(script.new())
	var stored := {}
	for property in script.get_script_property_list():
		if property.usage & PROPERTY_USAGE_STORAGE:
			stored[property.name] = node.get(property.name)
	return stored


# A camera and a pivot, each with a target of its own.
func both_nodes() -> Array[Node]:
	var nodes: Array[Node] = [DampkitCamera2D.new(), DampkitFollow3D.new()]
	for node in nodes:
		give_target(node)
		add(node)
	return nodes


func give_target(node: Node) -> void:
	node.target = add(ClassDB.instantiate("Node2D" if node is Node2D else "Node3D"))


func marker(place: Vector2) -> Node2D:
	var node: Node2D = add(Node2D.new())
	node.position = place
	return node


func along_x(node: Node, x: float) -> Variant:
	if node is Node2D:
		return Vector2(x, 0)
	return Vector3(x, 0, 0)


# The part of the world that is shown.
func view(viewport := get_viewport()) -> Rect2:
	return viewport.canvas_transform.affine_inverse() * viewport.get_visible_rect()


# It needs more frames than ticks.
func ticks(count: int) -> void:
	var last := Engine.get_physics_frames() + count
	while Engine.get_physics_frames() < last:
		await wait()


@warning_ignore("missing_tool")
class ShakenCamera extends DampkitCamera2D:
	func _ready() -> void:
		zoom = Vector2(2, 2)

	func _physics_process(_delta: float) -> void:
		offset = Vector2.ONE
