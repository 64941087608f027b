extends Node3D
# The usual way to smooth a 3D camera in Godot, whose lag depends on the frame rate.

const SPEED = 5.0

@export var target: Node3D


func _physics_process(delta: float) -> void:
	global_transform = global_transform.interpolate_with(target.global_transform, SPEED * delta)
