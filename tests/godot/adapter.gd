extends SceneTree
# Serves the smoother that the argument names to `dampkit check --command`. Each is tuned as the
# program tunes its own.


func _init() -> void:
	var kind := OS.get_cmdline_user_args()[0]
	var line := OS.read_string_from_stdin()
	while not line.is_empty():
		var given := line.replace("Infinity", "1e30").split_floats(" ")
		var smoother := make(kind, given[0], given[4], given[5])
		smoother.set_target(given[2])
		if smoother is DampkitNoiseFilter:  # its state is the speed that it has measured
			smoother._momentum = [given[1]]
		elif smoother.has_method("set_velocity"):
			smoother.set_velocity(given[1])
		var value: float = smoother.follow(given[3], given[6])
		var velocity := given[1]
		if smoother.has_method("set_velocity"):
			velocity = smoother.velocity()
		elif smoother is DampkitNoiseFilter and given[6] > 0.0:
			velocity = smoother._momentum[0]
		print(String.num_scientific(value), " ", String.num_scientific(velocity))
		line = OS.read_string_from_stdin()
	quit()


func make(kind: String, start: float, smooth_time: float, max_speed: float) -> DampkitSmoother:
	var file := kind.trim_suffix("-without-ease-in").replace("-", "_")
	var smoother: DampkitSmoother = load("res://addons/dampkit/%s.gd" % file).new(start)
	# A smoother ignores the settings that it does not have.
	smoother.set("smooth_time", smooth_time)
	smoother.set("max_speed", max_speed)
	smoother.set("frequency", 1.0 / (PI * smooth_time))
	smoother.set("ease_in", kind == "follower")
	smoother.set("lag_distance", 0.1)
	smoother.set("speed_time", 0.5 * smooth_time)
	return smoother
