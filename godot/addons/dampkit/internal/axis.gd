# One component of a Follower: its settings for one step, and its state.
#
# Four edges go with the target, each cut to the bounds. The two of the dead zone pull. A floor and
# a ceiling push: they are the leash, or in a direction that is instant the dead zone itself.

# Stands for a bound that is not set, and for a time that never pulls.
const NO_BOUND = 1e300
# Stands for a dead zone or a leash without end. A place plus this is still inside NO_BOUND.
const NO_DISTANCE = 1e290

var rise_time: float
var fall_time: float
var zone: float
var leash: float
var low_bound: float
var high_bound: float
var eases_in: bool

var x: float
var v: float  # that of the equation, which a push leaves alone
var rate: float  # of x


func edge(target: float, offset: float) -> float:
	return clampf(target + offset, low_bound, high_bound)


func floor_offset() -> float:
	return -leash if rise_time > 0.0 else -minf(zone, leash)


func ceiling_offset() -> float:
	return leash if fall_time > 0.0 else minf(zone, leash)


# Where a value is pulled to.
func goal(place: float, target: float) -> float:
	return clampf(place, edge(target, -zone), edge(target, zone))


# Where a value is pushed to.
func confined(place: float, target: float) -> float:
	return clampf(place, edge(target, floor_offset()), edge(target, ceiling_offset()))


# Omega, or lambda, for a pull and a velocity with these signs. The shorter time brakes.
func omega(pull: float, speed: float) -> float:
	var up := rise_time if rise_time > 0.0 and (pull > 0.0 or speed > 0.0) else NO_BOUND
	var down := fall_time if fall_time > 0.0 and (pull < 0.0 or speed < 0.0) else NO_BOUND
	var time := minf(up, down)
	return (2.0 if eases_in else 1.0) / time if time < NO_BOUND else 0.0


func longest_time() -> float:
	var rise := rise_time if rise_time < NO_BOUND else 0.0
	return maxf(rise, fall_time if fall_time < NO_BOUND else 0.0)


func put(place: float, speed: float) -> void:
	x = place
	v = speed
	rate = speed


# The pushes of a target or a bound that has jumped.
func take_jump(target: float) -> void:
	var leashed := clampf(x, edge(target, -leash), edge(target, leash))
	x = confined(leashed, target)
	if x != leashed:
		v = 0.0
