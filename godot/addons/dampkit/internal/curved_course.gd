extends "course.gd"
# The course of a rotation. Its gap moves as in flat space plus a small bend, which pulls as more
# travel of the target would. So a substep is the closed form and a correction.

# The gap flips to the other side at half a turn. A substep may end this far past it.
const PAST_HALF_TURN = PI + 1e-4


func is_curved() -> bool:
	return true


func gap_rate(
		e: PackedFloat64Array, u: PackedFloat64Array, v: PackedFloat64Array
) -> PackedFloat64Array:
	return Vec.plus(Vec.minus(u, v), _bend(e, u, v))


# Turns about a changing axis do not commute. This is the second term of their Magnus series.
func displacement(integral: PackedFloat64Array, stride: PackedFloat64Array) -> PackedFloat64Array:
	return Vec.plus(integral, Vec.cross(stride, integral), 1.0 / 6.0)


func run_linear(rate: float, zeta: float, delta: float, lead := 0.0) -> void:
	# A motion that rings on keeps its errors too.
	var error := 5e-5 if zeta >= 0.0 and zeta < 0.25 else 1e-3
	var share := 1.0
	while _done < 1.0:
		var h := share * delta
		var is_shortest := share * MOST_SUBSTEPS <= 1.0
		var widest := INF if is_shortest else widest_turn_for(rate * maxf(1.0, zeta) * h, error)
		if try_substep(Response.new(rate, zeta, h, lead), share, h, widest):
			share = minf(2.0 * share, 1.0 - _done)
		else:
			share *= 0.5


func try_substep(response: Response, share: float, h: float, widest_turn: float) -> bool:
	var e := gap()
	var along := Vec.times(travel, share)
	var step := e.duplicate()
	var speed := e.duplicate()
	for i in 3:
		step[i] = response.move(e[i], velocity[i], along[i])
		speed[i] = response.speed(e[i], velocity[i], along[i])
	var fastest := maxf(Vec.length(velocity), Vec.length(speed))
	var turn := maxf(maxf(Vec.length(along), Vec.length(step)), h * fastest)
	# The pull slows a growing gap, so its first rate says how far it can get before it turns back.
	var ahead := Vec.plus(e, along)
	var reach := maxf(Vec.length(Vec.minus(ahead, step)), Vec.length(Vec.plus(ahead, velocity, -h)))
	if widest_turn < INF and not (turn < widest_turn and reach < PAST_HALF_TURN):
		return false
	# Beyond a radian the correction is no longer small, and would feed on itself.
	if turn < 1.0:
		# The response weights the bend by the time left, so it is taken a third of the way through.
		var stride := Vec.times(speed, h)
		var early_gap := Vec.plus(Vec.plus(e, along, 1.0 / 3.0), step, -5.0 / 9.0)
		early_gap = Vec.plus(early_gap, stride, 2.0 / 9.0)
		var early_stride := Vec.plus(Vec.times(step, 4.0 / 3.0), stride, -1.0 / 3.0)
		var bend := _bend(early_gap, along, early_stride)
		step = displacement(Vec.plus(step, bend, response.move_travel), stride)
		speed = Vec.plus(speed, bend, response.speed_travel)
	velocity = speed
	move(step, share)
	return true


# What curvature adds to u - v in the rate of the gap e.
static func _bend(
		e: PackedFloat64Array, u: PackedFloat64Array, v: PackedFloat64Array
) -> PackedFloat64Array:
	var angle := Vec.length(e)
	if not angle < 4.0:  # only in a substep of many turns
		return [0.0, 0.0, 0.0]
	var half := 0.5 * angle
	var c := (1.0 - half / tan(half)) / (angle * angle) if angle > 1e-3 else 1.0 / 12.0
	return Vec.cross(e, Vec.plus(Vec.times(Vec.cross(e, Vec.minus(u, v)), c), Vec.plus(u, v), -0.5))
