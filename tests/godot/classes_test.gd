extends "test.gd"
# What the replay cannot see: Godot's types, the reports of mistakes, and what a player expects.

const DT = 1.0 / 60.0

var smoothers: Array[GDScript] = [
	DampkitDamper, DampkitSmoothDamp, DampkitSpring, DampkitFollower, DampkitNoiseFilter
]


func test_each_type_arrives_and_rests() -> void:
	var turn := Quaternion(Vector3(0.6, 0, 0.8), 2.0)
	for script in smoothers:
		for pair: Array in [
			[0.0, 3.5],
			[Vector2.ZERO, Vector2(1e4, -3)],
			[Vector3.ONE, Vector3.ZERO],
			[Vector4.ZERO, Vector4(1, 2, 3, 4)],
			[Color.RED, Color(0, 0.5, 1, 0.25)],
			[Quaternion.IDENTITY, turn],
		]:
			if script == DampkitFollower and pair[0] is Quaternion:
				continue
			var smoother: DampkitSmoother = script.new(pair[0])
			expect(smoother.value() == pair[0] and smoother.settled(0.0))
			expect(smoother.follow(pair[1], DT) != pair[0] and not smoother.settled(1e-3))
			for _frame in 250:
				smoother.follow(pair[1], 0.1)
			expect(smoother.settled(0.0) and smoother.value() == smoother.target())
			expect(smoother.value().is_equal_approx(turn) if pair[0] is Quaternion else
					smoother.value() == pair[1])


func test_a_vector_does_not_stall_on_its_32_bits() -> void:
	var rig := DampkitSmoothDamp.new(Vector2(1e4, 0))
	for _frame in 3000:
		rig.seek(Vector2(10001, 0), 0.001)
	expect(rig.value() == Vector2(10001, 0))


func test_an_int_counts_as_a_float() -> void:
	var damper := DampkitDamper.new(0)
	expect_near(damper.seek(1, 0.3), 1.0 - exp(-1.0), 1e-15)


func test_the_defaults_are_those_of_the_library() -> void:
	var defaults := {
		DampkitDamper: {"smooth_time": 0.3, "snap_distance": 0.0},
		DampkitSmoothDamp: {"smooth_time": 0.3, "max_speed": INF, "snap_distance": 0.0},
		DampkitSpring: {"frequency": 2.0, "damping_ratio": 1.0, "lead": 0.0, "snap_distance": 0.0},
		DampkitFollower: {"smooth_time": 0.3, "fall_time": -INF, "dead_zone": 0.0, "min": -INF},
		DampkitNoiseFilter: {"smooth_time": 0.3, "lag_distance": INF, "speed_time": 1.0 / TAU},
		DampkitSnapshots: {"smooth_time": 0.1, "max_extrapolation": 0.0},
		DampkitPlaybackClock: {"margin": 0.01, "max_delay": 0.5, "max_drift": 0.05},
	}
	for script: GDScript in defaults:
		for setting: String in defaults[script]:
			expect(script.new().get(setting) == defaults[script][setting], setting)


func test_a_bad_setting_is_named_once_and_moves_nothing_until_it_is_mended() -> void:
	for script: GDScript in smoothers + [DampkitSnapshots, DampkitPlaybackClock]:
		for property in script.get_script_property_list():
			var setting: String = property.name
			var is_number: bool = property.type in [TYPE_FLOAT, TYPE_NIL]
			if is_number and not setting.begins_with("_") and not setting.ends_with(".gd"):
				check_bad_setting(script.new(), setting)


func check_bad_setting(subject: RefCounted, setting: String) -> void:
	var good: float = subject.get(setting)
	for _frame in 3:
		subject.set(setting, NAN)
		expect(step(subject) == step(subject))
	expect_one_error(" %s " % setting)
	subject.set(setting, good)
	expect(step(subject) != step(subject))


func step(subject: RefCounted) -> float:
	if subject is DampkitPlaybackClock:
		subject.receive(5.0)
		return subject.advance(DT)
	if subject is DampkitSnapshots:
		subject.push(0.0, 0.0)
		subject.push(1.0, 1.0)
		subject.set_meta("time", subject.get_meta("time", 0.0) + DT)
		return subject.play(subject.get_meta("time"))
	return subject.follow(1.0, DT)


