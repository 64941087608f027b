class_name DampkitSmoothDamp
extends DampkitSmoother
## Eases in and out towards a target, with an optional speed limit.
##
## It is a critically damped spring, and the one to try first. See [DampkitSmoother] for its other
## methods.
## [codeblock]
## @onready var rig := DampkitSmoothDamp.new(position)
##
## func _physics_process(delta: float) -> void:
##     position = rig.follow(player.position, delta)
## [/codeblock]

const _Pursuit = preload("internal/pursuit.gd")
const _SpeedLimit = preload("internal/speed_limit.gd")

## The seconds by which the value trails a steadily moving target. A jump is 59% done after this
## long, and 0 is instant.
var smooth_time := 0.3:
	set(seconds):
		smooth_time = seconds
		_checks.not_negative("smooth_time", seconds)

## The speed limit in units per second, by a vector's length, or in radians per second for a
## [Quaternion]. 0 stands still.
var max_speed := Dampkit.UNLIMITED:
	set(speed):
		max_speed = speed
		_checks.not_negative("max_speed", speed)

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
	var is_limited := max_speed < _Numbers.UNLIMITED
	var is_instant := _Numbers.counts_as_zero(smooth_time, delta)
	if not _pulls():
		course.coast(_limited_momentum(), delta)
	elif is_instant and is_limited:
		_Pursuit.run(course, max_speed, delta)
	elif is_instant:
		course.stay_on_target(delta)
	elif is_limited:
		var limit := _SpeedLimit.new(course, smooth_time, max_speed, delta)
		course.velocity = _Vec.times(limit.run(), 2.0 / smooth_time)
	else:
		course.run_linear(2.0 / smooth_time, _Response.CRITICAL, delta)
	_take(course, not is_instant)
	if from == _target and _pulls():
		# With this cap, landing again and again keeps to the speed limit.
		_land(0.5 * smooth_time, _Response.CRITICAL, minf(snap_distance, 0.25 * _reach()))


func _peak() -> float:
	var e := _gap()
	var distance := _Vec.length(e)
	if not _pulls():
		return distance if _Vec.is_zero(_limited_momentum()) else INF
	var v := _Vec.times(_limited_momentum(), 0.5 * smooth_time)
	var free_peak := _Landing.peak(e, v, _Response.CRITICAL)
	if free_peak <= _reach():
		return free_peak
	# Beyond the reach the pull is weaker, but an outward speed still fades at 2 * omega or more.
	if distance <= _reach():
		return _reach() + 0.5 * _Vec.length(v)
	return distance + 0.5 * maxf(-_Vec.dot(v, e) / distance, 0.0)


func _pulls() -> bool:
	return smooth_time < _Numbers.UNLIMITED and max_speed > 0.0


# The longest gap that pulls in full.
func _reach() -> float:
	return max_speed * smooth_time if max_speed < _Numbers.UNLIMITED else INF


func _limited_momentum() -> PackedFloat64Array:
	return _Vec.limit_length(_momentum, max_speed if max_speed < _Numbers.UNLIMITED else INF)
