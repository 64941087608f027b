// What hides a jump in a source: a displacement that fades as a SmoothDamp does.
#pragma once

#include "../model/smooth_damp.hpp"
#include "../step/modes.hpp"

namespace dampkit::detail {

template <class Geometry>
struct Offset {
    using Point = typename Geometry::Point;
    using Fade = Modes<Geometry, SmoothDampSettings>;

    Point value = Geometry::origin();  // a difference, a factor, or the rotation that pre-multiplies the source
    typename Geometry::Tangent velocity{};

    typename Fade::State as_state() const {
        auto state = Fade::at_rest(Geometry::origin());
        state.value = value;
        state.velocity = velocity;
        return state;
    }

    void fade(double smooth_time, double dt) {
        const SmoothDampSettings settings{{}, smooth_time};
        auto state = as_state();
        if (!Fade::template try_update<double>(settings, state, dt)) Fade::update(settings, state, dt);
        value = state.value;
        velocity = state.velocity;
    }

    Point applied_to(const Point& source) const {
        const Point shown = Geometry::shift(source, value);
        return is_finite(shown) ? Geometry::storable(shown) : source;
    }

    // The value that shows the same for the new source as this does for the old. It may have overflowed.
    Point after_cut(const Point& old_source, const Point& new_source) const {
        if constexpr (Geometry::curved) {
            return Geometry::shift(compose(old_source, inverse(new_source)), value);
        } else {
            return Geometry::unwrap(Geometry::add(value, Geometry::gap(new_source, old_source)), Geometry::origin());
        }
    }
};

}  // namespace dampkit::detail
