// The spaces at work. A geometry takes gaps and adds displacements, and knows nothing of time.
#pragma once

#include <type_traits>

#include "../../spaces.hpp"
#include "../math/quaternion.hpp"

namespace dampkit::detail {

// What an input turned out to be. `unusable` is ignored; `wrong` is a programming error that has been reported.
enum class Input { good, unusable, wrong };

inline namespace DAMPKIT_ISA {

// A threshold that grows with the size of the target, as its rounding does.
template <class Real>
struct Threshold {
    Real least, per_size;

    DAMPKIT_INLINE Real at(Real size) const { return greater(least, per_size * size); }
};

// The gap that is lost in the rounding of one component of the target.
inline constexpr Threshold<double> rounding_distance{1e-30, 1e-11};

// What one component does on the number line.
struct Line {
    static constexpr double origin = 0;
    static constexpr bool wraps = false;
    static constexpr double half_turn = 0;
    static constexpr bool relative = false;  // whether a gap is a ratio, whose rounding does not grow with the value

    static bool allows(double /*x*/) { return true; }
    static double storable(double x) { return flush(x); }
    static double gap(double x, double g) { return g - x; }
    static double add(double x, double displacement) { return x + displacement; }
    static double shift(double x, double by) { return x + by; }
    static double unwrap(double g, double /*beside*/) { return g; }
};

template <class Unit, class Scalar>
struct Circle : Line {
    static constexpr bool wraps = true;
    static constexpr double turn = std::is_same_v<Unit, Degrees> ? 360 : 2 * pi;
    // pi as a float is a little more than pi, and still means half a turn.
    static constexpr double half_turn = static_cast<double>(static_cast<Scalar>(turn / 2));

    // g plus the whole turns that bring it nearest to `beside`. At half a turn, the way of the raw difference.
    static double unwrap(double g, double beside) {
        const double raw = g - beside;
        if (std::fabs(raw) <= half_turn) return g;
        if (!is_finite(raw)) return beside;
        double rest = std::fmod(raw, turn);
        if (std::fabs(rest) > half_turn) rest -= raw < 0 ? -turn : turn;
        // Adding whole turns to g, rather than the rest to `beside`, keeps a held target exactly still.
        return std::fabs(raw) < 1e12 ? g - turn * static_cast<double>(nearest((raw - rest) / turn)) : beside + rest;
    }

    // Into (-half a turn, half a turn], also after rounding to Scalar.
    static double wrap(double x) {
        const double wrapped = unwrap(x, 0);
        return narrow<Scalar>(wrapped) <= static_cast<Scalar>(-half_turn) ? half_turn : wrapped;
    }
};

template <class Scalar>
struct Ratio {
    static constexpr double origin = 1;
    static constexpr bool wraps = false;
    static constexpr double half_turn = 0;
    static constexpr bool relative = true;
    static constexpr double least = sizeof(Scalar) < sizeof(double) ? double{FLT_MIN} : DBL_MIN;

    static bool allows(double x) { return DAMPKIT_REQUIRE(!(x <= 0), BAD_SCALE, "dampkit: a scale must be above 0"); }
    static double storable(double x) { return clamp(x, least, DBL_MAX); }
    static double gap(double x, double g) { return log(g) - log(x); }
    static double add(double x, double displacement) { return storable(x * exp(displacement)); }
    static double shift(double x, double by) { return x * by; }
    static double unwrap(double g, double /*beside*/) { return g; }
};

// N components that each lie on an Axis. Gaps add like vectors.
template <int N, class Axis>
struct Flat {
    static constexpr int size = N;
    static constexpr int freedom = N;
    static constexpr bool curved = false;
    static constexpr bool wraps = Axis::wraps;
    static constexpr bool relative = Axis::relative;
    using Component = Axis;
    using Point = Vec<N>;
    using Tangent = Vec<N>;

    static constexpr Point origin() {
        Point x{};
        for (int i = 0; i < N; ++i) x[i] = Axis::origin;
        return x;
    }

    // Checks a point from the caller, and puts it in the form that is stored.
    static Input check_input(Point& x) {
        for (int i = 0; i < N; ++i) {
            if (!Axis::allows(x[i])) return Input::wrong;
        }
        if (!flush_if_finite(x)) return Input::unusable;
        if constexpr (relative) x = storable(x);
        return Input::good;
    }

    static Point storable(Point x) {
        for (int i = 0; i < N; ++i) x[i] = Axis::storable(x[i]);
        return x;
    }

    static Tangent gap(const Point& x, const Point& g) { return each<Axis::gap>(x, g); }
    static Point add(const Point& x, const Tangent& by) { return each<Axis::add>(x, by); }
    static Point shift(const Point& x, const Point& by) { return each<Axis::shift>(x, by); }
    static Tangent shift_velocity(const Tangent& v, const Point& /*by*/) { return v; }

    // Of the points that mean the same as g, the one nearest to `beside`.
    static Point unwrap(const Point& g, const Point& beside) { return each<Axis::unwrap>(g, beside); }

    // For angles.
    static Point wrap(Point x) {
        for (int i = 0; i < N; ++i) x[i] = Axis::wrap(x[i]);
        return x;
    }

private:
    template <double (*operation)(double, double)>
    static Point each(Point a, const Point& b) {
        for (int i = 0; i < N; ++i) a[i] = operation(a[i], b[i]);
        return a;
    }
};

// Rotations, with the same members as Flat. Gaps are rotation vectors in the world frame, and do not add like vectors.
struct Sphere {
    static constexpr int size = 4;
    static constexpr int freedom = 3;
    static constexpr bool curved = true;
    static constexpr bool wraps = false;
    static constexpr bool relative = true;
    using Point = Quaternion;
    using Tangent = Vec<3>;

    static constexpr Point origin() { return {{0, 0, 0, 1}}; }

    static Input check_input(Point& x) {
        if (std::fabs(square(x) - 1) <= 1e-6) {
            x = renormalize(x);
        } else if (!normalize(x)) {
            return Input::unusable;
        }
        return flush_if_finite(x) ? Input::good : Input::unusable;
    }

    static Point storable(const Point& x) { return flush(x); }
    DAMPKIT_NO_INLINE static Point add(const Point& x, const Tangent& by) {
        return compose(from_rotation_vector(by), x);
    }
    static Tangent gap(const Point& x, const Point& g) { return turn_between(x, g); }
    static Point shift(const Point& x, const Point& by) { return renormalize(compose(by, x)); }
    static Tangent shift_velocity(const Tangent& v, const Point& by) { return rotate(by, v); }
    static Point unwrap(const Point& g, const Point& beside) { return align(g, beside); }

private:
    static bool normalize(Point& x) {
        const double scale = largest(x);
        if (!within(scale, DBL_MIN, DBL_MAX)) return false;
        for (int i = 0; i < 4; ++i) x[i] /= scale;
        x = (1 / std::sqrt(square(x))) * x;
        return true;
    }
};

// Checks a point that the caller has to give, where a target could be ignored.
template <class Geometry>
bool check_value(typename Geometry::Point& x) {
    const Input input = Geometry::check_input(x);
    return input != Input::wrong && DAMPKIT_REQUIRE(input == Input::good, BAD_VALUE,
                                                    "dampkit: a value must be finite, and a quaternion not zero");
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
