# Takes one type of Godot's into lists of 64-bit floats and back, and checks what it is given.
# A function that reads gives an empty list after a mistake, which it has reported.

const Angles = preload("angles.gd")
const Checks = preload("checks.gd")
const Geometry = preload("geometry.gd")
const Rotations = preload("rotations.gd")
const Scales = preload("scales.gd")
const Vec = preload("vec.gd")

const SIZES = {
	TYPE_FLOAT: 1,
	TYPE_VECTOR2: 2,
	TYPE_VECTOR3: 3,
	TYPE_VECTOR4: 4,
	TYPE_COLOR: 4,
	TYPE_QUATERNION: 4,
}
const LARGEST_32_BIT_FLOAT = 3.4028234663852886e38

var geometry := Geometry.new()
var type := TYPE_FLOAT
var velocity_type := TYPE_FLOAT

var _checks: Checks
var _start: Variant
var _is_refused := false


static func type_of(given: Variant) -> Variant.Type:
	return TYPE_FLOAT if given is int else typeof(given) as Variant.Type


func _init(start: Variant, space: Dampkit.Space, checks: Checks) -> void:
	_checks = checks
	_start = start
	if not SIZES.has(type_of(start)):
		var types := "a float, Vector2, Vector3, Vector4, Color or Quaternion"
		refuse("the value given to new() must be %s, not %s" % [types, type_string(typeof(start))])
		return
	type = type_of(start)
	velocity_type = TYPE_VECTOR3 if type == TYPE_QUATERNION else type
	if type == TYPE_QUATERNION and space in [Dampkit.Space.LINEAR, Dampkit.Space.ROTATION]:
		geometry = Rotations.new()
	elif type == TYPE_QUATERNION or space == Dampkit.Space.ROTATION:
		refuse("a Quaternion must have the space ROTATION, and no other type can")
	elif space == Dampkit.Space.DEGREES or space == Dampkit.Space.RADIANS:
		geometry = Angles.new(360.0 if space == Dampkit.Space.DEGREES else TAU)
	elif space == Dampkit.Space.SCALE:
		geometry = Scales.new()
	elif space != Dampkit.Space.LINEAR:
		refuse("the space given to new() must be one of Dampkit.Space, but is %d" % space)


# For an object that was made wrongly. From now on it takes nothing, and gives back its start.
func refuse(mistake: String) -> void:
	if not _is_refused:
		_checks.stop("new", mistake)
	_is_refused = true


func origin() -> PackedFloat64Array:
	return geometry.origin(SIZES[type])


func no_velocity() -> PackedFloat64Array:
	return Vec.filled(SIZES[velocity_type], 0.0)


# A target may turn out not to be finite. That is no mistake, and the caller ignores it.
func read_target(given: Variant, method: String) -> PackedFloat64Array:
	var point := _read(given, type, method)
	if geometry is Scales and Array(point).any(func(scale: float) -> bool: return scale <= 0.0):
		_checks.report("the scale given to %s() must be above 0" % method)
		return []
	return point if point.is_empty() else geometry.normalized(point)


func read_value(given: Variant, method: String) -> PackedFloat64Array:
	return _finite(read_target(given, method), method)


func read_velocity(given: Variant, method: String) -> PackedFloat64Array:
	return _finite(_read(given, velocity_type, method), method)


# A setting with one number for all components, or one for each. A wrong type is not reported.
func read_setting(given: Variant) -> PackedFloat64Array:
	if type_of(given) == TYPE_FLOAT:
		return Vec.filled(SIZES[type], given)
	return _components(given) if typeof(given) == type else PackedFloat64Array()


func write(point: PackedFloat64Array) -> Variant:
	return _start if _is_refused else _build(point, type)


func write_velocity(velocity: PackedFloat64Array) -> Variant:
	return _build(velocity, velocity_type)


func _read(given: Variant, wanted: Variant.Type, method: String) -> PackedFloat64Array:
	if _is_refused:
		return []
	if type_of(given) != wanted:
		var names := [method, type_string(wanted), type_string(typeof(given))]
		_checks.report("the value given to %s() must be a %s, not %s" % names)
		return []
	return _components(given)


func _finite(numbers: PackedFloat64Array, method: String) -> PackedFloat64Array:
	if Vec.all_finite(numbers):
		return numbers
	var is_quaternion := geometry is Rotations and numbers.size() == 4
	var rule := "finite, and not zero" if is_quaternion else "finite"
	_checks.report("the value given to %s() must be %s" % [method, rule])
	return []


func _components(given: Variant) -> PackedFloat64Array:
	if type_of(given) == TYPE_FLOAT:
		return [given]
	var numbers := Vec.filled(SIZES[typeof(given)], 0.0)
	for i in numbers.size():
		numbers[i] = given[i]
	return numbers


# A finite number stays finite in 32 bits.
func _build(numbers: PackedFloat64Array, wanted: Variant.Type) -> Variant:
	if wanted == TYPE_FLOAT:
		return numbers[0]
	var result: Variant = type_convert(null, wanted)
	for i in numbers.size():
		var limit := LARGEST_32_BIT_FLOAT if is_finite(numbers[i]) else INF
		result[i] = clampf(numbers[i], -limit, limit)
	return result
