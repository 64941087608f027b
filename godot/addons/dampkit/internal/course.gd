# One step as a solver sees it: a gap, a velocity, the target's travel, and a way to move.

const Geometry = preload("geometry.gd")
const Response = preload("response.gd")
const Vec = preload("vec.gd")

# No step is cut into more pieces than this, which bounds its cost.
const MOST_SUBSTEPS = 4096

var value: PackedFloat64Array
var velocity: PackedFloat64Array
var travel: PackedFloat64Array  # of the target, over the whole step

var _geometry: Geometry
var _from: PackedFloat64Array
var _to: PackedFloat64Array
var _done := 0.0  # the share of the step that has passed


# The target goes from `from` to `to`.
func _init(
		geometry: Geometry,
		start: PackedFloat64Array,
		start_velocity: PackedFloat64Array,
		from: PackedFloat64Array,
		to: PackedFloat64Array,
) -> void:
	_geometry = geometry
	_from = from
	_to = to
	value = start
	velocity = start_velocity
	travel = geometry.gap(from, to)


func is_curved() -> bool:
	return false


# The gap to where the target will be after a further share of the step.
func gap(ahead := 0.0) -> PackedFloat64Array:
	var at := _done + ahead
	if at <= 0.0 or at >= 1.0:
		return _geometry.gap(value, _from if at <= 0.0 else _to)
	return _geometry.gap(value, _geometry.moved(_from, Vec.times(travel, at)))


# The rate of the gap e while the target moves at u and the value at v.
func gap_rate(
		_e: PackedFloat64Array, u: PackedFloat64Array, v: PackedFloat64Array
) -> PackedFloat64Array:
	return Vec.minus(u, v)


# The displacement, from the integral of the velocity and the last velocity times the duration.
func displacement(integral: PackedFloat64Array, _stride: PackedFloat64Array) -> PackedFloat64Array:
	return integral


# Moves the value while that share of the step passes.
func move(step: PackedFloat64Array, share: float) -> void:
	var end := _geometry.moved(value, step)
	_done += share
	if _done >= 1.0 and not is_curved():
		# From the target where that is nearer, so that rounding cannot carry the value past it.
		var back := Vec.minus(step, gap())
		var from_target := _geometry.moved(_to, back)
		for i in end.size():
			if absf(back[i]) < absf(step[i]):
				end[i] = from_target[i]
	value = end


func stay_on_target(delta: float) -> void:
	value = _to
	velocity = Vec.times(travel, 1.0 / delta)
	_done = 1.0


# Takes the whole step with nothing pulling.
func coast(speed: PackedFloat64Array, delta: float) -> void:
	velocity = speed
	move(Vec.times(speed, delta), 1.0)


# Takes the whole step by a linear motion, which has the arguments of a Response.
func run_linear(rate: float, zeta: float, delta: float, lead := 0.0) -> void:
	try_substep(Response.new(rate, zeta, delta, lead), 1.0, delta, INF)


# Takes a share of the step, which lasts h seconds, by a closed form. That is exact here. A curved
# course refuses if it would turn by more than `widest_turn`.
func try_substep(response: Response, share: float, _h: float, _widest_turn: float) -> bool:
	var step := gap()
	var speed := velocity.duplicate()
	for i in step.size():
		speed[i] = response.speed(step[i], velocity[i], share * travel[i])
		step[i] = response.move(step[i], velocity[i], share * travel[i])
	velocity = speed
	move(step, share)
	return true


# The widest turn that keeps a curved substep of `a` time constants within its share of the error.
static func widest_turn_for(a: float, error := 1e-3) -> float:
	return minf(0.2, error / minf(a * a, 1.0))
