# The closed form of one step of a linear motion, as weights of the gap e, the velocity v and the
# target's travel. docs/model.md derives them under "Closed forms".

const Decay = preload("decay.gd")
const Vec = preload("vec.gd")

# In place of a damping ratio, for the motion x' = rate * e.
const FIRST_ORDER = -1.0
const CRITICAL = 1.0

var move_gap: float
var move_velocity: float
var move_travel: float
var speed_gap: float
var speed_velocity: float
var speed_travel: float
# Further weights of the travel, from a spring's lead.
var move_lead: float
var speed_lead: float


# v' = rate^2 * e + 2 * zeta * rate * (lead * u - v), where u is the target's velocity.
func _init(rate: float, zeta: float, delta: float, lead := 0.0) -> void:
	var a := rate * delta
	if zeta == FIRST_ORDER:
		var decay := Decay.new(a)
		move_gap = decay.gone
		move_travel = decay.ramp
		speed_gap = rate * decay.left
		speed_travel = rate * decay.mean
		return
	var swing := _swing(a, zeta)
	move_gap = a * swing[2]
	move_velocity = delta * swing[0]
	move_travel = swing[3]
	speed_gap = rate * a * swing[0]
	speed_velocity = swing[1]
	speed_travel = rate * swing[2]
	move_lead = 2.0 * zeta * lead * swing[2]
	speed_lead = 2.0 * zeta * lead * rate * swing[0]


# How far one component moves.
func move(e: float, v: float, travel: float) -> float:
	return move_gap * e + move_velocity * v + (move_travel + move_lead) * travel


# Its velocity at the end.
func speed(e: float, v: float, travel: float) -> float:
	return speed_gap * e + speed_velocity * v + (speed_travel + speed_lead) * travel


# With s the answer of s'' + 2 * zeta * s' + s = 0 to a kick of 1, these are s / a, s', the
# integral of s over a, and its second integral over a.
static func _swing(a: float, zeta: float) -> PackedFloat64Array:
	if zeta < 1.0:
		return _short_swing(a, zeta) if a < Decay.SHORT else _ringing_swing(a, zeta)
	if zeta > 1.0:
		return _short_swing(a, zeta) if 2.0 * zeta * a < Decay.SHORT else _creeping_swing(a, zeta)
	var decay := Decay.new(a)
	var first := decay.gone - decay.ramp if a < Decay.SHORT else decay.mean - decay.left
	return [decay.left, (1.0 - a) * decay.left, first, decay.gone - 2.0 * first]


# The Taylor series of s, whose equation gives each term from the two before.
static func _short_swing(a: float, zeta: float) -> PackedFloat64Array:
	var sums := Vec.filled(4, 0.0)
	var before := 0.0
	var term := 1.0  # of s / a
	for k in range(1, 18):
		sums[0] += term
		sums[1] += term * k
		sums[2] += term * a / (k + 1)
		sums[3] += term * a * a / ((k + 1) * (k + 2))
		var next := -a * (2.0 * zeta * k * term + a * before) / (k * (k + 1))
		before = term
		term = next
	return sums


static func _ringing_swing(a: float, zeta: float) -> PackedFloat64Array:
	var beta := sqrt((1.0 - zeta) * (1.0 + zeta))
	var envelope := exp(-zeta * a)
	var s := envelope * sin(beta * a) / beta
	var slope := envelope * cos(beta * a) - zeta * s
	var closed := 1.0 - slope - 2.0 * zeta * s
	return [s / a, slope, closed / a, 1.0 - (s + 2.0 * zeta * closed) / a]


# Two decays. Written through the slow one and their difference, nothing cancels.
static func _creeping_swing(a: float, zeta: float) -> PackedFloat64Array:
	var beta := sqrt((zeta - 1.0) * (zeta + 1.0))
	var slow_rate := 1.0 / (zeta + beta)
	var slow := Decay.new(slow_rate * a)
	var apart := Decay.new(2.0 * beta * a)
	var kick := slow.left * apart.mean
	var first := slow_rate * (slow.mean - kick)
	var slope := slow.left * apart.left - slow_rate * a * kick
	return [kick, slope, first, slow.ramp - slow_rate * first]
