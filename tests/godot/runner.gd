extends Node
# Moves its parent, a Node2D or a Node3D, at a steady speed in one of the two callbacks.

var velocity: Variant
var callback: Dampkit.Callback

var _before_tick: Variant


func _init(speed: Variant, moves_in := Dampkit.Callback.PHYSICS) -> void:
	velocity = speed
	callback = moves_in


func _physics_process(delta: float) -> void:
	_before_tick = get_parent().position
	if callback == Dampkit.Callback.PHYSICS:
		get_parent().position += velocity * delta


func _process(delta: float) -> void:
	if callback == Dampkit.Callback.IDLE:
		get_parent().position += velocity * delta


# Where a Node2D is on the screen, measured from the middle. Godot does not tell where it draws
# one that is interpolated.
func on_screen() -> Vector2:
	var drawn: Vector2 = get_parent().position
	if get_parent().is_physics_interpolated_and_enabled():
		drawn = _before_tick.lerp(drawn, Engine.get_physics_interpolation_fraction())
	return get_viewport().canvas_transform * drawn - 0.5 * get_viewport().get_visible_rect().size
