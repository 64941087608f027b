// The instant at which one regime of a motion ends.
#pragma once

#include "number.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

struct Sample {
    double value, slope;
};

// Where `sample` rises through zero, given that it is not above zero at `low` and is at `high`. Newton's method from
// the high end, which matters where `low` is a root too; bisection whenever Newton leaves the bracket.
template <class Function>
double find_root(const Function& sample, double low, double high) {
    double at = high;
    for (int round = 0; round < 100; ++round) {
        const Sample f = sample(at);
        if (f.value == 0) break;
        (f.value > 0 ? high : low) = at;
        double next = f.slope > 0 ? at - f.value / f.slope : low;
        if (f.slope > 0 && std::fabs(next - at) <= 1e-13 * at) return clamp(next, low, high);
        if (!(next > low && next < high)) next = 0.5 * (low + high);
        if (high - low <= 1e-13 * high) return next;
        at = next;
    }
    return at;
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
