extends SceneTree
# Repeats the calls that calls.js has printed to the file that the argument names. Each run goes
# its own way from its start, and is held to the C++ within the tolerances of docs/accuracy.md.

const Errors = preload("errors.gd")
const Vec = preload("res://addons/dampkit/internal/vec.gd")

const SHAPES = {1: 0.0, 2: Vector2.ZERO, 3: Vector3.ZERO, 4: Vector4.ZERO}
const KINDS = 7
const LARGEST_32_BIT_FLOAT = 3.4028234663852886e38

var errors := Errors.new()
var runs := 0
var failures := 0
var calls := {}
var worst := {}

var run: Dictionary
var subject: RefCounted
var shape: Variant
var tolerance := 0.0
var extent := 0.0  # the widest gap or move so far
var last_places: Array[PackedFloat64Array] = []
var is_over := false


func _init() -> void:
	var file := FileAccess.open(OS.get_cmdline_user_args()[0], FileAccess.READ)
	while file.get_position() < file.get_length():
		var step: Dictionary = JSON.parse_string(file.get_line())
		if step.op == "new":
			start(step)
		if step.has("settings"):
			tune(step.settings)
		elif not is_over:
			var fault := repeat(step)
			if not fault.is_empty():
				print("Run %d, %s in %s: %s() %s" % [runs, run.kind, run.space, step.name, fault])
				failures += 1
				is_over = true
	for kind: String in calls:
		print("%-15s %6d calls, at worst %.3f of the tolerance" % [kind, calls[kind], worst[kind]])
	quit(0 if failures == 0 and calls.size() == KINDS else 1)


func start(step: Dictionary) -> void:
	run = step
	runs += 1
	shape = Quaternion.IDENTITY if run.space == "rotation" else SHAPES[int(run.size)]
	if shape is Vector4 and runs % 2 == 0:
		shape = Color()
	var arguments := [build(run.start, shape), Dampkit.Space[run.space.to_upper()]]
	if run.kind == "snapshots":
		arguments.append(int(run.capacity))
	var script: GDScript = load("res://addons/dampkit/%s.gd" % run.kind)
	subject = script.callv("new", [] if run.kind == "playback_clock" else arguments)
	tolerance = 1e-3 if run.space == "rotation" else 1e-4 if run.kind == "noise_filter" else 1e-6
	extent = 0.0
	last_places = []
	is_over = false


func tune(settings: Dictionary) -> void:
	for key: String in settings:
		var given := numbers(settings[key])
		subject.set(key, build(given, 0.0 if given.size() == 1 else shape))
	if run.kind == "smooth_damp" and run.size > 1 and subject.max_speed < 1e30:
		tolerance = 1e-3


# Gives what is wrong, or nothing.
func repeat(step: Dictionary) -> String:
	var arguments := Array(numbers(step.numbers))
	if not step.vector.is_empty():
		var is_spin: bool = step.name == "set_velocity" and shape is Quaternion
		var vector: Variant = build(numbers(step.vector), Vector3.ZERO if is_spin else shape)
		arguments.insert(arguments.size() if step.op == "playback" else 0, vector)
	var earlier := errors.take()
	subject._checks._reported.clear()  # so that a mistake is reported again
	var result: Variant = subject.callv(step.name, arguments)
	var mistakes := errors.take()
	if not (earlier + mistakes).all(Errors.is_reported_mistake) or (mistakes and not step.fails):
		return "reports %s" % [earlier + mistakes]
	if step.fails and mistakes.is_empty() and subject._checks.settings_are_valid():
		return "reports no mistake"
	if is_beyond_limits(step):
		is_over = true
		var held: PackedFloat64Array = subject._value if step.op == "call" else subject._shown
		return "" if Vec.all_finite(held) else "is not finite"
	calls[run.kind] = calls.get(run.kind, 0) + 1
	return compare(step, result)