func test_a_value_of_the_wrong_type_is_named_once_and_moves_nothing() -> void:
	var rig := DampkitSmoothDamp.new(Vector2.ZERO)
	var place: Vector2 = rig.seek(Vector2.ONE, DT)
	var speed: Vector2 = rig.velocity()
	for wrong: Variant in [Vector3.ONE, 1.0, null, "left", Vector2i.ONE]:
		for method: String in ["follow", "seek"]:
			for _frame in 3:
				expect(rig.call(method, wrong, DT) == place)
			expect_one_error(method + "() must be a Vector2, not " + type_string(typeof(wrong)))
		for method: String in ["set_target", "set_value", "set_velocity", "reset", "shift"]:
			rig.call(method, wrong)
			expect_one_error(method)
	expect(rig.value() == place and rig.velocity() == speed and rig.target() == Vector2.ONE)
	var states := DampkitSnapshots.new(Vector2.ZERO)
	states.push(0.0, Vector3.ONE)
	expect_one_error("push() must be a Vector2, not Vector3")
	expect(states.empty())
	var follower := DampkitFollower.new(Vector2.ZERO)
	follower.dead_zone = Vector3.ONE
	expect(follower.follow(Vector2(9, 9), DT) == Vector2.ZERO)
	expect_one_error("dead_zone must be a number or a Vector2")


func test_an_object_that_is_made_wrongly_says_so_once_and_gives_back_its_start() -> void:
	for case: Array in [
		[DampkitDamper, "up", Dampkit.Space.LINEAR, "not String"],
		[DampkitFollower, Vector2i.ONE, Dampkit.Space.LINEAR, "not Vector2i"],
		[DampkitSpring, Vector3.ONE, Dampkit.Space.ROTATION, "ROTATION"],
		[DampkitSpring, Quaternion.IDENTITY, Dampkit.Space.DEGREES, "ROTATION"],
		[DampkitFollower, Quaternion.IDENTITY, Dampkit.Space.LINEAR, "Quaternion"],
		[DampkitSmoothDamp, 1.0, 7, "space"],
	]:
		var smoother: DampkitSmoother = case[0].new(case[1], case[2])
		smoother.follow(case[1], DT)
		smoother.finish()
		smoother.settled(1.0)
		expect(smoother.update(DT) == case[1])
		expect_one_error(case[3])
	expect(DampkitSnapshots.new(0.0, Dampkit.Space.LINEAR, 1).empty())
	expect_one_error("capacity")
	expect(DampkitDamper.new(0.0, Dampkit.Space.SCALE).value() == 1.0)
	expect_one_error("above 0")


func test_one_axis_of_a_setting_can_be_changed() -> void:
	var rig := DampkitFollower.new(Vector3.ZERO)
	rig.min.y = -5.0
	rig.smooth_time = 0.1
	rig.smooth_time.z = INF
	expect(rig.follow(Vector3(-9, -9, -9), 0.0) == Vector3.ZERO)
	expect(rig.update(10.0) == Vector3(-9, -5, 0))


func test_a_bounded_angle_takes_the_open_way() -> void:
	expect(bounded_angle(100.0, -120.0, 120.0).seek(-100.0, 20.0) == -100.0)
	expect(bounded_angle(350.0, -30.0, 60.0).follow(350.0, DT) == -10.0)
	var behind_a_circle := bounded_angle(0.0, -80.0, 80.0)
	for angle in range(0, 361, 6):
		behind_a_circle.follow(angle % 360, DT)
	expect(behind_a_circle.follow(0.0, 30.0) == 0.0)


func bounded_angle(start: float, low: float, high: float) -> DampkitFollower:
	var angle := DampkitFollower.new(start, Dampkit.Space.DEGREES)
	angle.min = low
	angle.max = high
	return angle


func test_a_follower_comes_to_rest_on_a_bound_and_on_its_dead_zone() -> void:
	for setting: String in ["min", "dead_zone"]:
		var rig := DampkitFollower.new(10.0)
		rig.set(setting, 3.0)
		for _frame in 600:
			rig.seek(0.0, DT)
		expect(rig.settled(0.0) and rig.value() == 3.0)


func test_a_rotation_that_starts_on_its_target_rests() -> void:
	for i in 64:
		var turn := Quaternion.from_euler(Vector3(0.37 * i, 1.1 * i, -0.53 * i))
		var rig := DampkitSmoothDamp.new(turn)
		var start: Quaternion = rig.value()
		expect(rig.follow(turn, DT) == start and rig.seek(-turn, DT) == start)
		expect(rig.velocity() == Vector3.ZERO)
