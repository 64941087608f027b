@abstract
class_name DampkitSmoother
extends RefCounted
## The methods that dampkit's smoothers share.
##
## A smoother moves a [float], [Vector2], [Vector3], [Vector4], [Color] or [Quaternion] towards a
## target. The value given to [code]new()[/code] decides the type that its methods take and return.
## Its settings are properties, which you can change at any time.
## [codeblock]
## @onready var rig := DampkitSmoothDamp.new(position)
## var yaw := DampkitSmoothDamp.new(0.0, Dampkit.Space.RADIANS)
##
## func _physics_process(delta: float) -> void:
##     position = rig.follow(player.position, delta)
## [/codeblock]
## A bad setting or a value of the wrong type is reported once as an error, and moves nothing.

const _Angles = preload("internal/angles.gd")
const _Checks = preload("internal/checks.gd")
const _Course = preload("internal/course.gd")
const _CurvedCourse = preload("internal/curved_course.gd")
const _Geometry = preload("internal/geometry.gd")
const _Landing = preload("internal/landing.gd")
const _Numbers = preload("internal/numbers.gd")
const _Response = preload("internal/response.gd")
const _Rotations = preload("internal/rotations.gd")
const _Values = preload("internal/values.gd")
const _Vec = preload("internal/vec.gd")

var _checks := _Checks.new()
var _values: _Values
var _geometry: _Geometry

var _value: PackedFloat64Array
var _target: PackedFloat64Array
var _velocity: PackedFloat64Array
# The rate that the next step starts from. It is not the velocity after an instant step or during
# a Follower's push, and for a NoiseFilter it is the target's smoothed rate.
var _momentum: PackedFloat64Array
# The target as it was given to `seek`, or empty while following.
var _sought: PackedFloat64Array


## Makes a smoother that rests on [param start].
func _init(start: Variant = 0.0, space := Dampkit.Space.LINEAR) -> void:
	_values = _Values.new(start, space, _checks)
	_geometry = _values.geometry
	_set_up()
	var point := _values.read_value(start, "new")
	_rest_on(_values.origin() if point.is_empty() else point)


## Steps behind a target that has moved steadily to [param to] since the last step, such as a
## player or a cursor, and returns the value. A [param delta] that is not above 0 only stores the
## target. A target that is not finite is ignored.
func follow(to: Variant, delta: float) -> Variant:
	var point := _values.read_target(to, "follow")
	if point.is_empty():
		return value()
	var from := _target
	if _Vec.all_finite(point):
		_target = _unwrapped(point, from)
		_sought = []
		if not _Numbers.time_passes(delta):
			_note_jump(from)
	return _advance(from, delta)


## Steps towards a target that has jumped to [param to] and stays there, such as a click or a
## waypoint, and returns the value.
func seek(to: Variant, delta: float) -> Variant:
	return update(delta) if _aim(to, "seek") else value()


## Sets the target without a step, as from a signal. [method update] then moves towards it.
func set_target(to: Variant) -> void:
	_aim(to, "set_target")


## Steps towards the last target, and returns the value.
func update(delta: float) -> Variant:
	return _advance(_target, delta)


## Returns the smoothed value.
func value() -> Variant:
	return _values.write(_value)


## Returns the last target. An angle may differ from the given one by whole turns.
func target() -> Variant:
	return _values.write(_target)


## Returns the rate of the value, in units per second. For a [Quaternion] it is a [Vector3]: the
## axis in the world's frame times radians per second.
func velocity() -> Variant:
	return _values.write_velocity(_velocity)


## Returns an angle's value above -180 and up to 180 degrees, or the same in radians.
## [method value] itself counts whole turns.
func wrapped() -> Variant:
	if _geometry is _Angles:
		return _values.write((_geometry as _Angles).wrapped(_value))
	_checks.report("wrapped() needs the space DEGREES or RADIANS")
	return value()


## Returns [code]true[/code] if the value will stay within [param tolerance] of a held target from
## now on. A spring that is swinging through its target is not settled.
func settled(tolerance: float) -> bool:
	if not _checks.settings_are_valid():
		return false
	var peak := _peak()
	return peak <= tolerance and peak < INF


## Returns the value as it will be after that many seconds with the target held. Changes nothing.
func predict(seconds: float) -> Variant:
	var now: Array[PackedFloat64Array] = [_value, _target, _velocity, _momentum]
	var then: Variant = update(seconds)
	_value = now[0]
	_target = now[1]
	_velocity = now[2]
	_momentum = now[3]
	return then


