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
    template <double (*operation)(double, double), class V>
    static V each(V a, const V& b) {
        for (int i = 0; i < N; ++i) a[i] = operation(a[i], b[i]);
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
    template <double (*operation)(double, double), class V>
    DAMPKIT_INLINE static V each(const V& a, const V& b) {
        return {{operation(a.c[I], b.c[I])...}};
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

// For a call that is not inlined, so that the original can stay in registers. Clang would drop a plain copy.
template <int N>
DAMPKIT_INLINE Vec<N> copy_of(const Vec<N>& a) {
    return 1.0 * a;
}

template <int N, class Real>
DAMPKIT_NO_INLINE bool operator==(const Vec<N, Real>& a, const Vec<N, Real>& b) {
    for (int i = 0; i < N; ++i) {
        if (a[i] != b[i]) return false;
    }
    return true;
}

DAMPKIT_INLINE bool operator==(const Vec<1>& a, const Vec<1>& b) { return a[0] == b[0]; }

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

// Unlike ==, this is inlined.
template <int N>
DAMPKIT_INLINE bool is_zero(const Vec<N>& a) {
    std::uint64_t bits = 0;
    DAMPKIT_UNROLL
    for (int i = 0; i < N; ++i) bits |= to_bits(a[i]);
    return bits << 1 == 0;
}

// Right also where the squares would overflow or vanish.
template <int N>
double length(const Vec<N>& a) {
    const double size = largest(a);
    if (N == 1 || size < DBL_MIN) return size;
    return size > 1e-140 && size < 1e140 ? square_root(square(a)) : size * square_root(square((1 / size) * a));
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
        return (DAMPKIT_USUALLY(usual) ? square_root(squared) * (limit / squared) : limit / length(Vec<N>{a})) * a;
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

// False, with the numbers part done, if one of them is not finite. One copy serves vectors of every size.
DAMPKIT_NO_INLINE bool flush_if_finite(double* numbers, int count) {
    for (int i = 0; i < count; ++i) {
        if (!is_finite(numbers[i])) return false;
        numbers[i] = flush(numbers[i]);
    }
    return true;
}

// True only if flush_if_finite has nothing to do. Beside is_normal_or_zero, one test for all components is a little
// slower to run, and much quicker to compile.
template <int N>
DAMPKIT_INLINE bool is_storable(const Vec<N>& a) {
    std::uint64_t least = ~std::uint64_t{0};
    std::uint64_t most = 0;
    DAMPKIT_UNROLL
    for (int i = 0; i < N; ++i) {
        const std::uint64_t size = to_bits(a[i]) << 1;
        least = lesser(least, size - 1);  // zero wraps round
        most = greater(most, size);
    }
    return DAMPKIT_USUALLY(least >= to_bits(DBL_MIN) << 1 && most < infinity_bits << 1);
}

DAMPKIT_INLINE bool is_storable(const Vec<1>& a) { return is_normal_or_zero(a[0]); }

template <int N>
DAMPKIT_INLINE bool flush_if_finite(Vec<N>& a) {
    return is_storable(a) || flush_if_finite(a.c, N);
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
