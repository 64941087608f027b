class_name DampkitSpring
extends DampkitSmoother
## A spring with any damping, which can bounce and can anticipate a moving target.
##
## See [DampkitSmoother] for its other methods.
## [codeblock]
## var pop := DampkitSpring.new(Vector2.ONE)
##
## func _ready() -> void:
##     pop.damping_ratio = 0.4
##
## func _process(delta: float) -> void:
##     scale = pop.seek(Vector2.ONE * (1.2 if is_hovered() else 1.0), delta)
## [/codeblock]

## The swings per second if there were no damping. 0 coasts, and [constant Dampkit.UNLIMITED] is
## instant.
var frequency := 2.0:
	set(hertz):
		frequency = hertz
		_checks.not_negative("frequency", hertz)

## 0 swings for ever, 0.5 bounces a little, 1 is the quickest without a bounce, and more creeps.
var damping_ratio := 1.0:
	set(ratio):
		damping_ratio = ratio
		_checks.finite_and_not_negative("damping_ratio", ratio)

## The share of the lag behind a moving target that is removed, from 0 to 1. Only [method follow]
## sees a target move.
var lead := 0.0:
	set(share):
		lead = share
		_checks.share("lead", share)

## This close to a still target, a value that is slow enough to stay lands on it. With 0 it lands
## only when the rest is lost in rounding.
var snap_distance := 0.0:
	set(distance):
		snap_distance = distance
		_checks.not_negative("snap_distance", distance)


## Sets the rate of the value, as for a recoil or a released drag. See [method velocity] for units.
func set_velocity(speed: Variant) -> void:
	_assign_velocity(speed)


func _step(from: PackedFloat64Array, delta: float) -> void:
	var course := _new_course(from)
	var is_instant := frequency >= _Numbers.UNLIMITED
	if not _pulls():
		course.coast(_momentum, delta)
	elif is_instant:
		course.stay_on_target(delta)
	else:
		course.run_linear(TAU * frequency, damping_ratio, delta, lead)
	_take(course, not is_instant)
	if from == _target and _pulls():
		_land(_time_constant(), damping_ratio, snap_distance)


func _peak() -> float:
	if _pulls():
		return _Landing.peak(_gap(), _Vec.times(_momentum, _time_constant()), damping_ratio)
	return super() if _Vec.is_zero(_momentum) else INF


func _pulls() -> bool:
	return frequency > 1.0 / _Numbers.UNLIMITED


func _time_constant() -> float:
	return 1.0 / (TAU * frequency) if frequency < _Numbers.UNLIMITED else 0.0
