extends "geometry.gd"
# Factors above 0, which move as their logarithms do.

# The least that a 32-bit float holds in full, so that no result is rounded to 0.
const LEAST = 1.1754943508222875e-38
const MOST = 1.7976931348623157e308


func origin(size: int) -> PackedFloat64Array:
	return Vec.filled(size, 1.0)


func normalized(point: PackedFloat64Array) -> PackedFloat64Array:
	var result := point.duplicate()
	for i in point.size():
		if point[i] < LEAST:
			result[i] = LEAST
	return result


func gap(from: PackedFloat64Array, to: PackedFloat64Array) -> PackedFloat64Array:
	var result := to.duplicate()
	for i in to.size():
		result[i] = log(to[i]) - log(from[i])
	return result


func moved(point: PackedFloat64Array, displacement: PackedFloat64Array) -> PackedFloat64Array:
	var result := point.duplicate()
	for i in point.size():
		result[i] = clampf(point[i] * exp(displacement[i]), LEAST, MOST)
	return result


func shifted(point: PackedFloat64Array, change: PackedFloat64Array) -> PackedFloat64Array:
	var result := point.duplicate()
	for i in point.size():
		result[i] *= change[i]
	return normalized(result)


func rounding(_component: float) -> float:
	return super(1.0)
