class_name DampkitSnapshots
extends RefCounted
## Shows states that come over a network with the sender's time: late, out of order, or not at all.
##
## Times are the sender's, in seconds. Keep one for each value, and one [DampkitPlaybackClock] for
## each connection.
## [codeblock]
## var clock := DampkitPlaybackClock.new()
## var place := DampkitSnapshots.new(Vector2.ZERO)
##
## @rpc("unreliable")
## func receive_state(time: float, where: Vector2) -> void:
##     clock.receive(time)
##     place.push(time, where)
##
## func _process(delta: float) -> void:
##     position = place.play(clock.advance(delta))
## [/codeblock]

const _Checks = preload("internal/checks.gd")
const _Geometry = preload("internal/geometry.gd")
const _Rotations = preload("internal/rotations.gd")
const _State = preload("internal/snapshot.gd")
const _Values = preload("internal/values.gd")
const _Vec = preload("internal/vec.gd")

## What a late state has changed is 59% shown after this many seconds. 0 shows it at once.
var smooth_time := 0.1:
	set(seconds):
		smooth_time = seconds
		_checks.not_negative("smooth_time", seconds)

## The seconds for which the motion goes on past the last state, before it goes back there over as
## long. With 0 it waits at the last state, so a body that runs into a wall is not shown beyond it.
var max_extrapolation := 0.0:
	set(seconds):
		max_extrapolation = seconds
		_checks.not_negative("max_extrapolation", seconds)

var _checks := _Checks.new()
var _values: _Values
var _geometry: _Geometry
var _capacity: int
var _states: Array[_State] = []  # in the order of their times
var _by_age: Array[_State] = []  # in the order of their pushes
var _has_played := false
var _time := 0.0  # that was played last
var _shown: PackedFloat64Array
# Hides what late states have changed. It seeks the origin, and displaces the output.
var _offset := DampkitSmoothDamp.new()


## Makes an empty list for values of the same type as [param example]. The [param capacity] must
## exceed the send rate times the delay.
func _init(example: Variant = 0.0, space := Dampkit.Space.LINEAR, capacity := 32) -> void:
	_values = _Values.new(example, space, _checks)
	_geometry = _values.geometry
	_capacity = capacity
	if capacity < 2:
		_values.refuse("the capacity given to new() must be 2 or more, but is %d" % capacity)
	_offset._values = _values
	_offset._geometry = _geometry
	reset()


## Adds a state, in any order. A time that is there already gets the new value. When the list is
## full, the state pushed longest ago goes. A time or a value that is not finite is ignored.
func push(time: float, value: Variant) -> void:
	_add(time, _values.read_target(value, "push"), false)


## Adds a state that is jumped to at its time, as after a respawn.
func teleport(time: float, value: Variant) -> void:
	_add(time, _values.read_target(value, "teleport"), true)


## Returns what to show at this time: [method at], with a fading offset that hides what late states
## have changed. An empty list gives 0, 1 for a scale, or the identity.
func play(time: float) -> Variant:
	if not _checks.settings_are_valid() or not is_finite(time):
		return _values.write(_shown)
	_offset.smooth_time = smooth_time
	_offset.update(minf(absf(time - _time), 1e300))
	for i in range(_count_up_to(minf(time, _time)), _count_up_to(maxf(time, _time))):
		if _states[i].is_teleport:
			_drop_offset()
	var place := _curve(time)
	var displaced := _geometry.shifted(place, _offset._value)
	_shown = _geometry.unwrapped(displaced if _Vec.all_finite(displaced) else place, _shown)
	_has_played = true
	_time = time
	return _values.write(_shown)


## Returns the value on the straight lines through the states, as for a hit test. Changes nothing.
func at(time: float) -> Variant:
	var is_usable := _checks.settings_are_valid() and is_finite(time)
	return _values.write(_curve(time) if is_usable else _shown)


## Returns [code]true[/code] if there is no state.
func empty() -> bool:
	return _states.is_empty()


