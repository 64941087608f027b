# A speed limit with a smooth time of 0: the value heads for the target, and then stays on it.

const Course = preload("course.gd")
const Vec = preload("vec.gd")


static func run(course: Course, max_speed: float, delta: float) -> void:
	if course.travel.size() == 1:
		_run_on_line(course, max_speed, delta)
	else:
		_run_on_curve(course, max_speed, delta)


# The value runs until it meets the target, and then keeps up as well as it can.
static func _run_on_line(course: Course, max_speed: float, delta: float) -> void:
	var stride := max_speed * delta
	var e := course.gap()[0]
	var travel := course.travel[0]
	var closing := stride - signf(e) * travel
	if absf(e) > maxf(closing, 0.0):
		course.coast([signf(e) * max_speed], delta)
	elif absf(travel) <= stride:
		course.stay_on_target(delta)
	else:
		var met := absf(e) / closing
		course.move([stride * (signf(e) * met + signf(travel) * (1.0 - met))], 1.0)
		course.velocity = [signf(travel) * max_speed]


# The midpoint rule, in substeps over which the gap changes little.
static func _run_on_curve(course: Course, max_speed: float, delta: float) -> void:
	var stride := max_speed * delta
	var travel := Vec.length(course.travel)
	var left := 1.0
	var e := course.gap()
	var distance := Vec.length(e)
	while left > 0.0:
		# A slower target cannot get away, and the gap closes at least as fast as this.
		if distance <= left * (stride - travel):
			course.stay_on_target(delta)
			return
		var share := left
		if travel > 0.0:
			share = maxf(distance / (32.0 * (stride + travel)), 1.0 / Course.MOST_SUBSTEPS)
			share = minf(share, left)
		var aim := course.gap(share)
		if distance > 2.0 * share * (stride + travel):
			var rate := course.gap_rate(e, course.travel, Vec.times(e, stride / distance))
			aim = Vec.plus(e, rate, 0.5 * share)
			if course.is_curved() and Vec.length(aim) > PI:
				aim = e
		course.move(Vec.limit_length(aim, share * stride), share)
		left -= share
		e = course.gap()
		distance = Vec.length(e)
	if distance > 1e-9 * stride:
		course.velocity = Vec.times(e, max_speed / distance)
	else:
		course.velocity = Vec.limit_length(Vec.times(course.travel, 1.0 / delta), max_speed)
