// What a smoother holds between steps.
#pragma once

#include "../space/geometry.hpp"

namespace dampkit::detail {

// A rotation is `spinning_down` between a fast `steer` and rest; see spin_down.hpp.
enum class Mode { following, seeking, steering, spinning_down };

// Users save smoothers as bytes, so this layout and the numbers of the modes are fixed.
template <int Size, int Freedom>
struct State {
    Vec<Size> value;
    Vec<Size> target;
    Vec<Freedom> velocity;
    Vec<Freedom> last_input;  // the angle as it was given while seeking, the rate while steering, or the gap
    double mode_number;       // the Mode, plus 4 after an instant step

    Mode mode() const { return static_cast<Mode>(static_cast<int>(mode_number) & 3); }

    // The velocity is then only a report of how fast the value moved, and the next step starts from rest.
    bool after_instant_step() const { return mode_number >= 4; }

    void set_mode(Mode mode, bool instant) { mode_number = static_cast<int>(mode) + (instant ? 4 : 0); }
    void set_mode(Mode mode) { set_mode(mode, after_instant_step()); }

    // An angle that is given again stays on its side, even if the value has swung more than half a turn away. Any other
    // is taken on the turn of `nearest`.
    void seek_angle(const Vec<Size>& given, const Vec<Size>& nearest) {
        for (int i = 0; i < Size; ++i) {
            const bool again = mode() == Mode::seeking && given[i] == last_input[i];
            if (!again || target[i] == nearest[i]) target[i] = nearest[i];  // the second is for the sign of 0
        }
        last_input = given;
    }

    // Moves the value and the target together. Nothing changes after a programming error.
    template <class Geometry>
    void shift(Vec<Size> by) {
        if (!check_value<Geometry>(by)) return;
        const Vec<Size> x = Geometry::shift(value, by);
        const Vec<Size> g = Geometry::shift(target, by);
        if (!DAMPKIT_REQUIRE(is_finite(x) && is_finite(g), BAD_VALUE, "dampkit: the shifted value overflows")) return;
        value = Geometry::storable(x);
        target = Geometry::storable(g);
        velocity = flush(Geometry::shift_velocity(velocity, by));
        if (mode() == Mode::steering || mode() == Mode::spinning_down)
            last_input = flush(Geometry::shift_velocity(last_input, by));
        if constexpr (Geometry::wraps) {
            if (mode() == Mode::seeking) last_input = Geometry::storable(Geometry::shift(last_input, by));
        }
    }
};

}  // namespace dampkit::detail
