# The ranges that the model gives to times and distances, and a root finder.

# A setting of this size or more is unlimited.
const UNLIMITED = 1e30


static func time_passes(delta: float) -> bool:
	return delta > 0.0 and delta < INF


# Within this range no product or quotient of times overflows.
static func clamp_time(delta: float) -> float:
	return clampf(delta, 1e-60, 1e60)


static func counts_as_zero(smooth_time: float, delta: float) -> bool:
	return smooth_time <= 1e-9 * delta


# Where a function rises through zero, given that it is not above zero at `low` and is at `high`.
# `sample` gives its value and its slope. This is Newton's method from the high end, since `low`
# may be a root too, with bisection whenever Newton leaves the bracket.
static func find_root(sample: Callable, low: float, high: float) -> float:
	var at := high
	for _round in 100:
		var found: PackedFloat64Array = sample.call(at)
		if found[0] == 0.0:
			break
		if found[0] > 0.0:
			high = at
		else:
			low = at
		var next := at - found[0] / found[1] if found[1] > 0.0 else low
		if found[1] > 0.0 and absf(next - at) <= 1e-13 * at:
			return clampf(next, low, high)
		at = next if next > low and next < high else 0.5 * (low + high)
		if high - low <= 1e-13 * high:
			break
	return at
