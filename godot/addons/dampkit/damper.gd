class_name DampkitDamper
extends DampkitSmoother
## Closes a share of the gap each second: a [method @GlobalScope.lerp] that is right at any rate.
##
## It starts at full speed and never passes its target. See [DampkitSmoother] for its methods.
## [codeblock]
## @onready var fade := DampkitDamper.new(modulate)
##
## func _process(delta: float) -> void:
##     modulate = fade.seek(Color.RED, delta)
## [/codeblock]

## The seconds by which the value trails a steadily moving target. A jump is 63% done after this
## long, and 0 is instant.
var smooth_time := 0.3:
	set(seconds):
		smooth_time = seconds
		_checks.not_negative("smooth_time", seconds)

## This close to a still target the value stops slowing down, and it arrives a smooth time later.
## With 0 it lands only when the rest is lost in rounding.
var snap_distance := 0.0:
	set(distance):
		snap_distance = distance
		_checks.not_negative("snap_distance", distance)


func _step(from: PackedFloat64Array, delta: float) -> void:
	if smooth_time >= _Numbers.UNLIMITED:
		_stop()
		return
	var course := _new_course(from)
	if _Numbers.counts_as_zero(smooth_time, delta):
		course.stay_on_target(delta)
		_take(course, false)
	else:
		_Landing.damp(course, smooth_time, snap_distance, delta)
		_take(course)
	if from == _target:
		_land(smooth_time, _Response.CRITICAL, 0.0)
