# A NoiseFilter's motion: a first-order lag whose rate grows with p, the target's smoothed rate u.
#
#     p' = (u - p) / S        x' = (1 / T + |p| / L) * e

const Course = preload("course.gd")
const Decay = preload("decay.gd")
const Numbers = preload("numbers.gd")
const Response = preload("response.gd")
const Vec = preload("vec.gd")

# For one substep. It leaves the value within 5e-5 of its range.
const ERROR_BUDGET = 8e-4

var _least_rate: float  # 1 / T
var _gain: float  # 1 / L
var _speed_time: float  # S


func _init(smooth_time: float, lag_distance: float, speed_time: float) -> void:
	_least_rate = _inverse(smooth_time)
	_gain = _inverse(lag_distance)
	_speed_time = Numbers.clamp_time(speed_time)


# The cap keeps products of rates and times finite.
func rate(p: PackedFloat64Array) -> float:
	return minf(_least_rate + _gain * Vec.length(p), 1e80)


# p after h seconds in which the target travels so far.
func smoothed(p: PackedFloat64Array, travel: PackedFloat64Array, h: float) -> PackedFloat64Array:
	var decay := Decay.new(h / _speed_time)
	return Vec.plus(Vec.times(p, decay.left), travel, decay.mean / _speed_time)


# Moves the course, from this p.
func run(course: Course, p: PackedFloat64Array, delta: float) -> void:
	if Vec.is_zero(course.travel):
		# The gap keeps its direction, so only the mean of the rate counts.
		var mean := rate(Vec.times(p, Decay.new(delta / _speed_time).mean))
		course.move(Vec.times(course.gap(), Decay.new(mean * delta).gone), 1.0)
		return
	var share := 1.0
	var left := 1.0
	var tries := 0
	while left > 0.0:
		var next_p := smoothed(p, Vec.times(course.travel, share), share * delta)
		tries += 1
		if _try_substep(course, p, next_p, share, share * delta, tries > Course.MOST_SUBSTEPS):
			p = next_p
			left -= share
			share = minf(2.0 * share, left)
		else:
			share *= 0.5


# A Damper's step at the mean rate, by Simpson's rule, with a correction for the rate's slope.
func _try_substep(
		course: Course,
		p: PackedFloat64Array,
		next_p: PackedFloat64Array,
		share: float,
		h: float,
		is_forced: bool,
) -> bool:
	var first := rate(p)
	var middle := rate(smoothed(p, Vec.times(course.travel, 0.5 * share), 0.5 * h))
	var last := rate(next_p)
	var mean := (first + 4.0 * middle + last) / 6.0
	var a := mean * h
	# Three samples can miss a dip of the rate, where p turns round or has time to.
	var may_dip := h > _speed_time or Vec.dot(p, next_p) < 0.0
	var dip := _gain * Vec.length(Vec.minus(next_p, p)) if may_dip else 0.0
	var bow := h / (1.0 + a) * (absf(first - 2.0 * middle + last) + dip)
	var slope := h / (1.0 + a) * (last - first)
	if not is_forced and not bow + 3.0 * slope * slope <= ERROR_BUDGET:
		return false
	var response := Response.new(mean, Response.FIRST_ORDER, h)
	var weight := 1.0 / 6.0
	if a > 1e-6:
		weight = Response.new(a, Response.CRITICAL, 1.0).move_travel / (a * a)
	response.move_travel += 0.5 * (last - first) * h * weight
	if course.is_curved():
		course.velocity = Vec.times(course.gap(), first)
	var is_shortest := is_forced or share * Course.MOST_SUBSTEPS <= 1.0
	return course.try_substep(response, share, h, INF if is_shortest else Course.widest_turn_for(a))


static func _inverse(setting: float) -> float:
	return 1.0 / maxf(setting, 1e-80) if setting < Numbers.UNLIMITED else 0.0
