class_name DampkitNoiseFilter
extends DampkitSmoother
## Steadies a tracker, a sensor or a pen, and keeps up when it moves quickly.
##
## It is a [DampkitDamper] that gets quicker as its target does: the 1€ filter of Casiez, Roussel
## and Vogel, in a form that the sample rate does not change. Call [method follow] once for each
## sample, with the time since the last. See [DampkitSmoother] for its methods.

const _AdaptiveLag = preload("internal/adaptive_lag.gd")

## At rest it is a [DampkitDamper] with this time in seconds. Raise it until a still target stops
## trembling. 0 is instant.
var smooth_time := 0.3:
	set(seconds):
		smooth_time = seconds
		_checks.not_negative("smooth_time", seconds)

## Behind a steady target the value trails by less than this distance, at any speed. Lower it until
## quick moves keep up. 0 is instant.
var lag_distance := Dampkit.UNLIMITED:
	set(distance):
		lag_distance = distance
		_checks.not_negative("lag_distance", distance)

## The seconds over which the target's speed is measured. Few uses need another.
var speed_time := 1.0 / TAU:
	set(seconds):
		speed_time = seconds
		var is_valid := seconds > 0.0 and seconds < _Numbers.UNLIMITED
		_checks.setting("speed_time", seconds, is_valid, "above 0, and finite")


func _step(from: PackedFloat64Array, delta: float) -> void:
	var lag := _AdaptiveLag.new(smooth_time, lag_distance, speed_time)
	var course := _new_course(from)
	var pace := lag.smoothed(_momentum, course.travel, delta)
	if _Numbers.counts_as_zero(smooth_time, delta) or lag_distance == 0.0:
		course.stay_on_target(delta)
	else:
		lag.run(course, _momentum, delta)
		course.velocity = _Vec.times(course.gap(), lag.rate(pace))
		# At such a rate the gap is all rounding.
		if _Numbers.counts_as_zero(1.0 / lag.rate(pace), delta):
			course.velocity = _Vec.times(course.travel, 1.0 / delta)
	_take(course)
	if from == _target:
		if _geometry.is_lost_in_rounding(_gap(), _target):
			_arrive()
		if _geometry.is_lost_in_rounding(_Vec.times(pace, speed_time), _target):
			pace = _values.no_velocity()
	_keep_pace(pace)


func _note_jump(from: PackedFloat64Array) -> void:
	if speed_time > 0.0:
		var jump := _geometry.gap(from, _geometry.unwrapped(_target, from))
		_keep_pace(_Vec.plus(_momentum, jump, 1.0 / _Numbers.clamp_time(speed_time)))


func _keep_pace(pace: PackedFloat64Array) -> void:
	_momentum = pace if _Vec.all_finite(pace) else _values.no_velocity()