## Drops every state.
func reset() -> void:
	_states.clear()
	_by_age.clear()
	_has_played = false
	_time = 0.0
	_shown = _values.origin()
	_drop_offset()


## Moves every state, as when the world's origin changes. A scale is multiplied by [param change],
## and a rotation is turned by it in the world's frame.
func shift(change: Variant) -> void:
	var by := _values.read_value(change, "shift")
	if by.is_empty() or empty():
		return
	var overflows := func(state: _State) -> bool:
		return not _Vec.all_finite(_geometry.shifted(state.value, by))
	if _states.any(overflows) or not _Vec.all_finite(_geometry.shifted(_shown, by)):
		_checks.report("the change given to shift() overflows the value")
		return
	for state in _states:
		state.value = _geometry.shifted(state.value, by)
	_shown = _geometry.shifted(_shown, by)
	if _geometry is _Rotations:
		# The offset's axis turns with the world.
		_offset._value = _geometry.shifted_velocity(_offset._value, by) + _offset._value.slice(3)
		_offset._momentum = _geometry.shifted_velocity(_offset._momentum, by)


func _add(time: float, value: PackedFloat64Array, is_teleport: bool) -> void:
	if value.is_empty() or not _Vec.all_finite(value) or not is_finite(time):
		return
	if absf(time) < 1e-300:  # a line between two such times would have no finite rate
		time = 0.0
	var is_on_show := _has_played and not empty()
	var before := _curve(_time)
	var state := _state_for(time)
	var becomes_teleport := is_teleport and not state.is_teleport
	state.value = value
	state.is_teleport = state.is_teleport or is_teleport
	if not is_on_show:
		_shown = value
	elif becomes_teleport and time <= _time:
		_drop_offset()
	else:
		_hide_change(before, _curve(_time))


# The state of this time: the one that is there, or a new one, for which the oldest push may go.
func _state_for(time: float) -> _State:
	var count := _count_up_to(time)
	var state: _State
	if count > 0 and _states[count - 1].time == time:
		state = _states[count - 1]
		_by_age.erase(state)
	else:
		state = _State.new()
		state.time = time
		_states.insert(count, state)
	_by_age.append(state)
	if _by_age.size() > _capacity:
		_states.erase(_by_age.pop_front())
	return state


func _hide_change(before: PackedFloat64Array, after: PackedFloat64Array) -> void:
	if before == after:
		return
	var offset: PackedFloat64Array
	if _geometry is _Rotations:
		var change := _Rotations.compose(before, _Rotations.inverse(after))
		offset = _geometry.shifted(change, _offset._value)
	else:
		offset = _geometry.moved(_offset._value, _geometry.gap(after, before))
		offset = _geometry.unwrapped(offset, _values.origin())
	if _Vec.all_finite(offset):
		_offset._value = offset


func _drop_offset() -> void:
	_offset._rest_on(_values.origin())


func _count_up_to(time: float) -> int:
	var count := _states.size()
	while count > 0 and _states[count - 1].time > time:
		count -= 1
	return count


func _curve(time: float) -> PackedFloat64Array:
	var count := _count_up_to(time)
	if count == 0:
		return _values.origin() if empty() else _states[0].value
	var last := _states[count - 1]
	var since := time - last.time
	if count < _states.size():
		return _beyond(last, last, _states[count], since)
	# Past the end it goes on, and then back over as long.
	var ahead := minf(since, 2.0 * max_extrapolation - since)
	if count > 1 and ahead > 0.0:
		return _beyond(last, _states[count - 2], last, ahead)
	return last.value


# So many seconds on from a state, at the rate of the line between two.
func _beyond(start: _State, from: _State, to: _State, seconds: float) -> PackedFloat64Array:
	if to.is_teleport or to.value == from.value:
		return start.value
	var line := _geometry.gap(from.value, _geometry.unwrapped(to.value, from.value))
	var place := _geometry.moved(start.value, _Vec.times(line, seconds / (to.time - from.time)))
	return place if _Vec.all_finite(place) else start.value