# No accuracy is promised for a scale that overflows, or after countless turns or swings.
func is_beyond_limits(step: Dictionary) -> bool:
	var is_endless := Vec.length(numbers(step.numbers)) > 1e20
	if step.op == "playback":
		return is_endless and run.space == "rotation" and subject.max_extrapolation > 1e6
	if is_endless and run.kind == "spring" and subject.damping_ratio < 1e-20:
		return true
	if run.space == "scale":
		return numbers(step.state.value)[0] > 1e100
	return run.space == "rotation" and Vec.length(subject._momentum) > 1e6


func compare(step: Dictionary, result: Variant) -> String:
	var wanted := numbers(step.results)
	if result is bool:
		var is_right: bool = result == (wanted[0] != 0.0)
		if not is_right and step.name == "settled":
			var margin := tolerance * extent * (-1.0 if result else 1.0)
			is_right = subject.settled(numbers(step.numbers)[0] + margin) != result
		return "" if is_right else "gives %s" % result
	var shares := {}
	if step.op == "call":
		widen([numbers(step.state.value), numbers(step.state.target)])
		shares.value = place_error(subject._value, numbers(step.state.value), 1e-12)
		shares.target = place_error(subject._target, numbers(step.state.target), 1e-12)
		shares.velocity = rate_error(subject._velocity, numbers(step.state.velocity))
	if result != null:
		shares.result = result_error(step.name, components(result, wanted.size()), wanted)
	for part: String in shares:
		worst[run.kind] = maxf(worst.get(run.kind, 0.0), shares[part])
		if not shares[part] <= 1.0:
			return "has a %s that is off by %s times the tolerance" % [part, shares[part]]
	return ""


# Each error is a share of what is allowed. The C++ has rounded a result to 32 bits.
func result_error(method: String, actual: PackedFloat64Array, wanted: PackedFloat64Array) -> float:
	if run.kind == "playback_clock":
		return place_error(actual, wanted, 1e-12)
	actual[0] = clampf(actual[0], -LARGEST_32_BIT_FLOAT, LARGEST_32_BIT_FLOAT)
	if method == "velocity":
		return rate_error(actual, wanted)
	if method == "wrapped":
		var turn := 360.0 if run.space == "degrees" else TAU
		if absf(actual[0]) > 0.5 * turn:
			return INF
		actual[0] -= snappedf(actual[0] - wanted[0], turn)
	else:
		widen([wanted])
	return place_error(actual, wanted, 2e-7)


func place_error(actual: PackedFloat64Array, wanted: PackedFloat64Array, rounding: float) -> float:
	var size := 1.0 if run.space == "scale" else Vec.length(wanted)
	return distance(actual, wanted) / (tolerance * extent + rounding * size + 1e-30)


# It counts as the distance that it covers in a second, or in a shorter time constant.
func rate_error(actual: PackedFloat64Array, wanted: PackedFloat64Array) -> float:
	var rate := 1.0
	if run.kind == "noise_filter":
		rate = maxf(rate, Vec.length(subject._momentum) / maxf(subject.lag_distance, 1e-80))
	var allowed := tolerance * maxf(extent * rate, Vec.length(wanted))
	return Vec.length(Vec.minus(actual, wanted)) / (allowed + 1e-30)


func widen(places: Array[PackedFloat64Array]) -> void:
	for place in places:
		for other in last_places + places:
			extent = maxf(extent, distance(place, other))
	last_places = places


func distance(a: PackedFloat64Array, b: PackedFloat64Array) -> float:
	return absf(log(a[0] / b[0])) if run.space == "scale" else Vec.length(Vec.minus(a, b))


static func numbers(hex: String) -> PackedFloat64Array:
	return hex.hex_decode().to_float64_array()


static func build(given: PackedFloat64Array, like: Variant) -> Variant:
	if like is float:
		return given[0]
	for i in given.size():
		like[i] = given[i]
	return like


static func components(value: Variant, size: int) -> PackedFloat64Array:
	return [value] if value is float else range(size).map(func(i: int) -> float: return value[i])
