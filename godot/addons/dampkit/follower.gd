class_name DampkitFollower
extends DampkitSmoother
## A camera's whole motion: a dead zone, a leash, bounds, and times that differ by direction.
##
## Each component moves alone. Every setting but [member ease_in] and [member snap_distance] takes
## one number for all components, or a value of the smoother's own type. It is read back in that
## type, so that you can change one component. A Follower takes no [Quaternion]. See
## [DampkitSmoother] for its other methods.
## [codeblock]
## @onready var rig := DampkitFollower.new(position)
##
## func _ready() -> void:
##     rig.smooth_time = 0.2
##     rig.dead_zone = Vector2(40, 80)
##     rig.max.y = 500.0
## [/codeblock]
## Its [method velocity] includes pushes, and [method settled] measures from where the value will
## rest, which in a dead zone is not the target. For a scale, the bounds are factors and the
## distances are natural logarithms.

const _Axis = preload("internal/axis_step.gd")
const _Scales = preload("internal/scales.gd")

## The seconds by which the value trails a steadily moving target. It starts as 0.3, and 0 is
## instant.
var smooth_time: Variant:
	set(seconds):
		_assign("smooth_time", seconds, "0 or more", _is_not_negative)
	get:
		return _values.write(_settings.smooth_time)

## Takes the place of [member smooth_time] while a component decreases, which in 2D is leftwards or
## upwards. A move in the quicker direction is also braked with the quicker time. It starts
## as [constant Dampkit.SAME_TIME].
var fall_time: Variant:
	set(seconds):
		_assign("fall_time", seconds, "0 or more, or Dampkit.SAME_TIME", _is_second_time)
	get:
		return _values.write(_settings.fall_time)

## How far the target may stray either way before it pulls. It starts as 0.
var dead_zone: Variant:
	set(distance):
		_assign("dead_zone", distance, "0 or more", _is_not_negative)
	get:
		return _values.write(_settings.dead_zone)

## The leash: the value is pushed so that it is never further than this from the target. It starts
## as [constant Dampkit.UNLIMITED].
var max_distance: Variant:
	set(distance):
		_assign("max_distance", distance, "0 or more", _is_not_negative)
	get:
		return _values.write(_settings.max_distance)

## The value eases up to this lower bound and never passes it. It starts as [code]-INF[/code]. An
## angle with both bounds takes the way that is open between them: write -30 and 30, not 330 and 30.
@warning_ignore("shadowed_global_identifier")
var min: Variant:
	set(bound):
		_assign("min", bound, "a number or -INF", _is_lower_bound)
	get:
		return _values.write(_settings.min)

## The upper bound, which starts as [code]INF[/code]. Bounds that cross both count as their
## midpoint.
@warning_ignore("shadowed_global_identifier")
var max: Variant:
	set(bound):
		var rule := "above 0" if _geometry is _Scales else "a number or INF"
		_assign("max", bound, rule, _is_upper_bound)
	get:
		return _values.write(_settings.max)

## If [code]true[/code], the value sets off gently as a [DampkitSmoothDamp] does. If
## [code]false[/code], it answers at once as a [DampkitDamper] does.
var ease_in := true

## This close to where it will rest behind a still target, a component lands. With 0 it lands only
## when the rest is lost in rounding.
var snap_distance := 0.0:
	set(distance):
		snap_distance = distance
		_checks.not_negative("snap_distance", distance)

# Those that have a number for each component.
var _settings: Dictionary[StringName, PackedFloat64Array] = {}


## Sets the rate of the value in units per second, as for a recoil or a released drag.
func set_velocity(speed: Variant) -> void:
	_assign_velocity(speed)


func _set_up() -> void:
	if _geometry is _Rotations:
		_values.refuse("a DampkitFollower takes no Quaternion. Use angles, or a DampkitSmoothDamp")
	smooth_time = 0.3
	fall_time = Dampkit.SAME_TIME
	dead_zone = 0.0
	max_distance = Dampkit.UNLIMITED
	min = -Dampkit.UNLIMITED
	max = Dampkit.UNLIMITED


func _step(from: PackedFloat64Array, delta: float) -> void:
	# The bounds of an angle may have changed since these were unwrapped.
	from = _unwrapped(from, from)
	_target = _unwrapped(_target, _target)
	_value = _unwrapped(_value, _value).duplicate()
	_velocity = _velocity.duplicate()
	_momentum = _momentum.duplicate()
	var angles := _geometry as _Angles
	for i in _value.size():
		var axis := _axis(i, _value[i], delta)
		if _fixes_the_turn(i) and angles.nearest(_target[i], from[i]) != _target[i]:
			axis.step_across_seam(from[i], _target[i], angles.half_turn, delta)
		else:
			axis.step(_on_line(from[i]), _on_line(_target[i]), delta)
		if is_finite(axis.x) and is_finite(axis.v):
			_value[i] = _off_line(i, axis)
			_velocity[i] = axis.rate
			_momentum[i] = axis.v


