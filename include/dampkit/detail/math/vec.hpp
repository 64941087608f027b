// N numbers: what every value is inside the library.
#pragma once

#include <type_traits>
#include <utility>

#include "number.hpp"

namespace dampkit::detail {

// A short vector carries its indices, so that its arithmetic needs no loop, which is slow without optimisation.
template <int N, class Real = double, class = std::conditional_t<N <= 4, std::make_integer_sequence<int, N>, void>>
struct Vec {
    using Number = Real;

    Real c[static_cast<unsigned>(N)];

    DAMPKIT_INLINE constexpr Real& operator[](int i) { return c[i]; }
    DAMPKIT_INLINE constexpr const Real& operator[](int i) const { return c[i]; }
};

template <int N, class Real, int... I>
using ShortVec = Vec<N, Real, std::integer_sequence<int, I...>>;

template <int N, class Real>
using LongVec = Vec<N, Real, void>;

inline namespace DAMPKIT_ISA {

template <int N, class Real, int... I>
DAMPKIT_INLINE Vec<N, Real> operator+(const ShortVec<N, Real, I...>& a, const Vec<N, Real>& b) {
    return {{(a.c[I] + b.c[I])...}};
}

template <int N, class Real, int... I>
DAMPKIT_INLINE Vec<N, Real> operator-(const ShortVec<N, Real, I...>& a, const Vec<N, Real>& b) {
    return {{(a.c[I] - b.c[I])...}};
}

template <int N, class Real, int... I>
DAMPKIT_INLINE Vec<N, Real> operator*(typename Vec<N, Real>::Number factor, const ShortVec<N, Real, I...>& a) {
    return {{(a.c[I] * factor)...}};
}

template <int N, class Real, int... I>
DAMPKIT_INLINE Real dot(const ShortVec<N, Real, I...>& a, const Vec<N, Real>& b) {
    return (... + (a.c[I] * b.c[I]));
}

template <int N, class Real>
Vec<N, Real> operator+(LongVec<N, Real> a, const Vec<N, Real>& b) {
    for (int i = 0; i < N; ++i) a[i] += b[i];
    return a;
}

template <int N, class Real>
Vec<N, Real> operator-(LongVec<N, Real> a, const Vec<N, Real>& b) {
    for (int i = 0; i < N; ++i) a[i] -= b[i];
    return a;
}

template <int N, class Real>
Vec<N, Real> operator*(typename Vec<N, Real>::Number factor, LongVec<N, Real> a) {
    for (int i = 0; i < N; ++i) a[i] *= factor;
    return a;
}

template <int N, class Real>
Real dot(const LongVec<N, Real>& a, const Vec<N, Real>& b) {
    Real sum = a[0] * b[0];
    for (int i = 1; i < N; ++i) sum += a[i] * b[i];
    return sum;
}

template <int N, class Real>
bool operator==(const Vec<N, Real>& a, const Vec<N, Real>& b) {
    for (int i = 0; i < N; ++i) {
        if (a.c[i] != b.c[i]) return false;
    }
    return true;
}

template <int N, class Real>
DAMPKIT_INLINE Real square(const Vec<N, Real>& a) {
    return dot(a, a);
}

template <class Real>
DAMPKIT_INLINE Vec<3, Real> cross(const Vec<3, Real>& a, const Vec<3, Real>& b) {
    return {{a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]}};
}

// The size of the largest component.
template <int N>
double largest(const Vec<N>& a) {
    double size = std::fabs(a[0]);
    for (int i = 1; i < N; ++i) size = greater(size, std::fabs(a.c[i]));
    return size;
}

template <int N>
bool is_zero(const Vec<N>& a) {
    return a == Vec<N>{};
}

// Right also where the squares would overflow or vanish.
template <int N>
double length(const Vec<N>& a) {
    const double size = largest(a);
    if (N == 1 || size < DBL_MIN) return size;
    return size > 1e-140 && size < 1e140 ? std::sqrt(square(a)) : size * std::sqrt(square((1 / size) * a));
}

// The vector, shortened to the given length if it is longer.
template <int N>
DAMPKIT_INLINE Vec<N> shorten(const Vec<N>& a, double limit) {
    if constexpr (N == 1) {
        return {{clamp(a[0], -limit, limit)}};
    } else {
        const double squared = square(a);
        if (squared <= limit * limit) return a;
        // In the usual range, the root and the division do not wait for each other.
        const bool usual = within(squared, 1e-100, 1e100);
        return (usual ? std::sqrt(squared) * (limit / squared) : limit / length(a)) * a;
    }
}

template <int N>
bool is_finite(const Vec<N>& a) {
    for (int i = 0; i < N; ++i) {
        if (!is_finite(a[i])) return false;
    }
    return true;
}

template <class Scalar = double, int N>
DAMPKIT_INLINE bool is_normal_or_zero(const Vec<N>& a) {
    DAMPKIT_UNROLL
    for (int i = 0; i < N; ++i) {
        if (!is_normal_or_zero<Scalar>(a[i])) return false;
    }
    return true;
}

template <int N>
Vec<N> flush(Vec<N> a) {
    for (int i = 0; i < N; ++i) a[i] = flush(a[i]);
    return a;
}

// False, with nothing changed, if a component is not finite.
template <int N>
DAMPKIT_INLINE bool flush_if_finite(Vec<N>& a) {
    if (is_normal_or_zero(a)) return true;
    if (!is_finite(a)) return false;
    a = flush(a);
    return true;
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
