extends "geometry.gd"
# Unit quaternions, in the order x y z w. A gap or a velocity is a rotation vector in the world's
# frame: the axis times the angle in radians.


# b, then a.
static func compose(a: PackedFloat64Array, b: PackedFloat64Array) -> PackedFloat64Array:
	return [
		(a[3] * b[0] + a[0] * b[3]) + (a[1] * b[2] - a[2] * b[1]),
		(a[3] * b[1] + a[1] * b[3]) + (a[2] * b[0] - a[0] * b[2]),
		(a[3] * b[2] + a[2] * b[3]) + (a[0] * b[1] - a[1] * b[0]),
		(a[3] * b[3] - a[0] * b[0]) - (a[1] * b[1] + a[2] * b[2]),
	]


static func inverse(q: PackedFloat64Array) -> PackedFloat64Array:
	return [-q[0], -q[1], -q[2], q[3]]


func origin(_size: int) -> PackedFloat64Array:
	return [0.0, 0.0, 0.0, 1.0]


func normalized(point: PackedFloat64Array) -> PackedFloat64Array:
	return Vec.times(point, 1.0 / Vec.length(point))


# The shortest arc. At exactly half a turn its first component that is not 0 is positive, so that
# q and -q agree.
func gap(from: PackedFloat64Array, to: PackedFloat64Array) -> PackedFloat64Array:
	var q := compose(to, inverse(from))
	var axis := q.slice(0, 3)
	var sine := Vec.length(axis)
	if sine == 0.0:
		return axis
	var side := q[3]
	for component in axis:
		if side == 0.0:
			side = component
	return Vec.times(axis, 2.0 * signf(side) * atan2(sine, absf(q[3])) / sine)


func moved(point: PackedFloat64Array, displacement: PackedFloat64Array) -> PackedFloat64Array:
	var angle := Vec.length(displacement)
	if angle == 0.0 or not is_finite(angle):
		return point
	var turn := Vec.times(displacement, sin(0.5 * angle) / angle)
	turn.append(cos(0.5 * angle))
	return shifted(point, turn)


func shifted(point: PackedFloat64Array, change: PackedFloat64Array) -> PackedFloat64Array:
	return normalized(compose(change, point))


func shifted_velocity(v: PackedFloat64Array, change: PackedFloat64Array) -> PackedFloat64Array:
	return compose(compose(change, [v[0], v[1], v[2], 0.0]), inverse(change)).slice(0, 3)


func unwrapped(point: PackedFloat64Array, beside: PackedFloat64Array) -> PackedFloat64Array:
	return Vec.times(point, -1.0) if Vec.dot(point, beside) < 0.0 else point


func rounding(_component: float) -> float:
	return super(1.0)
