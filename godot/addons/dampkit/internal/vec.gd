# Arithmetic on lists of 64-bit floats, since Godot's own vectors have only 32 bits.
# Godot passes these lists by reference, so the add-on never changes one that it has stored.


static func filled(size: int, number: float) -> PackedFloat64Array:
	var result := PackedFloat64Array()
	result.resize(size)
	result.fill(number)
	return result


# a + factor * b
static func plus(a: PackedFloat64Array, b: PackedFloat64Array, factor := 1.0) -> PackedFloat64Array:
	var result := a.duplicate()
	for i in a.size():
		result[i] += factor * b[i]
	return result


static func minus(a: PackedFloat64Array, b: PackedFloat64Array) -> PackedFloat64Array:
	return plus(a, b, -1.0)


static func times(a: PackedFloat64Array, factor: float) -> PackedFloat64Array:
	var result := a.duplicate()
	for i in a.size():
		result[i] *= factor
	return result


static func dot(a: PackedFloat64Array, b: PackedFloat64Array) -> float:
	var sum := 0.0
	for i in a.size():
		sum += a[i] * b[i]
	return sum


static func cross(a: PackedFloat64Array, b: PackedFloat64Array) -> PackedFloat64Array:
	return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]


static func length(a: PackedFloat64Array) -> float:
	return absf(a[0]) if a.size() == 1 else sqrt(dot(a, a))


static func limit_length(a: PackedFloat64Array, limit: float) -> PackedFloat64Array:
	var size := length(a)
	return a if size <= limit else times(a, limit / size)


static func is_zero(a: PackedFloat64Array) -> bool:
	return a.count(0.0) == a.size()


static func all_finite(a: PackedFloat64Array) -> bool:
	for number in a:
		if not is_finite(number):
			return false
	return true
