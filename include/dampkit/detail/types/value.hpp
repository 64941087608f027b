// Joins a user's type to a space: checks the pair, and converts values and velocities in and out.
#pragma once

#include "../../traits.hpp"
#include "../space/geometry.hpp"

namespace dampkit::detail {

template <class T, class = void>
inline constexpr bool is_value = false;

template <class T>
inline constexpr bool is_value<T, std::void_t<typename Traits<T>::Scalar>> = is_real<typename Traits<T>::Scalar>;

template <class T>
inline constexpr bool has_w = has_component<T, LowerW> || has_component<T, UpperW> || has_component<T, CallW>;

// Eigen declares w() for vectors of every size, so only four components count.
template <class T, class = void>
inline constexpr bool needs_space = false;

template <class T>
inline constexpr bool needs_space<T, std::enable_if_t<is_value<T>>> = (Traits<T>::size == 4) && has_w<T>;

struct NoSpaceNamed {};

template <class T>
using DefaultSpace = std::conditional_t<needs_space<T>, NoSpaceNamed, Linear>;

template <class T>
struct TypeOf {
    using type = T;
};

// A parameter that converts to T and takes no part in deciding what T is.
template <class T>
using Same = typename TypeOf<T>::type;

// Takes the place of the Traits of a wrong type, so that the static_assert is the only error.
template <class T>
struct StandInTraits {
    using Scalar = double;
    static constexpr int size = 1;
    static double get(const T&, int);
    static T make(const double*);
};

// The checks stand in functions, because Clang discards a class whose static_assert fails and then reports every use.
template <class T>
auto choose_traits() {
    static_assert(
        is_value<T>,
        "dampkit cannot smooth this type. Use float, double, a std::array, glm or Eigen vector of them, or "
        "a struct with nothing but x, y (z, w) or r, g, b (a), in either case; or specialise dampkit::Traits.");
    return TypeOf<std::conditional_t<is_value<T>, Traits<T>, StandInTraits<T>>>{};
}

template <class T>
using CheckedTraits = typename decltype(choose_traits<T>())::type;

template <class T>
using ScalarOf = typename CheckedTraits<T>::Scalar;

template <class T>
inline constexpr int size_of = CheckedTraits<T>::size;

// The C library specialises this for its padded values.
template <class T, class Space>
inline constexpr bool can_be_single_number = size_of<T> == 1;

template <class Space>
inline constexpr bool is_angle = std::is_same_v<Space, Degrees> || std::is_same_v<Space, Radians>;

inline namespace DAMPKIT_ISA {

template <class T, class Space>
auto choose_geometry() {
    constexpr bool unnamed = std::is_same_v<Space, NoSpaceNamed>;
    constexpr bool rotation = std::is_same_v<Space, Rotation>;
    constexpr bool scale = std::is_same_v<Space, Scale>;

    static_assert(!(unnamed && needs_space<T>),
                  "dampkit: a type with a w must name its space: dampkit::Rotation for a quaternion, or "
                  "dampkit::Linear for four plain numbers.");
    static_assert(unnamed || rotation || scale || is_angle<Space> || std::is_same_v<Space, Linear>,
                  "dampkit: the spaces are Linear, Degrees, Radians, Scale and Rotation.");
    static_assert(!rotation || !is_value<T> || size_of<T> == 4,
                  "dampkit: Rotation needs a quaternion. For one angle, use Degrees or Radians.");

    using Coordinate = std::conditional_t<is_angle<Space>, Circle<Space, ScalarOf<T>>,
                                          std::conditional_t<scale, Ratio<ScalarOf<T>>, Line>>;
    return TypeOf<std::conditional_t<rotation && size_of<T> == 4, Sphere, Flat<size_of<T>, Coordinate>>>{};
}

template <class T, class Space>
using GeometryOf = typename decltype(choose_geometry<T, Space>())::type;

// GCC before 14 drops the rounding of a double that passes through a float on its way into a double, when it
// vectorises. A held target would then seem to move, and results would differ from those of other compilers.
template <class Scalar>
Scalar as_rounded(Scalar x) {
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 14
    const std::conditional_t<sizeof(Scalar) < sizeof(double), volatile Scalar, Scalar> kept = x;
    return kept;
#else
    return x;
#endif
}

template <class Real = double, class T>
DAMPKIT_INLINE Vec<size_of<T>, Real> load(const T& value) {
    Vec<size_of<T>, Real> components{};
    DAMPKIT_UNROLL
    for (int i = 0; i < size_of<T>; ++i) {
        const ScalarOf<T> component = CheckedTraits<T>::get(value, i);
        components[i] =
            std::is_same_v<Real, ScalarOf<T>> ? static_cast<Real>(component) : static_cast<Real>(as_rounded(component));
    }
    return components;
}

// `normal` promises that each component is 0 or a normal number of T's precision, as after a fast step.
template <class T, bool normal = false>
DAMPKIT_INLINE T store(const Vec<size_of<T>>& components) {
    Vec<size_of<T>, ScalarOf<T>> narrowed{};
    DAMPKIT_UNROLL
    for (int i = 0; i < size_of<T>; ++i)
        narrowed[i] = normal ? static_cast<ScalarOf<T>>(components[i]) : narrow<ScalarOf<T>>(components[i]);
    return CheckedTraits<T>::make(narrowed.c);
}

template <class Geometry, class Velocity>
DAMPKIT_INLINE typename Geometry::Tangent load_velocity(const Velocity& velocity) {
    constexpr bool fits = size_of<Velocity> == Geometry::freedom;
    static_assert(fits || !is_value<Velocity>,
                  "dampkit: a velocity has as many components as its value, or three for a Rotation.");
    if constexpr (fits) {
        return load(velocity);
    } else {
        return {};
    }
}

template <class Velocity, int N>
DAMPKIT_INLINE void store_velocity(Velocity& velocity, const Vec<N>& components) {
    if constexpr (size_of<Velocity> == N) velocity = store<Velocity>(components);
}

// The level for `time_to_reach`. False after a programming error.
template <class Geometry, class Space, class T>
bool load_level(const T& level, double& number) {
    static_assert(can_be_single_number<T, Space>,
                  "dampkit: time_to_reach is for a single number. Give that component a smoother of its own.");
    auto point = load(level);
    const bool usable = check_value<Geometry>(point);
    number = point[0];
    return usable;
}

// One end of a Sweep as a T: `Sweep{0, 1.5}` serves a float as well as `0` does.
template <class T, class End>
T convert(const End& end) {
    if constexpr (std::is_arithmetic_v<T>) {
        return static_cast<T>(end);
    } else {
        return end;
    }
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
