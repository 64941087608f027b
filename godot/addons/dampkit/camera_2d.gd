@tool
class_name DampkitCamera2D
extends Camera2D
## A [Camera2D] that trails its target, the same at every frame rate.
##
## Add it to your scene and set [member target]. It moves as a [DampkitFollower] does, and eases up
## to the camera's own limits, for which it allows for [member Camera2D.zoom] and the window's size.
## Leave the camera's own position smoothing and drag margins off. Distances are in the world's
## pixels. The editor draws the dead zone in green and the leash in orange.

const _Trail = preload("internal/trail.gd")

## The node to follow. The first target puts this node in place at once, and it glides to any later
## one. Without a target it stays where it is.
@export var target: Node2D:
	set(node):
		target = node
		update_configuration_warnings()
		_trail.start()

## The callback in which [member target] moves. With the other one, the target shakes on screen.
## [constant Dampkit.IDLE] turns off the physics interpolation that the target inherits, for as
## long as it is followed.
@export var update_callback := Dampkit.Callback.PHYSICS

## The seconds by which this node trails a steadily moving target, along each axis. 0 is instant.
@export_custom(PROPERTY_HINT_RANGE, "0,2,0.01,or_greater,suffix:s")
var smooth_time := Vector2(0.3, 0.3):
	set(seconds):
		smooth_time = seconds
		_tune()

## If [code]true[/code], this node sets off gently. If [code]false[/code], it answers at once.
@export var ease_in := true:
	set(enabled):
		ease_in = enabled
		_tune()

## How far the target may stray either way along each axis before this node follows.
@export_custom(PROPERTY_HINT_RANGE, "0,500,1,or_greater,suffix:px")
var dead_zone := Vector2.ZERO:
	set(distance):
		dead_zone = distance
		_tune()

## This close to where it will rest behind a still target, this node lands.
@export_range(0.0, 10.0, 0.01, "or_greater", "suffix:px") var snap_distance := 0.0:
	set(distance):
		snap_distance = distance
		_tune()

@export_group("Fall")
## If [code]true[/code], this node uses [member fall_time] while it moves down.
@export_custom(PROPERTY_HINT_GROUP_ENABLE, "") var fall_time_enabled := false:
	set(enabled):
		fall_time_enabled = enabled
		_tune()

## The smooth time while this node moves down the screen, in place of [member smooth_time]'s y.
## A move in the quicker direction is also braked with the quicker time.
@export_range(0.0, 2.0, 0.01, "or_greater", "suffix:s") var fall_time := 0.15:
	set(seconds):
		fall_time = seconds
		_tune()

@export_group("Leash")
## If [code]true[/code], this node keeps within [member max_distance] of the target.
@export_custom(PROPERTY_HINT_GROUP_ENABLE, "") var max_distance_enabled := false:
	set(enabled):
		max_distance_enabled = enabled
		_tune()

## The furthest that the target gets from this node along each axis, however fast it moves.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,1,or_greater,suffix:px")
var max_distance := Vector2(300.0, 200.0):
	set(distance):
		max_distance = distance
		_tune()

var _trail := _Trail.new(self, Vector2.ZERO)


func _init() -> void:
	# Camera2D warns of the other one under physics interpolation. It scrolls whenever it is moved.
	process_callback = CAMERA2D_PROCESS_PHYSICS
	_tune()


# A notification reaches this script also when one that extends it has the same callbacks.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_READY:
			set_process(true)
			set_physics_process(true)
			_trail.start()
		NOTIFICATION_PHYSICS_PROCESS when update_callback == Dampkit.Callback.PHYSICS:
			_step(get_physics_process_delta_time())
		NOTIFICATION_PROCESS when update_callback == Dampkit.Callback.IDLE:
			_step(get_process_delta_time())
		NOTIFICATION_EXIT_TREE:
			_trail.let_go()
		NOTIFICATION_DRAW when Engine.is_editor_hint():
			_draw_zones()
		NOTIFICATION_TRANSFORM_CHANGED when Engine.is_editor_hint():
			queue_redraw()


func _validate_property(property: Dictionary) -> void:
	if property.name == "process_callback":  # update_callback takes its place
		property.usage = PROPERTY_USAGE_NONE


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := PackedStringArray()
	if not is_instance_valid(target):
		warnings.append("Set Target to the node that this camera should follow.")
	if position_smoothing_enabled or drag_horizontal_enabled or drag_vertical_enabled:
		warnings.append("Use Smooth Time and Dead Zone in place of Position Smoothing and Drag.")
	return warnings


## Puts the camera on its target now, at rest and inside its limits, also while the game is paused.
## Call it after you have moved the target, as for a respawn. It resets the physics interpolation
## of both.
func teleport() -> void:
	if _trail.can_follow(target):
		_set_bounds()
		_trail.teleport(target, update_callback)
		target.reset_physics_interpolation()
		reset_physics_interpolation()
		force_update_scroll()


func _step(delta: float) -> void:
	if not _trail.can_follow(target):
		_trail.let_go()
	elif not _trail.has_started:
		teleport()
	else:
		_set_bounds()
		_trail.step(target, update_callback, delta)


func _tune() -> void:
	_trail.tune()
	if _trail.checks.settings_are_valid():
		# A Follower falls when a number decreases, which on the screen is upwards.
		var down := fall_time if fall_time_enabled else smooth_time.y
		_trail.follower.smooth_time = Vector2(smooth_time.x, down)
		_trail.follower.fall_time = smooth_time
	queue_redraw()


# The limits hold the edges of the view, and the bounds hold the camera's position.
func _set_bounds() -> void:
	var viewport: Viewport = custom_viewport if custom_viewport is Viewport else get_viewport()
	var view := viewport.get_visible_rect().size / zoom
	var anchor := 0.5 * view if anchor_mode == ANCHOR_MODE_DRAG_CENTER else Vector2.ZERO
	if not ignore_rotation:
		anchor = anchor.rotated(global_rotation)
	var low := Vector2(limit_left, limit_top) + anchor
	var high := Vector2(limit_right, limit_bottom) - view + anchor
	_trail.follower.min = low if limit_enabled else -Vector2.INF
	_trail.follower.max = high if limit_enabled else Vector2.INF


# Both are along the world's axes, however the camera is turned or scaled.
func _draw_zones() -> void:
	draw_set_transform_matrix(global_transform.translated(-global_position).affine_inverse())
	if dead_zone != Vector2.ZERO:
		draw_rect(Rect2(-dead_zone, 2.0 * dead_zone), Color.LIME_GREEN, false)
	if max_distance_enabled:
		draw_rect(Rect2(-max_distance, 2.0 * max_distance), Color.ORANGE, false)
