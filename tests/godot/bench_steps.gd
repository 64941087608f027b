extends SceneTree
# Prints the microseconds that a step at 60 fps takes behind a circling target, loop included.
# Each figure is the least of many short rounds, which other programs are unlikely to spoil.

const DT = 1.0 / 60.0
const STEPS = 120
const ROUNDS = 100


func _initialize() -> void:
	var numbers := path(func(angle: float) -> float: return sin(angle))
	var places := path(func(angle: float) -> Vector2: return Vector2.from_angle(angle))
	var turns := path(func(angle: float) -> Quaternion: return Quaternion(Vector3.UP, angle))
	measure("Vector2.lerp", func() -> void:
		var place := Vector2.ZERO
		for target: Vector2 in places:
			place = place.lerp(target, 5.0 * DT)
	)
	follow("Damper, float", DampkitDamper.new(0.0), numbers)
	follow("SmoothDamp, float", DampkitSmoothDamp.new(0.0), numbers)
	follow("SmoothDamp, Vector2", DampkitSmoothDamp.new(Vector2.ZERO), places)
	follow("SmoothDamp, Vector2, limited", DampkitSmoothDamp.new(Vector2.ZERO), places, "max_speed")
	var stiff := DampkitSmoothDamp.new(Vector2.ZERO)
	stiff.smooth_time = 0.01
	follow("the same, smooth time 0.01 s", stiff, places, "max_speed")
	follow("SmoothDamp, Quaternion", DampkitSmoothDamp.new(Quaternion.IDENTITY), turns)
	follow("Spring, Vector2", DampkitSpring.new(Vector2.ZERO), places, "damping_ratio")
	follow("Follower, Vector2", DampkitFollower.new(Vector2.ZERO), places, "dead_zone")
	follow("NoiseFilter, Vector2", DampkitNoiseFilter.new(Vector2.ZERO), places, "lag_distance")
	await process_frame
	var camera := DampkitCamera2D.new()
	camera.target = Node2D.new()
	root.add_child(camera.target)
	root.add_child(camera)
	measure("DampkitCamera2D", func() -> void:
		for target: Vector2 in places:
			camera.target.position = target
			camera.notification(Node.NOTIFICATION_PHYSICS_PROCESS)
	)
	quit()


func path(at_angle: Callable) -> Array:
	return range(STEPS).map(func(step: int) -> Variant: return at_angle.call(TAU * step / STEPS))


# The setting, if one is named, is 0.5.
func follow(title: String, smoother: DampkitSmoother, targets: Array, setting := "") -> void:
	smoother.set(setting, 0.5)
	measure(title, func() -> void:
		for target: Variant in targets:
			smoother.follow(target, DT)
	)


func measure(title: String, run_round: Callable) -> void:
	var least := INF
	for _round in ROUNDS:
		var start := Time.get_ticks_usec()
		run_round.call()
		least = minf(least, Time.get_ticks_usec() - start)
	print("%-30s %6.2f" % [title, least / STEPS])
