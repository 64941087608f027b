# Moves one component of a Follower through a chain of closed forms, exact for any step.

# How far the present rule has come: its velocity has had its one extremum, or it has forgotten
# its start.
enum Stage { NEW, TURNED, STEADY }

const Axis = preload("axis.gd")
const Link = preload("axis_link.gd")

const MOST_LINKS = 64
# After this many time constants a motion has forgotten its start. A link is no longer until it
# has, so that a root is never sought in a far larger bracket.
const FORGOTTEN_AFTER = 40.0

# Of the value at the ends of the links. Behind a held target, that is anywhere.
var lowest := INF
var highest := -INF

var _axis: Axis
var _from: float
var _to: float
var _delta: float
var _target_rate: float
var _time := 0.0
var _stage := Stage.NEW

# Until the time `_corner`, each edge moves steadily. `_middle` is the target half way there.
var _corner := 0.0
var _middle: float
var _low: Edge
var _high: Edge
var _floor: Edge
var _ceiling: Edge


# The target goes from `from` to `to`.
func _init(axis: Axis, from: float, to: float, delta: float) -> void:
	_axis = axis
	_from = from
	_to = to
	_delta = delta
	_target_rate = (to - from) / delta


func run() -> void:
	_axis.take_jump(_from)
	for _link in MOST_LINKS:
		lowest = minf(lowest, _axis.x)
		highest = maxf(highest, _axis.x)
		if _time >= _delta:
			break
		_place_edges()
		_run_link()
	_axis.x = _axis.confined(_axis.x, _to)


func _target_at(time: float) -> float:
	return _from + _target_rate * time if time < _delta else _to


# When an edge next reaches a bound or leaves it.
func _next_corner() -> float:
	var corner := _delta
	for offset: float in [-_axis.leash, -_axis.zone, _axis.zone, _axis.leash]:
		for bound: float in [_axis.low_bound, _axis.high_bound]:
			if (_from + offset < bound) != (_to + offset < bound):
				var time := (bound - offset - _from) / _target_rate
				if time > _time:
					corner = minf(corner, time)
	return corner


func _place_edges() -> void:
	if _time >= _corner:
		_corner = _next_corner()
	_middle = _target_at(0.5 * (_time + _corner))
	_low = _edge(-_axis.zone)
	_high = _edge(_axis.zone)
	_floor = _edge(_axis.floor_offset())
	_ceiling = _edge(_axis.ceiling_offset())


func _edge(offset: float) -> Edge:
	var moves := _middle + offset > _axis.low_bound and _middle + offset < _axis.high_bound
	var edge := Edge.new()
	edge.offset = offset
	edge.at = _axis.edge(_target_at(_time) if moves else _middle, offset)
	edge.rate = _target_rate if moves else 0.0
	return edge


