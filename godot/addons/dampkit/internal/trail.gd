# What the two nodes share: how they start, change targets, and keep the target still on screen.
# The node and its target are both a Node2D or both a Node3D. A target may have been freed, and is
# then of no type.

const Checks = preload("checks.gd")

# Later than the nodes that a game moves, which have 0 unless it says otherwise.
const PRIORITY = 1000

var checks := Checks.new()
var follower: DampkitFollower
var has_started := false

var _node: Node
var _target: Node  # of the last step
var _is_trailing := false
var _has_stopped_interpolation := false  # of the target


func _init(node: Node, origin: Variant) -> void:
	_node = node
	# A scene sets these before it attaches the script.
	if node.process_priority == 0:
		node.process_priority = PRIORITY
	if node.process_physics_priority == 0:
		node.process_physics_priority = PRIORITY
	follower = DampkitFollower.new(origin)


# Checks the settings that both nodes export, and hands those that they treat alike to the follower.
func tune() -> void:
	for setting: String in ["smooth_time", "dead_zone", "max_distance"]:
		var given: Variant = _node.get(setting)
		checks.setting(setting, given, given == given.abs(), "0 or more")  # NaN equals nothing
	checks.not_negative("fall_time", _node.fall_time)
	checks.not_negative("snap_distance", _node.snap_distance)
	if checks.settings_are_valid():
		follower.dead_zone = _node.dead_zone
		follower.max_distance = _node.max_distance if _node.max_distance_enabled else INF
		follower.ease_in = _node.ease_in
		follower.snap_distance = _node.snap_distance


func can_follow(target: Variant) -> bool:
	if Engine.is_editor_hint() or not _node.is_inside_tree() or not checks.settings_are_valid():
		return false
	return is_instance_valid(target) and target.is_inside_tree()


# Teleports the node now, and again once a parent's _ready has had the chance to place the target.
func start() -> void:
	if not has_started and _node.is_node_ready() and not Engine.is_editor_hint():
		_node.teleport()
		_node.teleport.call_deferred()


func teleport(target: Node, callback: Dampkit.Callback) -> void:
	_turn_to(target, callback)
	has_started = true
	follower.reset(target.global_position)
	_node.global_position = follower.finish()


# Whether the last step had no target. The node may have been moved since.
func has_waited() -> bool:
	return not _is_trailing


func is_new(target: Node) -> bool:
	return not is_instance_valid(_target) or target != _target


func step(target: Node, callback: Dampkit.Callback, delta: float) -> void:
	if has_waited():
		follower.reset(_node.global_position)
	var move := follower.seek if is_new(target) else follower.follow
	_turn_to(target, callback)
	_node.global_position = move.call(target.global_position, delta)


func let_go() -> void:
	if _has_stopped_interpolation and is_instance_valid(_target):
		_target.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_INHERIT
	_has_stopped_interpolation = false
	_is_trailing = false
	_target = null


func _turn_to(target: Node, callback: Dampkit.Callback) -> void:
	if is_new(target) or callback == Dampkit.Callback.PHYSICS:
		let_go()
	_target = target
	_is_trailing = true
	if not _node.get_tree().physics_interpolation:
		return
	# Interpolation makes a target shake that moves between the ticks.
	var inherits := target.physics_interpolation_mode == Node.PHYSICS_INTERPOLATION_MODE_INHERIT
	if callback == Dampkit.Callback.IDLE and inherits and target.is_physics_interpolated():
		target.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
		_has_stopped_interpolation = true
	# So does a camera that is interpolated when the target is not, or the other way round.
	if target.is_physics_interpolated() and not _node.is_physics_interpolated():
		_node.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_ON
	elif _node.is_physics_interpolated() and not target.is_physics_interpolated():
		_node.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
