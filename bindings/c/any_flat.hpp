// A space that is chosen at run time, so that one copy of each smoother serves numbers, angles and scales.
#pragma once

#include "library.hpp"

namespace {

// A value of fewer components is padded with ones that stay at rest, which leaves the bits of the others as they are.
using Numbers = std::array<double, 4>;
using Number = std::array<double, 1>;

struct AnyFlat {};

// The library's axes have no state, so the choice is made for the thread, before each call.
struct AnyAxis {
    static inline thread_local int space = DAMPKIT_LINEAR;
    static inline thread_local bool of_floats = false;
    static inline thread_local bool is_scale = false;

    static void choose(int chosen, bool floats) {
        space = chosen;
        of_floats = floats;
        is_scale = chosen == DAMPKIT_SCALE;
    }

    // Each of these makes the library take the way that is right for all.
    static constexpr bool wraps = true;
    static constexpr bool relative = true;

    // A constant in the library's axes.
    static constexpr struct {
        operator double() const {
            if (space == DAMPKIT_DEGREES) return Degrees<double>::half_turn;
            if (space != DAMPKIT_RADIANS) return Line::half_turn;
            return of_floats ? Radians<float>::half_turn : Radians<double>::half_turn;
        }
    } half_turn{};

    static bool allows(double x) { return !is_scale || Ratio<double>::allows(x); }
    static double gap(double x, double g) { return is_scale ? Ratio<double>::gap(x, g) : Line::gap(x, g); }
    static double shift(double x, double by) { return is_scale ? Ratio<double>::shift(x, by) : Line::shift(x, by); }
    static double add(double x, double by) { return is_scale ? storable(Ratio<double>::add(x, by)) : Line::add(x, by); }

    static double storable(double x) {
        return !is_scale ? Line::storable(x) : of_floats ? Ratio<float>::storable(x) : Ratio<double>::storable(x);
    }

    static double unwrap(double g, double beside) {
        if (space == DAMPKIT_DEGREES) return Degrees<double>::unwrap(g, beside);
        if (space != DAMPKIT_RADIANS) return g;
        return of_floats ? Radians<float>::unwrap(g, beside) : Radians<double>::unwrap(g, beside);
    }

    // For angles.
    static double wrap(double x) {
        if (space == DAMPKIT_DEGREES) return of_floats ? Degrees<float>::wrap(x) : Degrees<double>::wrap(x);
        return of_floats ? Radians<float>::wrap(x) : Radians<double>::wrap(x);
    }

private:
    using Line = dampkit::detail::Line;
    template <class Scalar>
    using Ratio = dampkit::detail::Ratio<Scalar>;
    template <class Scalar>
    using Degrees = dampkit::detail::Circle<dampkit::Degrees, Scalar>;
    template <class Scalar>
    using Radians = dampkit::detail::Circle<dampkit::Radians, Scalar>;
};

template <int N>
struct AnyGeometry : dampkit::detail::Flat<N, AnyAxis> {
    // Hides the constant where the library asks at run time.
    static constexpr struct {
        operator bool() const { return AnyAxis::is_scale; }
    } relative{};

    static dampkit::detail::Vec<N> origin() {
        dampkit::detail::Vec<N> x{};
        for (int i = 0; i < N; ++i) x[i] = AnyAxis::is_scale ? 1 : 0;
        return x;
    }
};

namespace dampkit::detail {

template <>
[[maybe_unused]] inline constexpr bool can_be_single_number<Numbers, AnyFlat> = true;

template <>
[[maybe_unused]] auto choose_geometry<Numbers, AnyFlat>() {
    return TypeOf<AnyGeometry<4>>{};
}

template <>
[[maybe_unused]] auto choose_geometry<Number, AnyFlat>() {
    return TypeOf<AnyGeometry<1>>{};
}

}  // namespace dampkit::detail

}  // namespace
