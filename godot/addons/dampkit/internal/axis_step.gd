extends "axis.gd"
# The step of one component of a Follower, its landing, and where it will rest.

const Chain = preload("axis_chain.gd")
const Course = preload("course.gd")
const Geometry = preload("geometry.gd")
const Landing = preload("landing.gd")

var snap_distance: float
var geometry: Geometry


func step(from: float, to: float, delta: float) -> void:
	if from == to and not eases_in and snap_distance > 0.0:
		_damp(to, delta)
	else:
		Chain.new(self, from, to, delta).run()
	if from == to:
		_land(to)


# The target of a bounded angle passes opposite the bounds' midpoint, and changes sides there.
func step_across_seam(from: float, to: float, half_turn: float, delta: float) -> void:
	var middle := 0.5 * (low_bound + high_bound)
	var side := half_turn if from > to else -half_turn
	var way_out := absf(middle + side - from)
	var way_in := absf(middle - side - to)
	var first := delta * (way_out / (way_out + way_in)) if way_out > 0.0 else 0.0
	if first > 0.0:
		step(from, middle + side, first)
	if first < delta:
		step(middle - side, to, delta - first)


# Where the value will rest behind a held target, and the furthest that it will be from there.
func outlook(target: float) -> PackedFloat64Array:
	var now: PackedFloat64Array = [x, v, rate]
	var long_enough := 1000.0 * longest_time() if longest_time() > 0.0 else 1.0
	var chain := Chain.new(self, target, target, long_enough)
	chain.run()
	var rest := goal(x, target)
	var peak := maxf(maxf(chain.highest - rest, rest - chain.lowest), absf(now[0] - rest))
	if rate != 0.0:
		peak = INF
	x = now[0]
	v = now[1]
	rate = now[2]
	return [rest, peak]


# Without ease_in, an axis behind a held target is a Damper.
func _damp(target: float, delta: float) -> void:
	take_jump(target)
	var place := goal(x, target)
	var time := rise_time if place > x else fall_time
	var course := Course.new(Geometry.new(), [x], [0.0], [place], [place])
	if time > 0.0 and time < NO_BOUND:
		Landing.damp(course, time, snap_distance, delta)
	put(course.value[0], course.velocity[0])


# As a SmoothDamp or a Damper lands, but on the place where the value will rest.
func _land(target: float) -> void:
	var e := goal(x, target) - x
	var rounding := geometry.rounding(x + e)
	var distance := maxf(snap_distance if eases_in else 0.0, rounding)
	if absf(e) > distance or (e == 0.0 and v == 0.0) or omega(e, v) == 0.0:
		return
	var glide := v / omega(e, v)
	if maxf(absf(e), absf(glide)) <= rounding or Landing.snaps([e], [glide], 1.0, distance):
		var rest := outlook(target)[0]
		if absf(rest - x) <= distance:
			put(rest, 0.0)
