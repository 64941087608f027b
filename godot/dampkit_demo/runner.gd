extends CharacterBody2D
# Runs from wall to wall until the player takes over.

const SPEED = 300.0
const JUMP_SPEED = 720.0
const GRAVITY = 1700.0

var _is_played := false
var _direction := 1.0


func _physics_process(delta: float) -> void:
	var input := Input.get_axis("ui_left", "ui_right")
	_is_played = _is_played or input != 0.0
	if _is_played:
		_direction = input
	elif is_on_wall():
		_direction = signf(get_wall_normal().x)
	if Input.is_action_just_pressed("ui_accept") and is_on_floor():
		velocity.y = -JUMP_SPEED
	# Half of the gravity before the move and half after it make a jump as high at every rate.
	velocity = Vector2(_direction * SPEED, velocity.y + 0.5 * GRAVITY * delta)
	move_and_slide()
	velocity.y += 0.5 * GRAVITY * delta
