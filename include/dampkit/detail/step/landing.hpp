// A motion only nears its target. Landing ends it, so that a value comes to rest.
#pragma once

#include "../model/model.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

// A value does not land while any component is faster than omega times the distances in `lands`. This has a margin, and
// false means "not shown".
template <int N>
DAMPKIT_INLINE bool too_fast_to_land(const Vec<N>& v, double omega, double snap_distance, const Vec<N>& size) {
    constexpr Threshold<double> rounding{2 * rounding_distance.least, 2 * rounding_distance.per_size};
    for (int i = 0; i < N; ++i) {
        const double near_by = 2 * snap_distance + (rounding.least + rounding.per_size * std::fabs(size[i]));
        if (std::fabs(v[i]) > omega * near_by) return true;
    }
    return false;
}

// With v over omega. Components that are lost in rounding have arrived, and the model decides about the others.
template <class Settings, int N>
bool lands(const Settings& settings, Vec<N> e, Vec<N> v, const Vec<N>& size) {
    if (!Model<Settings>::pulls(settings)) return false;
    int arrived = 0;
    for (int i = 0; i < N; ++i) {
        if (greater(std::fabs(e[i]), std::fabs(v[i])) <= rounding_distance.at(std::fabs(size[i]))) {
            e[i] = v[i] = 0;
            ++arrived;
        }
    }
    return arrived == N || Model<Settings>::snaps(settings, e, v);
}

// After a step with the target still at g.
template <class Geometry, class Settings, class Point, class Vector>
void land(const Settings& settings, Point& x, Vector& v, const Point& g) {
    Vector size{};
    for (int i = 0; i < Geometry::freedom; ++i) size[i] = Geometry::relative ? 1 : g[i];
    const Vector speed = Model<Settings>::time_constant(settings) * v;
    // Only a gap that takes a logarithm costs more than the shortcut.
    if (Geometry::relative && too_fast_to_land(speed, 1, settings.snap_distance, size)) return;
    if (!lands(settings, Geometry::gap(x, g), speed, size)) return;
    if constexpr (Geometry::curved) {
        x = align(g, x);
    } else {
        x = g;
    }
    v = {};
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