func _arrive() -> void:
	_target = _unwrapped(_target, _target)
	_value = _unwrapped(_value, _value).duplicate()
	for i in _value.size():
		var axis := _axis(i, _value[i], 0.0)
		var to := _on_line(_target[i])
		axis.x = axis.confined(axis.goal(axis.x, to), to)
		_value[i] = _off_line(i, axis)
	_stop()


func _peak() -> float:
	var from := _unwrapped(_value, _value)
	var to := _unwrapped(_target, _target)
	var peaks := _values.no_velocity()
	for i in peaks.size():
		peaks[i] = _axis(i, from[i], 0.0).outlook(_on_line(to[i]))[1]
		# A scale's rest on the edge of a dead zone is known only to within rounding.
		if _geometry is _Scales and _momentum[i] == 0.0 and peaks[i] <= _geometry.rounding(1.0):
			peaks[i] = 0.0
	return _Vec.length(peaks)


func _unwrapped(point: PackedFloat64Array, beside: PackedFloat64Array) -> PackedFloat64Array:
	var result := super(point, beside)
	for i in point.size():
		if _fixes_the_turn(i):
			var low := _settings.min[i]
			var high := _settings.max[i]
			result[i] = point[i]
			if point[i] < low or point[i] > high:
				result[i] = (_geometry as _Angles).nearest(point[i], 0.5 * (low + high))
	return result


# Whether the bounds leave an angle one right turn: that within half a turn of their midpoint.
func _fixes_the_turn(i: int) -> bool:
	if _geometry is not _Angles:
		return false
	var width := _settings.max[i] - _settings.min[i]
	return width >= 0.0 and width <= 2.0 * (_geometry as _Angles).half_turn


func _axis(i: int, place: float, delta: float) -> _Axis:
	var axis := _Axis.new()
	var rise := _settings.smooth_time[i]
	var fall := _settings.fall_time[i]
	axis.rise_time = _time_of(rise, delta)
	axis.fall_time = _time_of(rise if fall < 0.0 else fall, delta)
	axis.zone = _distance_of(_settings.dead_zone[i])
	axis.leash = _distance_of(_settings.max_distance[i])
	var low := _settings.min[i]
	var high := _settings.max[i]
	var has_low := low > (0.0 if _geometry is _Scales else -_Numbers.UNLIMITED)
	axis.low_bound = _on_line(low) if has_low else -_Axis.NO_BOUND
	axis.high_bound = _on_line(high) if high < _Numbers.UNLIMITED else _Axis.NO_BOUND
	if axis.low_bound > axis.high_bound:
		axis.low_bound = 0.5 * (axis.low_bound + axis.high_bound)
		axis.high_bound = axis.low_bound
	axis.eases_in = ease_in
	axis.snap_distance = snap_distance
	axis.geometry = _geometry
	axis.put(_on_line(place), _momentum[i])
	return axis


# A scale moves as its logarithm.
func _on_line(place: float) -> float:
	return log(place) if _geometry is _Scales else place


# The way back. A scale that is on its target or on a bound is exactly there.
func _off_line(i: int, axis: _Axis) -> float:
	if _geometry is not _Scales:
		return axis.x
	for known: float in [_value[i], _target[i], _settings.min[i], _settings.max[i]]:
		if axis.x == log(known):
			return known
	return _geometry.moved([1.0], [axis.x])[0]


func _assign(setting: StringName, given: Variant, rule: String, obeys: Callable) -> void:
	var numbers := _values.read_setting(given)
	if numbers.is_empty():
		var other := "" if _values.type == TYPE_FLOAT else " or a " + type_string(_values.type)
		_checks.setting(setting, given, false, "a number" + other)
	else:
		_settings[setting] = numbers
		_checks.setting(setting, given, Array(numbers).all(obeys), rule)


func _is_not_negative(number: float) -> bool:
	return number >= 0.0


func _is_second_time(seconds: float) -> bool:
	return seconds >= 0.0 or seconds <= -_Numbers.UNLIMITED


func _is_lower_bound(bound: float) -> bool:
	return bound < _Numbers.UNLIMITED


func _is_upper_bound(bound: float) -> bool:
	return bound > (0.0 if _geometry is _Scales else -_Numbers.UNLIMITED)


static func _time_of(seconds: float, delta: float) -> float:
	if _Numbers.counts_as_zero(seconds, delta):
		return 0.0
	return seconds if seconds < _Numbers.UNLIMITED else _Axis.NO_BOUND


static func _distance_of(setting: float) -> float:
	return setting if setting < _Numbers.UNLIMITED else _Axis.NO_DISTANCE
