extends Control
# Shows one world twice: through dampkit's camera on the left, and Godot's smoothing on the right.

const RATES: Array[int] = [15, 30, 60, 240]

@export_file("*.tscn") var other_demo: String
@export var keys: String
@export var player: Node
@export var our_camera: Node
@export var their_camera: Node


func _ready() -> void:
	_set_rate(Engine.physics_ticks_per_second)
	if their_camera is Camera2D:
		%TheirView.world_2d = %OurView.world_2d
		their_camera.custom_viewport = %TheirView
		their_camera.enabled = true


func _process(_delta: float) -> void:
	var theirs := "Camera2D's smoothing" if their_camera is Camera2D else "lerp(target, 5 * delta)"
	%OurLabel.text = "%s\ntrails by %s" % [our_camera.name, _trail_of(our_camera)]
	%TheirLabel.text = "%s\ntrails by %s" % [theirs, _trail_of(their_camera)]


func _input(event: InputEvent) -> void:
	if event is not InputEventKey or not event.is_pressed() or event.is_echo():
		return
	match event.keycode:
		KEY_F:
			_set_rate(RATES[(RATES.find(Engine.max_fps) + 1) % RATES.size()])
		KEY_TAB:
			get_tree().change_scene_to_file.call_deferred(other_demo)


# Everything here moves on the physics ticks, so there is one tick for each frame.
func _set_rate(rate: int) -> void:
	Engine.max_fps = rate
	Engine.physics_ticks_per_second = rate
	%Help.text = "F: frame rate (%d fps)      Tab: other demo      %s" % [rate, keys]


func _trail_of(camera: Node) -> String:
	if camera is Camera2D:
		return "%.1f px" % absf(player.global_position.x - camera.get_screen_center_position().x)
	return "%.2f m" % player.global_position.distance_to(camera.global_position)
