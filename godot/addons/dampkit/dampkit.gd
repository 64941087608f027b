@abstract
class_name Dampkit
## Moves a value smoothly towards a target, the same at every frame rate.
##
## This class holds the constants that the others share. For a camera, add a [DampkitCamera2D] or
## a [DampkitFollow3D] to your scene. For any other value, keep one of these in your script:
## [br]- [DampkitSmoothDamp] eases in and out.
## [br]- [DampkitDamper] starts at full speed, as [method @GlobalScope.lerp] on every frame does.
## [br]- [DampkitSpring] can bounce.
## [br]- [DampkitFollower] has a dead zone, a leash and bounds.
## [br]- [DampkitNoiseFilter] steadies a tracker, a sensor or a pen.
## [br]- [DampkitSnapshots] and [DampkitPlaybackClock] show states that come over a network.

## What the numbers of a value mean, and so which way leads from one value to another.
enum Space {
	LINEAR, ## Plain numbers, positions and colors.
	DEGREES, ## Angles in degrees, which take the short way round.
	RADIANS, ## Angles in radians, which take the short way round.
	SCALE, ## Factors above 0, such as a zoom. From 1 to 2 takes as long as from 2 to 4.
	ROTATION, ## A [Quaternion], which has this space without being told.
}

## The callback in which a node follows its target. It must be the one in which the target moves.
enum Callback {
	PHYSICS, ## On each tick, for a body or a target moved in [method Node._physics_process].
	IDLE, ## On each frame, for a target moved in [method Node._process].
}

## No limit, for a speed, a distance or a bound. As a time, it means that nothing pulls.
const UNLIMITED = INF
## For [member DampkitFollower.fall_time]: use the smooth time.
const SAME_TIME = -INF