## Ends the motion now, also while the game is paused, and returns the value. That is the target,
## except that a [DampkitFollower] goes only as far as its dead zone and bounds let it.
func finish() -> Variant:
	if _checks.settings_are_valid():
		_arrive()
	return value()


## Teleports: puts the value and the target on [param place], at rest.
func reset(place: Variant) -> void:
	var point := _values.read_value(place, "reset")
	if not point.is_empty():
		_rest_on(point)


## Moves the value and the target together, as when the world's origin changes. The motion goes
## on. A scale is multiplied by [param change], and a rotation is turned by it in the world's frame.
func shift(change: Variant) -> void:
	var by := _values.read_value(change, "shift")
	if by.is_empty():
		return
	if not _Vec.all_finite(_geometry.shifted(_value, by) + _geometry.shifted(_target, by)):
		_checks.report("the change given to shift() overflows the value")
		return
	_value = _geometry.shifted(_value, by)
	_target = _geometry.shifted(_target, by)
	_velocity = _geometry.shifted_velocity(_velocity, by)
	_momentum = _geometry.shifted_velocity(_momentum, by)
	if not _sought.is_empty():
		_sought = _geometry.shifted(_sought, by)


## Moves the value alone, as a wall does. The target and the velocity stay.
func set_value(place: Variant) -> void:
	var point := _values.read_value(place, "set_value")
	if not point.is_empty():
		_value = _unwrapped(point, _value) if _geometry is _Angles else point


# Moves the value while the target goes from `from` to `_target`.
@abstract func _step(from: PackedFloat64Array, delta: float) -> void


# The furthest that the value will be from its rest, behind a held target.
func _peak() -> float:
	return _Vec.length(_gap())


# Runs once the type is known, before the first value is taken.
func _set_up() -> void:
	pass


func _note_jump(_from: PackedFloat64Array) -> void:
	pass


func _unwrapped(point: PackedFloat64Array, beside: PackedFloat64Array) -> PackedFloat64Array:
	return _geometry.unwrapped(point, beside)


func _arrive() -> void:
	_value = _geometry.unwrapped(_target, _value) if _geometry is _Rotations else _target
	_stop()


func _stop() -> void:
	_velocity = _values.no_velocity()
	_momentum = _velocity


func _rest_on(point: PackedFloat64Array) -> void:
	_value = _unwrapped(point, point)
	_target = _value
	_sought = []
	_stop()


func _gap() -> PackedFloat64Array:
	return _geometry.gap(_value, _target)


# False after a mistake.
func _aim(to: Variant, method: String) -> bool:
	var point := _values.read_target(to, method)
	if point.is_empty() or not _Vec.all_finite(point):
		return not point.is_empty()
	var from := _target
	_target = point
	if _geometry is _Angles:
		# An angle that is given again stays on its side, however far the value has swung away.
		_target = _unwrapped(point, _value)
		for i in _sought.size():
			if point[i] == _sought[i]:
				_target[i] = from[i]
	_sought = point
	_note_jump(from)
	return true


func _advance(from: PackedFloat64Array, delta: float) -> Variant:
	if _checks.settings_are_valid() and _Numbers.time_passes(delta):
		_step(from, _Numbers.clamp_time(delta))
	return value()


func _assign_velocity(speed: Variant) -> void:
	var rate := _values.read_velocity(speed, "set_velocity")
	if not rate.is_empty():
		_velocity = rate
		_momentum = rate


func _new_course(from: PackedFloat64Array) -> _Course:
	if _geometry is _Rotations:
		return _CurvedCourse.new(_geometry, _value, _momentum, from, _target)
	return _Course.new(_geometry, _value, _momentum, from, _target)


# A result that has overflowed is dropped, as the smoother could not recover from it.
func _take(course: _Course, keeps_momentum := true) -> void:
	if _Vec.all_finite(course.value + course.velocity):
		_value = _geometry.unwrapped(course.value, _value) if course.is_curved() else course.value
		_velocity = course.velocity
		_momentum = _velocity if keeps_momentum else _values.no_velocity()


# After a step with a held target. Components that are lost in rounding have arrived, and
# snap_distance decides about the others.
func _land(time_constant: float, zeta: float, snap_distance: float) -> void:
	var e := _gap()
	var v := _Vec.times(_velocity, time_constant)
	for i in e.size():
		if maxf(absf(e[i]), absf(v[i])) <= _geometry.rounding(_target[i]):
			e[i] = 0.0
			v[i] = 0.0
	if _Landing.snaps(e, v, zeta, snap_distance):
		_arrive()
