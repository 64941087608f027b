# What a first-order lag does in `a` of its time constants.

# Below this, series take the place of formulas that would cancel.
const SHORT = 0.5

var left: float  # exp(-a): the share of a gap that it leaves
var gone: float  # 1 - left
var mean: float  # gone / a: the share of the target's travel that it leaves
var ramp: float  # 1 - mean


func _init(a: float) -> void:
	left = exp(-a) if a < 100.0 else 0.0  # so that a long motion comes to an end
	if a < SHORT:
		# ramp = a/2! - a^2/3! + a^3/4! - ...
		for k in range(14, 1, -1):
			ramp = a / k * (1.0 - ramp)
		mean = 1.0 - ramp
		gone = a * mean
	else:
		gone = 1.0 - left
		mean = gone / a
		ramp = 1.0 - mean
