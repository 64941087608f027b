# How a motion behind a held target ends. Here v is the velocity times the motion's time constant.

const Course = preload("course.gd")
const Response = preload("response.gd")
const Vec = preload("vec.gd")


# A Damper's step. Within snap_distance of a held target, it keeps its speed until it arrives.
static func damp(course: Course, smooth_time: float, snap_distance: float, delta: float) -> void:
	if snap_distance > 0.0 and Vec.is_zero(course.travel):
		var e := course.gap()
		var distance := Vec.length(e)
		var time_inside := delta / smooth_time - maxf(log(distance) - log(snap_distance), 0.0)
		if distance > 0.0 and time_inside > 0.0:
			var moved := maxf(distance - snap_distance, 0.0) + snap_distance * time_inside
			if moved >= distance:
				course.stay_on_target(delta)
			else:
				course.move(Vec.times(e, moved / distance), 1.0)
				course.velocity = Vec.times(e, snap_distance / (distance * smooth_time))
			return
	course.run_linear(1.0 / smooth_time, Response.FIRST_ORDER, delta)
	# The correction for curvature is aimed at the value, so the gap gives the better velocity.
	if course.is_curved():
		course.velocity = Vec.times(course.gap(), 1.0 / smooth_time)


# Whether snap_distance lands a spring. One that is gathering speed has only just set off.
static func snaps(
		e: PackedFloat64Array, v: PackedFloat64Array, zeta: float, snap_distance: float
) -> bool:
	var is_gathering_speed := Vec.dot(e, v) >= 0.0 and Vec.dot(e, e) > 2.0 * zeta * Vec.dot(e, v)
	return not is_gathering_speed and maxf(Vec.length(e), Vec.length(v)) <= snap_distance


# The furthest that a spring will be from its target from now on. Along the gap and across it the
# motions are independent, so this is exact on a line and an upper bound otherwise.
static func peak(e: PackedFloat64Array, v: PackedFloat64Array, zeta: float) -> float:
	var distance := Vec.length(e)
	if distance == 0.0:
		return _peak_on_line(0.0, Vec.length(v), zeta)
	var direction := Vec.times(e, 1.0 / distance)
	var along := Vec.dot(v, direction)
	var across := Vec.length(Vec.plus(v, direction, -along)) if e.size() > 1 else 0.0
	return Vec.length([_peak_on_line(distance, along, zeta), _peak_on_line(0.0, across, zeta)])


# Swings only shrink, so the peak is now or when the velocity is next 0.
static func _peak_on_line(e: float, v: float, zeta: float) -> float:
	if v < 0.0:
		return _peak_on_line(-e, -v, zeta)
	var beta := sqrt(absf((1.0 - zeta) * (1.0 + zeta)))
	var excess := v / (zeta + beta) - e
	if v == 0.0 or (zeta >= 1.0 and excess <= 1e-100 * v):
		return absf(e)
	var time := v / excess
	if zeta < 1.0:
		time = atan2(beta * v, zeta * v - e) / beta
	elif zeta > 1.0:
		time = log(1.0 + 2.0 * beta * time) / (2.0 * beta)
	return maxf(absf(e), absf(e - Response.new(1.0, zeta, time).move(e, v, 0.0)))