func _run_link() -> void:
	var x := clampf(_axis.x, _floor.at, _ceiling.at)
	var v := _allowed_velocity(x, _axis.v) if _axis.eases_in else 0.0

	# The rule: pulled up, pulled down or in the dead zone, and perhaps pushed by a wall.
	var pull := 1.0 if _low.is_passed(-1.0, x, v) else -1.0 if _high.is_passed(1.0, x, v) else 0.0
	var goal := _low if pull > 0.0 else _high
	var link := _new_link(pull, goal.at - x, v, goal.rate, pull != 0.0)
	var side := -1.0 if _floor.is_pressed(-1.0, x, link) else 1.0
	var wall: Edge = null
	if side < 0.0 or _ceiling.is_pressed(1.0, x, link):
		wall = _floor if side < 0.0 else _ceiling
		var inner := _low if side < 0.0 else _high
		var pulls := absf(wall.offset) > _axis.zone and (inner.at != x or inner.rate != wall.rate)
		link = _new_link(-side if pulls else 0.0, inner.at - x, v, inner.rate - wall.rate, false)

	# How long it lasts.
	var left := _corner - _time
	var longest := left
	if _stage != Stage.STEADY and link.omega * left > FORGOTTEN_AFTER:
		longest = FORGOTTEN_AFTER / link.omega
	var monotone := link.monotone_for(longest) if _stage == Stage.NEW else longest
	link.end_after(monotone)
	if v * link.end_velocity < 0.0:
		link.end_at_speed(0.0, -signf(v))
	var contact := wall
	if wall == null:
		contact = _end_at_edge(link, pull, x)
	elif side * (wall.rate - link.end_velocity) > 2.0 * Link.SLACK * absf(wall.rate):
		link.end_at_speed(wall.rate, -side)

	_stage = Stage.NEW
	if link.duration == monotone and monotone < left:
		_stage = Stage.TURNED if monotone < longest else Stage.STEADY
	_time = _time + link.duration if link.duration < left else _corner
	# From the start or from the goal, whichever is nearer, so that rounding cannot pass the goal.
	var rest := link.e + link.goal_rate * link.duration - link.end_move
	if contact != null:
		_axis.x = _axis.edge(_target_at(_time), contact.offset)
	elif pull != 0.0 and absf(link.end_move) > absf(rest):
		_axis.x = _axis.edge(_target_at(_time), goal.offset) - rest
	else:
		_axis.x = x + link.end_move
	_axis.v = link.end_velocity
	_axis.rate = link.end_velocity if wall == null else wall.rate


# What the bounds and the instant directions leave of the velocity. An instant edge that the leash
# comes before does nothing.
func _allowed_velocity(x: float, v: float) -> float:
	if _axis.fall_time == 0.0 or x <= _axis.low_bound:
		v = maxf(v, 0.0)
	if _axis.rise_time == 0.0 or x >= _axis.high_bound:
		v = minf(v, 0.0)
	if _axis.rise_time == 0.0 and x <= _low.at:
		if _axis.edge(_middle, -_axis.zone) > _axis.edge(_middle, -_axis.leash):
			v = maxf(v, minf(_low.rate, 0.0))
	if _axis.fall_time == 0.0 and x >= _high.at:
		if _axis.edge(_middle, _axis.zone) < _axis.edge(_middle, _axis.leash):
			v = minf(v, maxf(_high.rate, 0.0))
	return v


# Without a pull there is no gap.
func _new_link(pull: float, e: float, v: float, gap_rate: float, closes_gap: bool) -> Link:
	if pull == 0.0:
		return Link.new(_axis.omega(0.0, v), 0.0, v, 0.0, _axis.eases_in, false)
	return Link.new(_axis.omega(pull, v), e, v, gap_rate, _axis.eases_in, closes_gap)


# Cuts the link where the value first meets an edge, and gives that edge or null.
func _end_at_edge(link: Link, pull: float, x: float) -> Edge:
	var below := _high if pull < 0.0 else _floor
	var above := _low if pull > 0.0 else _ceiling
	if pull == 0.0:
		below = _low if _low.offset > _floor.offset else _floor
		above = _high if _high.offset < _ceiling.offset else _ceiling
	var met := below if link.end_at_line(-1.0, x - below.at, below.rate) else null
	return above if link.end_at_line(1.0, above.at - x, above.rate) else met


# In its functions, `side` is 1 for an edge above the target and -1 for one below.
class Edge:
	var offset: float  # from the target
	var at: float
	var rate: float

	# Whether the value is beyond this edge, or is about to be.
	func is_passed(side: float, x: float, v: float) -> bool:
		if x != at:
			return side * (x - at) > 0.0
		return side * (v - rate) > 0.0 if v != rate else side * v < 0.0

	# Whether the value is on this edge, and its motion would take it through.
	func is_pressed(side: float, x: float, link: Link) -> bool:
		if x != at:
			return false
		var closing := side * (link.v - rate)
		if absf(closing) > Link.SLACK * absf(rate):
			return closing > 0.0
		return side * link.acceleration(link.e, link.v) > 0.0
