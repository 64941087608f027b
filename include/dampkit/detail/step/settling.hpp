// Whether, and when, a value stays near a held target for good.
#pragma once

#include "first_instant.hpp"
#include "modes.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

// The first instant from which `is_settled(state, tolerance)` holds for a state that `advance` moves on, with a first
// step of `span`. It is late by the error of the steps, so never early.
template <class Geometry, class State, class Advance, class IsSettled>
double time_until(const State& state, double tolerance, double span, bool integrated, const Advance& advance,
                  const IsSettled& is_settled) {
    if (is_settled(state, tolerance)) return 0;
    const Instant<State> at = first_instant(state, clamp(span, 1e-9, most_moderate), unlimited, 40, advance,
                                            [&](const State& s) { return is_settled(s, tolerance); });
    if (at.time == 0 || at.time >= unlimited) return at.time;
    const double time = at.time + at.width;
    double late_by = integrated ? 1e-3 : 1e-10;
    // A motion that spends its last stretch among rounding errors ends at an instant that depends on the frames.
    constexpr double last_stretch = 0.02;
    const double noise = 1e3 * rounding_distance.at(Geometry::relative ? 1 : largest(at.after.value));
    if (tolerance < noise) {
        State sooner = state;
        advance(sooner, (1 - last_stretch) * time);
        if (is_settled(sooner, noise)) late_by = last_stretch;
    }
    return lesser(time * (1 + late_by), unlimited);
}

// For valid settings.
template <class Geometry, class Settings, class State>
bool is_settled(const Settings& settings, State s, double tolerance) {
    using M = Model<Settings>;
    using Vector = typename Geometry::Tangent;
    if constexpr (M::by_axis) {
        return M::template peak_of_axes<Geometry>(settings, s.value, s.target, s.memory) <= tolerance;
    } else {
        if constexpr (M::steers) {
            if (s.mode() == Mode::steering) Modes<Geometry, Settings>::stop_steering(settings, s);
        }
        const Vector e = Modes<Geometry, Settings>::gap(s);
        const Vector v = s.after_instant_step() ? Vector{} : s.velocity;
        if (M::pulls(settings)) return M::peak(settings, e, v, s.memory) <= tolerance;
        return M::coasting_velocity(settings, v) == Vector{} && length(e) <= tolerance;
    }
}

// Exact wherever the model's peak is.
template <class Geometry, class Settings, class State>
double time_to_settle(const Settings& settings, const State& state, double tolerance) {
    using M = Model<Settings>;
    if (!M::valid(settings)) return unlimited;
    const auto settled = [&](const State& s, double within) { return is_settled<Geometry>(settings, s, within); };
    bool fades = false;
    bool integrated = false;
    if constexpr (M::by_axis) {
        fades = M::fades(settings, state.memory);
        integrated = M::integrates(settings, state.memory);
    } else {
        fades = M::pulls(settings) && M::fades(settings);
        integrated = Geometry::curved || (Geometry::freedom > 1 && M::integrates(settings));
    }
    if (!fades) return settled(state, tolerance) ? 0 : unlimited;
    const auto advance = [&](State& s, double dt) { Modes<Geometry, Settings>::update(settings, s, dt); };
    return time_until<Geometry>(state, tolerance, M::time_constant(settings), integrated, advance, settled);
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
