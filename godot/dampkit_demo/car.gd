extends Node3D
# Drives by itself, and turns back at the edge of the field.

const SPEED = 15.0
const TURN_RATE = 1.8
const FIELD_RADIUS = 90.0

var _speed := DampkitSmoothDamp.new(0.0)
var _steering := DampkitSmoothDamp.new(0.0)


func _physics_process(delta: float) -> void:
	var turn := Input.get_axis("ui_right", "ui_left")
	if position.length() > FIELD_RADIUS and position.dot(-basis.z) > -0.8 * position.length():
		turn = 1.0
	rotation.y += _steering.seek(turn * TURN_RATE, delta) * delta
	var speed: float = _speed.seek(0.0 if Input.is_action_pressed("ui_down") else SPEED, delta)
	position -= basis.z * speed * delta
