// N numbers: what every value is inside the library.
#pragma once

#include <utility>

#include "number.hpp"

namespace dampkit::detail {

template <int N, class Real = double>
struct Vec {
    using Number = Real;

    Real c[static_cast<unsigned>(N)];

    DAMPKIT_INLINE constexpr Real& operator[](int i) { return c[i]; }
    DAMPKIT_INLINE constexpr const Real& operator[](int i) const { return c[i]; }
};

inline namespace DAMPKIT_ISA {

// The most frequent operations. A long vector has loops, and a short one pack expansions: either way round, every
// caller would take much longer to compile.
template <int N, class = std::make_integer_sequence<int, (N <= 4 ? N : 0)>>
struct Components;

template <int N>
struct Components<N, std::integer_sequence<int>> {
    template <class V>
    static V sum(V a, const V& b) {
        for (int i = 0; i < N; ++i) a[i] += b[i];
        return a;
    }
    template <class V>
    static V difference(V a, const V& b) {
        for (int i = 0; i < N; ++i) a[i] -= b[i];
        return a;
    }
    template <class Real, class V>
    static V scaled(Real factor, V a) {
        for (int i = 0; i < N; ++i) a[i] *= factor;
        return a;
    }
    template <class V>
    static auto dot(const V& a, const V& b) {
        auto total = a[0] * b[0];
        for (int i = 1; i < N; ++i) total += a[i] * b[i];
        return total;
    }
};

template <int N, int... I>
struct Components<N, std::integer_sequence<int, I...>> {
    template <class V>
    DAMPKIT_INLINE static V sum(const V& a, const V& b) {
        return {{(a.c[I] + b.c[I])...}};
    }
    template <class V>
    DAMPKIT_INLINE static V difference(const V& a, const V& b) {
        return {{(a.c[I] - b.c[I])...}};
    }
    template <class Real, class V>
    DAMPKIT_INLINE static V scaled(Real factor, const V& a) {
        return {{(a.c[I] * factor)...}};
    }
    template <class V>
    DAMPKIT_INLINE static auto dot(const V& a, const V& b) {
        return (... + (a.c[I] * b.c[I]));
    }
};

template <int N, class Real>
DAMPKIT_INLINE Vec<N, Real> operator+(const Vec<N, Real>& a, const Vec<N, Real>& b) {
    return Components<N>::sum(a, b);
}

template <int N, class Real>
DAMPKIT_INLINE Vec<N, Real> operator-(const Vec<N, Real>& a, const Vec<N, Real>& b) {
    return Components<N>::difference(a, b);
}

template <int N, class Real>
DAMPKIT_INLINE Vec<N, Real> operator*(typename Vec<N, Real>::Number factor, const Vec<N, Real>& a) {
    return Components<N>::scaled(factor, a);
}

template <int N, class Real>
DAMPKIT_INLINE bool operator==(const Vec<N, Real>& a, const Vec<N, Real>& b) {
    DAMPKIT_UNROLL
    for (int i = 0; i < N; ++i) {
        if (a[i] != b[i]) return false;
    }
    return true;
}

template <int N, class Real>
DAMPKIT_INLINE Real dot(const Vec<N, Real>& a, const Vec<N, Real>& b) {
    return Components<N>::dot(a, b);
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
DAMPKIT_INLINE double largest(const Vec<N>& a) {
    double size = std::fabs(a[0]);
    DAMPKIT_UNROLL
    for (int i = 1; i < N; ++i) size = greater(size, std::fabs(a[i]));
    return size;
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
DAMPKIT_INLINE Vec<N> inlined_shorten(const Vec<N>& a, double limit) {
    if constexpr (N == 1) {
        return {{clamp(a[0], -limit, limit)}};
    } else {
        const double squared = square(a);
        if (squared <= limit * limit) return a;
        // In the usual range, the root and the division do not wait for each other.
        const bool usual = within(squared, 1e-100, 1e100);
        return (DAMPKIT_USUALLY(usual) ? std::sqrt(squared) * (limit / squared) : limit / length(Vec<N>{a})) * a;
    }
}

template <int N>
Vec<N> shorten(const Vec<N>& a, double limit) {
    return inlined_shorten(a, limit);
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
        if (!DAMPKIT_USUALLY(is_normal_or_zero<Scalar>(a[i]))) return false;
    }
    return true;
}

template <int N>
Vec<N> flush(Vec<N> a) {
    for (int i = 0; i < N; ++i) a[i] = flush(a[i]);
    return a;
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
