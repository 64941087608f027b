# One number under a SmoothDamp's speed limit: a chain of closed forms, exact for any step.
# Times are multiplied by omega and speeds are divided by it, so the motion is v' = sat(e) - 2v.

const Decay = preload("decay.gd")
const Numbers = preload("numbers.gd")
const Response = preload("response.gd")

const MOST_LINKS = 16
# A gap this near to the reach has not crossed it. Rounding could switch the rule for ever.
const SLACK = 1e-12

var moved := 0.0
var v: float

var _e: float
var _u: float
var _reach: float


# The target moves at u, and `reach` is the longest gap that pulls in full.
func _init(e: float, start_velocity: float, u: float, reach: float) -> void:
	_e = e
	v = start_velocity
	_u = u
	_reach = reach


func run(time: float) -> void:
	var is_limited := absf(_e) > _reach
	for _link in MOST_LINKS:
		time -= _run_limited(time) if is_limited else _run_free(time)
		if time <= 0.0:
			return
		is_limited = not is_limited


# The gap is concave here, so it is beyond the reach throughout if it is at the end.
func _run_limited(time: float) -> float:
	var side := signf(_e)
	var end := _limited_motion(time)
	if side * end[1] < _reach * (1.0 - SLACK):
		time = _time_of_crossing(_limited_motion, side, -1.0, 0.0, time)
		end = _limited_motion(time)
		end[1] = side * _reach
	_take(end)
	return time


# The gap has at most one extremum, and can cross the reach once on either side of it.
func _run_free(time: float) -> float:
	var extremum := (_u - v) / (_e - _u - v)
	var low := 0.0
	var end: PackedFloat64Array
	for high: float in [extremum, time] if extremum > 0.0 and extremum < time else [time]:
		end = _free_motion(high)
		if absf(end[1]) > _reach * (1.0 + SLACK):
			var side := signf(end[1])
			time = _time_of_crossing(_free_motion, side, 1.0, low, high)
			end = _free_motion(time)
			end[1] = side * _reach
			break
		low = high
	_take(end)
	return time


# When the gap passes the reach on that side, outwards if `way` is 1 and inwards if it is -1.
func _time_of_crossing(motion: Callable, side: float, way: float, low: float, high: float) -> float:
	var excess := func(time: float) -> PackedFloat64Array:
		var end: PackedFloat64Array = motion.call(time)
		return [way * (side * end[1] - _reach), way * side * (_u - end[2])]
	return Numbers.find_root(excess, low, high)


# A motion gives the move, the gap and the velocity after that time.
func _free_motion(time: float) -> PackedFloat64Array:
	var response := Response.new(1.0, Response.CRITICAL, time)
	var travel := _u * time
	# Not from the move, as in a long step the travel is far larger than the gap.
	var left := exp(-time)
	var gap := left * (_e + time * (_e - v)) + (left + 2.0 * response.speed_travel) * travel
	return [response.move(_e, v, travel), gap, response.speed(_e, v, travel)]


# The velocity lags towards the top speed at the rate 2.
func _limited_motion(time: float) -> PackedFloat64Array:
	var top := 0.5 * _reach * signf(_e)
	var decay := Decay.new(2.0 * time)
	var gap := _e + time * ((_u - top) + decay.mean * (top - v))
	return [time * (v + decay.ramp * (top - v)), gap, v + decay.gone * (top - v)]


func _take(end: PackedFloat64Array) -> void:
	moved += end[0]
	_e = end[1]
	v = end[2]
