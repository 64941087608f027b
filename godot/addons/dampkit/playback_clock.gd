class_name DampkitPlaybackClock
extends RefCounted
## Says which instant of a sender's time to show.
##
## It stays far enough behind the sender that the next packet is nearly always there. Keep one for
## each connection, and give its time to the [DampkitSnapshots] of that connection, whose page has
## an example.

const _Checks = preload("internal/checks.gd")
const _Numbers = preload("internal/numbers.gd")

const _MOST_AGES = 64
const _FIRST_DELAY = 0.1

## The seconds of delay beyond what the last packets needed. More makes stalls rarer, and
## everything older.
var margin := 0.01:
	set(seconds):
		margin = seconds
		_checks.finite_and_not_negative("margin", seconds)

## A wait that is this many seconds longer than the best is an outage, for which no delay is added.
## When the delay is this far from the wanted one, it jumps there.
var max_delay := 0.5:
	set(seconds):
		max_delay = seconds
		_checks.not_negative("max_delay", seconds)

## The share by which the time may run fast or slow while the delay changes, from 0 to 1.
var max_drift := 0.05:
	set(share):
		max_drift = share
		_checks.share("max_drift", share)

var _checks := _Checks.new()
var _has_started := false
var _may_measure := false  # whether time has passed since the start and the last age
var _now := 0.0  # the sum of the frames since the start
var _newest := 0.0
var _delay := 0.0  # `_now` less the time to show
var _wanted_delay := 0.0
var _ages: Array[float] = []


## Takes the sender's time of a packet, in seconds from any origin. Give it every packet before the
## frame's [method advance]. A time that is not finite is ignored.
func receive(stamp: float) -> void:
	if not _checks.settings_are_valid() or not is_finite(stamp):
		return
	if not _has_started or (stamp < _newest and buffered() < -max_delay):
		reset()
		_has_started = true
		_newest = stamp
		_delay = _FIRST_DELAY - stamp
		_wanted_delay = _delay
	elif stamp > _newest:
		if _may_measure:
			_measure(_now - _newest)
		_newest = stamp


## Adds a frame, and returns the time to show. [param delta] is in real seconds, so divide it by
## [member Engine.time_scale] if you change that. One that is not above 0 adds nothing.
func advance(delta: float) -> float:
	if _has_started and _checks.settings_are_valid() and _Numbers.time_passes(delta):
		delta = _Numbers.clamp_time(delta)
		_now += delta
		_delay = move_toward(_delay, _wanted_delay, max_drift * delta)
		_may_measure = true
	return time()


## Returns the time to show in the sender's seconds, or 0 before the first packet. It goes back
## only when the delay jumps, or the sender starts again.
func time() -> float:
	return _now - _delay


## Returns the seconds from [method time] to the newest packet. That is below 0 while data is
## overdue.
func buffered() -> float:
	return _newest - time()


## Forgets the connection.
func reset() -> void:
	_has_started = false
	_may_measure = false
	_now = 0.0
	_newest = 0.0
	_delay = 0.0
	_wanted_delay = 0.0
	_ages.clear()


# An age is how old the newest data had got when more came. The second greatest counts, so that
# one late packet does not hold the delay up.
func _measure(age: float) -> void:
	_may_measure = false
	_ages.append(age)
	if _ages.size() > _MOST_AGES:
		_ages.pop_front()
	var least: float = _ages.min()
	var usual := _ages.filter(func(other: float) -> bool: return other - least <= max_delay)
	usual.sort()
	_wanted_delay = usual[maxi(usual.size() - 2, 0)] + margin
	if absf(_wanted_delay - _delay) > max_delay:
		_delay = _wanted_delay
