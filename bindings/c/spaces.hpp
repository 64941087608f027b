// The values and spaces of the C library, as those of the C++.
#pragma once

#include "library.hpp"

namespace {

// A value of fewer components is padded with ones that stay at rest, which leaves the bits of the others as they are.
using Numbers = std::array<double, 4>;
using Vector3 = std::array<double, 3>;
using Number = std::array<double, 1>;

// In the order of their numbers.
constexpr std::string_view space_names[] = {"linear", "degrees", "radians", "scale", "rotation"};

// After initf, a smoother has the half turn and the least scale of a float, and still takes doubles.
struct FloatRadians {};
struct FloatScale {};

namespace dampkit::detail {

template <>
[[maybe_unused]] auto choose_geometry<Numbers, FloatRadians>() {
    return TypeOf<GeometryOf<std::array<float, 4>, Radians>>{};
}

template <>
[[maybe_unused]] auto choose_geometry<Number, FloatRadians>() {
    return TypeOf<GeometryOf<float, Radians>>{};
}

template <>
[[maybe_unused]] auto choose_geometry<Numbers, FloatScale>() {
    return TypeOf<GeometryOf<std::array<float, 4>, Scale>>{};
}

template <>
[[maybe_unused]] auto choose_geometry<Number, FloatScale>() {
    return TypeOf<GeometryOf<float, Scale>>{};
}

template <class Space>
[[maybe_unused]] inline constexpr bool can_be_single_number<Numbers, Space> = true;

}  // namespace dampkit::detail

}  // namespace
