@tool
class_name DampkitFollow3D
extends Node3D
## A [Node3D] that trails its target, the same at every frame rate.
##
## Add it to your scene beside the target, set [member target], and give it a [Camera3D] or a
## [SpringArm3D] as a child. Its position moves as a [DampkitFollower] does, along the world's axes.
## With [member follow_rotation], its rotation moves as a [DampkitSmoothDamp] does.

const _Trail = preload("internal/trail.gd")

## The node to follow. The first target puts this node in place at once, and it glides to any later
## one. Without a target it stays where it is.
@export var target: Node3D:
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
var smooth_time := Vector3(0.3, 0.3, 0.3):
	set(seconds):
		smooth_time = seconds
		_tune()

## If [code]true[/code], this node sets off gently. If [code]false[/code], it answers at once.
@export var ease_in := true:
	set(enabled):
		ease_in = enabled
		_tune()

## How far the target may stray either way along each axis before this node follows.
@export_custom(PROPERTY_HINT_RANGE, "0,10,0.01,or_greater,suffix:m")
var dead_zone := Vector3.ZERO:
	set(distance):
		dead_zone = distance
		_tune()

## This close to where it will rest behind a still target, this node lands.
@export_range(0.0, 0.1, 0.001, "or_greater", "suffix:m") var snap_distance := 0.0:
	set(distance):
		snap_distance = distance
		_tune()

@export_group("Fall")
## If [code]true[/code], this node uses [member fall_time] while it moves down.
@export_custom(PROPERTY_HINT_GROUP_ENABLE, "") var fall_time_enabled := false:
	set(enabled):
		fall_time_enabled = enabled
		_tune()

## The smooth time while this node moves down, in place of [member smooth_time]'s y.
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
@export_custom(PROPERTY_HINT_RANGE, "0,50,0.01,or_greater,suffix:m")
var max_distance := Vector3(5.0, 5.0, 5.0):
	set(distance):
		max_distance = distance
		_tune()

@export_group("Rotation")
## If [code]true[/code], this node also trails the target's rotation. If [code]false[/code], its
## rotation is yours to set, as for a camera that the player turns.
@export_custom(PROPERTY_HINT_GROUP_ENABLE, "") var follow_rotation := false

## The seconds by which the rotation trails a steadily turning target. 0 is instant.
@export_range(0.0, 2.0, 0.01, "or_greater", "suffix:s") var rotation_smooth_time := 0.3:
	set(seconds):
		rotation_smooth_time = seconds
		_tune()

var _trail := _Trail.new(self, Vector3.ZERO)
var _turn := DampkitSmoothDamp.new(Quaternion.IDENTITY)
var _is_turning := false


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


func _get_configuration_warnings() -> PackedStringArray:
	if is_instance_valid(target):
		return []
	return ["Set Target to the node that this one should follow."]


## Puts this node on its target now, at rest, also while the game is paused. Call it after you have
## moved the target, as for a respawn. It resets the physics interpolation of both.
func teleport() -> void:
	if not _trail.can_follow(target):
		return
	_trail.teleport(target, update_callback)
	_is_turning = follow_rotation and _has_rotation(target)
	if _is_turning:
		_turn.reset(_rotation_of(target))
		_set_world_rotation(_turn.value())
	target.reset_physics_interpolation()
	reset_physics_interpolation()


func _step(delta: float) -> void:
	if not _trail.can_follow(target):
		_trail.let_go()
	elif not _trail.has_started:
		teleport()
	else:
		_step_rotation(delta)
		_trail.step(target, update_callback, delta)


func _step_rotation(delta: float) -> void:
	var was_turning := _is_turning and not _trail.has_waited()
	_is_turning = follow_rotation and _has_rotation(target) and _has_rotation(self)
	if not _is_turning:
		return
	if not was_turning:
		_turn.reset(_rotation_of(self))
	var move := _turn.follow if was_turning and not _trail.is_new(target) else _turn.seek
	_set_world_rotation(move.call(_rotation_of(target), delta))


func _tune() -> void:
	_trail.checks.not_negative("rotation_smooth_time", rotation_smooth_time)
	_trail.tune()
	if _trail.checks.settings_are_valid():
		var down := fall_time if fall_time_enabled else smooth_time.y
		_trail.follower.smooth_time = smooth_time
		_trail.follower.fall_time = Vector3(smooth_time.x, down, smooth_time.z)
		_turn.smooth_time = rotation_smooth_time


# Through the local rotation, which leaves the scale as it is.
func _set_world_rotation(turn: Quaternion) -> void:
	var parent := get_parent_node_3d()
	quaternion = turn if parent == null else _rotation_of(parent).inverse() * turn


# A node that is scaled to nothing, as at the start of a spawn, has none.
static func _has_rotation(node: Node3D) -> bool:
	return absf(node.global_basis.determinant()) > 0.0


static func _rotation_of(node: Node3D) -> Quaternion:
	return node.global_basis.get_rotation_quaternion()
