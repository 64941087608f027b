# A SmoothDamp's step under its speed limit. Times are multiplied by omega and speeds are divided
# by it, so the motion is v' = sat(e) - 2v, where sat cuts the gap to the length `reach`.

const Course = preload("course.gd")
const CurvedCourse = preload("curved_course.gd")
const LimitedNumber = preload("limited_number.gd")
const Response = preload("response.gd")
const Vec = preload("vec.gd")

const LONGEST_SUBSTEP = 0.2
# Runge-Kutta takes only the end of a very long step, in which the motion forgets its past.
const VERY_LONG = 256.0
const MEMORY = 16.0

var _course: Course
var _reach: float
var _whole: float  # the length of the step
var _u: PackedFloat64Array
var _v: PackedFloat64Array


func _init(course: Course, smooth_time: float, max_speed: float, delta: float) -> void:
	_course = course
	_reach = max_speed * smooth_time
	_whole = 2.0 * delta / smooth_time
	_u = Vec.times(course.travel, 1.0 / _whole)
	_v = Vec.times(Vec.limit_length(course.velocity, max_speed), 0.5 * smooth_time)


# Moves the course, and gives the velocity over omega.
func run() -> PackedFloat64Array:
	if _v.size() == 1:
		var number := LimitedNumber.new(_course.gap()[0], _v[0], _u[0], _reach)
		number.run(_whole)
		_course.move([number.moved], 1.0)
		return Vec.limit_length([number.v], 0.5 * _reach)
	var time := _whole
	if time > VERY_LONG and not _limit_stays_out(_course.gap()):
		_run_backward_euler(time - MEMORY)
		time = MEMORY
	var shortest := 2.0 * time / Course.MOST_SUBSTEPS
	var h := LONGEST_SUBSTEP
	while time > 0.0:
		var e := _course.gap()
		if _limit_stays_out(e):
			_course.velocity = _v
			var response := Response.new(1.0, Response.CRITICAL, time)
			_course.try_substep(response, time / _whole, time, INF)
			return _course.velocity
		h = minf(minf(8.0 * h, LONGEST_SUBSTEP), time)
		while not _try_runge_kutta(e, h, h <= shortest):
			h *= 0.5
		time -= h
	return _v


# In flat space the free gap is a blend of e and 2u, plus (u - v) * t * exp(-t), which is below
# 0.37 * |u - v|. False means "not shown".
func _limit_stays_out(e: PackedFloat64Array) -> bool:
	var widest := maxf(Vec.length(e), 2.0 * Vec.length(_u)) + 0.37 * Vec.length(Vec.minus(_u, _v))
	return widest <= _reach and not _course.is_curved()


func _acceleration(e: PackedFloat64Array, v: PackedFloat64Array) -> PackedFloat64Array:
	return Vec.plus(Vec.limit_length(e, _reach), v, -2.0)


# Refuses a substep in which the gap changes much, or passes a corner of the motion.
func _try_runge_kutta(e: PackedFloat64Array, h: float, is_forced: bool) -> bool:
	var stage_e := e
	var stage_v := _v
	var end_e := e
	var end_v := _v
	var step := Vec.filled(e.size(), 0.0)
	for stage in 4:
		var weight := h / (6.0 if stage == 0 or stage == 3 else 3.0)
		var gap_rate := _course.gap_rate(stage_e, _u, stage_v)
		var acceleration := _acceleration(stage_e, stage_v)
		step = Vec.plus(step, stage_v, weight)
		end_e = Vec.plus(end_e, gap_rate, weight)
		end_v = Vec.plus(end_v, acceleration, weight)
		stage_e = Vec.plus(e, gap_rate, 0.5 * h if stage < 2 else h)
		stage_v = Vec.plus(_v, acceleration, 0.5 * h if stage < 2 else h)
	if not is_forced and _is_too_long(e, end_e, h):
		return false
	var top := 0.5 * _reach
	step = _course.displacement(step, Vec.times(end_v, h))
	_course.move(Vec.limit_length(step, h * top), h / _whole)
	_v = Vec.limit_length(end_v, top)
	return true


func _is_too_long(e: PackedFloat64Array, end_e: PackedFloat64Array, h: float) -> bool:
	var before := Vec.length(e)
	var after := Vec.length(end_e)
	var change := Vec.length(Vec.minus(end_e, e))
	if _course.is_curved():
		var turn := h * maxf(Vec.length(_u), Vec.length(_v))
		if turn > 0.2 or after > CurvedCourse.PAST_HALF_TURN:
			return true
	var crosses_reach := (before > _reach) != (after > _reach)
	return change > 0.25 * maxf(before, _reach) or (crosses_reach and h * change > 1e-3 * _reach)


# It is stable at any length, and has a closed form since the new gap lies along a known vector.
func _run_backward_euler(time: float) -> void:
	var h := time / Course.MOST_SUBSTEPS
	var keep := 1.0 / (1.0 + 2.0 * h)
	for _substep in Course.MOST_SUBSTEPS:
		var along := Vec.plus(_course.gap(h / _whole), _v, -h * keep)
		var pull := Vec.limit_length(Vec.times(along, 1.0 / (1.0 + h * h * keep)), _reach)
		_v = Vec.times(Vec.plus(_v, pull, h), keep)
		_course.move(Vec.times(_v, h), h / _whole)
