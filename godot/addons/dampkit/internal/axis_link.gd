# A stretch of a Follower's axis in which one rule holds, and the search for its end. It is cut so
# that the velocity only rises or only falls. That then passes a speed at most once, and the value
# meets a moving line at most twice.

const Decay = preload("decay.gd")
const Numbers = preload("numbers.gd")
const Response = preload("response.gd")

# A difference of this share is rounding, and starts no link. It could start one for ever.
const SLACK = 1e-12

var omega: float
var e: float
var v: float
var goal_rate: float

var duration := 0.0
var end_move := 0.0  # of a value that nothing pushes
var end_velocity := 0.0

var _eases_in: bool
# Whether the value closes the gap e. If not, e changes at goal_rate whatever the value does:
# during a push, and in the dead zone, where both are 0.
var _closes_gap: bool


func _init(
		rate: float, gap: float, speed: float, gap_rate: float, eases_in: bool, closes_gap: bool
) -> void:
	omega = rate
	e = gap
	v = speed if eases_in else rate * gap
	goal_rate = gap_rate
	_eases_in = eases_in
	_closes_gap = closes_gap


func acceleration(gap: float, speed: float) -> float:
	if _eases_in:
		return omega * (omega * gap - 2.0 * speed)
	return omega * (goal_rate - speed if _closes_gap else goal_rate)


# When the velocity has its one extremum, or `longest` if that comes first.
func monotone_for(longest: float) -> float:
	if not _eases_in:
		return longest
	var lead := omega * e - 2.0 * v
	if not _closes_gap:
		if lead * goal_rate * omega >= 0.0:
			return longest
		return minf(longest, log(1.0 - 2.0 * lead / goal_rate) / (2.0 * omega))
	# The acceleration is a straight line times exp(-omega * t).
	var fall := omega * (lead - (goal_rate - v))
	return lead / fall if lead * fall > 0.0 and absf(lead) < longest * absf(fall) else longest


func end_after(seconds: float) -> void:
	var end := _at(seconds)
	duration = seconds
	end_move = end[0]
	end_velocity = end[1]


# Ends where the velocity passes a speed, upwards if `way` is 1 and downwards if it is -1.
func end_at_speed(speed: float, way: float) -> void:
	end_after(_time_of_speed(speed, way))
	end_velocity = speed


# Ends where the value meets a line that is `distance` above it (side 1) or below it (side -1) and
# moves at `rate`. False if they do not meet.
func end_at_line(side: float, distance: float, rate: float) -> bool:
	var first_closing := side * (v - rate)
	var last_closing := side * (end_velocity - rate)
	if maxf(first_closing, last_closing) * duration <= distance:
		return false
	var turns_back := first_closing > 0.0 and last_closing < 0.0
	var deepest := _time_of_speed(rate, -side) if turns_back else duration
	var depth := func(time: float) -> PackedFloat64Array:
		var now := _at(time)
		return [side * (now[0] - rate * time) - distance, side * (now[1] - rate)]
	if depth.call(deepest)[0] <= 10.0 * SLACK * (distance + absf(rate) * deepest):
		return false
	end_after(Numbers.find_root(depth, 0.0, deepest))
	return true


func _time_of_speed(speed: float, way: float) -> float:
	var excess := func(time: float) -> PackedFloat64Array:
		var now := _at(time)
		return [way * (now[1] - speed), way * now[2]]
	return Numbers.find_root(excess, 0.0, duration)


# The move, the velocity and the acceleration after that time.
func _at(time: float) -> PackedFloat64Array:
	var travel := goal_rate * time
	var speed := omega * (e + travel)
	if _closes_gap:
		var zeta := Response.CRITICAL if _eases_in else Response.FIRST_ORDER
		var response := Response.new(omega, zeta, time)
		var moved := response.move(e, v, travel)
		speed = response.speed(e, v, travel)
		return [moved, speed, acceleration(e + travel - moved, speed)]
	# The velocity lags behind omega * e / 2 at the rate 2 * omega.
	var decay := Decay.new(2.0 * omega * time)
	if _eases_in:
		speed = decay.left * v + 0.5 * omega * (decay.gone * e + decay.ramp * travel)
	return [time * decay.mean * v, speed, acceleration(e + travel, speed)]
