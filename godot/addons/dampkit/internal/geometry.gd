# The linear space, and the members of every space. A geometry takes gaps and adds displacements,
# and knows nothing of time. Its points and vectors are lists of 64-bit floats.

const Vec = preload("vec.gd")


func origin(size: int) -> PackedFloat64Array:
	return Vec.filled(size, 0.0)


# A point from the caller in the form that is stored. It is not finite if it cannot be used.
func normalized(point: PackedFloat64Array) -> PackedFloat64Array:
	return point


func gap(from: PackedFloat64Array, to: PackedFloat64Array) -> PackedFloat64Array:
	return Vec.minus(to, from)


func moved(point: PackedFloat64Array, displacement: PackedFloat64Array) -> PackedFloat64Array:
	return Vec.plus(point, displacement)


func shifted(point: PackedFloat64Array, change: PackedFloat64Array) -> PackedFloat64Array:
	return Vec.plus(point, change)


func shifted_velocity(v: PackedFloat64Array, _change: PackedFloat64Array) -> PackedFloat64Array:
	return v


# Of the points that mean the same, the one nearest to another.
func unwrapped(point: PackedFloat64Array, _beside: PackedFloat64Array) -> PackedFloat64Array:
	return point


# The distance that is lost in the rounding of one component.
func rounding(component: float) -> float:
	return maxf(1e-30, 1e-11 * absf(component))


func is_lost_in_rounding(distance: PackedFloat64Array, point: PackedFloat64Array) -> bool:
	for i in distance.size():
		if absf(distance[i]) > rounding(point[i]):
			return false
	return true
