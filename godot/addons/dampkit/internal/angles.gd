extends "geometry.gd"
# Degrees and radians. They are linear once a target has been unwrapped.

var turn: float
# Godot keeps rotations in 32 bits, where pi is a little larger and still means half a turn.
var half_turn: float


func _init(full_turn: float) -> void:
	turn = full_turn
	half_turn = PackedFloat32Array([0.5 * turn])[0]


func unwrapped(point: PackedFloat64Array, beside: PackedFloat64Array) -> PackedFloat64Array:
	var result := point.duplicate()
	for i in point.size():
		result[i] = nearest(point[i], beside[i])
	return result


# Exactly half a turn keeps the sign of the difference.
func nearest(angle: float, beside: float) -> float:
	var difference := angle - beside
	var rest := fmod(difference, turn)
	if absf(rest) > half_turn:
		rest -= signf(rest) * turn
	if absf(difference) >= 1e12:
		return beside + rest
	# Adding whole turns to the angle, and not the rest to `beside`, keeps a held target still.
	return angle - turn * roundf((difference - rest) / turn)


func wrapped(point: PackedFloat64Array) -> PackedFloat64Array:
	var result := point.duplicate()
	for i in point.size():
		var angle := nearest(point[i], 0.0)
		result[i] = angle if absf(angle) < 0.5 * turn else 0.5 * turn
	return result
