// As many numbers as a register holds, through the vector extensions of GCC and Clang. With any other compiler or
// processor there is one lane, and the same code is a plain loop.
#pragma once

#include <type_traits>

#include "../math/number.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

#if defined(__GNUC__) || defined(__clang__)
template <class Number, int Bytes>
struct RegisterOf {
    using type [[gnu::vector_size(Bytes), gnu::aligned(16)]] = Number;
    using Anywhere [[gnu::vector_size(Bytes), gnu::aligned(1), gnu::may_alias]] = Number;
};
#else
template <class Number, int Bytes>
struct RegisterOf;
#endif

template <class Number>
struct RegisterOf<Number, 0> {
    using type = Number;
};

// A number in each lane, which the formulas take as they take a double. The register is wrapped in a struct because
// compilers object to a wide one in the signature of a function that is compiled without AVX, even an inlined one.
template <class Real, int Bytes>
struct Lanes {
    static constexpr int width = Bytes == 0 ? 1 : Bytes / static_cast<int>(sizeof(Real));
    using Integer = std::conditional_t<sizeof(Real) == 4, std::int32_t, std::int64_t>;
    using Numbers = typename RegisterOf<Real, Bytes>::type;
    using Bits = typename RegisterOf<Integer, Bytes>::type;

    // True or false in each lane.
    struct Mask {
        Bits bits;

        DAMPKIT_INLINE friend Mask operator&(const Mask& a, const Mask& b) { return {a.bits & b.bits}; }
        DAMPKIT_INLINE friend Mask operator|(const Mask& a, const Mask& b) { return {a.bits | b.bits}; }

        DAMPKIT_INLINE bool all() const {
            if constexpr (Bytes == 0) {
                return bits != 0;
#if defined(__AVX512F__)
            } else if constexpr (Bytes == 64) {
                using Words = typename RegisterOf<int, Bytes>::type;
                constexpr int equal = 0;
                return __builtin_ia32_cmpd512_mask(reinterpret_cast<Words>(bits), Words{}, equal, 0xffff) == 0;
#endif
            } else if constexpr (Bytes > 16) {
                typename Lanes<Real, Bytes / 2>::Mask halves[2];
                std::memcpy(halves, &bits, sizeof bits);
                return (halves[0] & halves[1]).all();
            } else {
#if defined(__SSE2__)
                return __builtin_ia32_movmskps(reinterpret_cast<typename RegisterOf<float, Bytes>::type>(bits)) == 0xf;
#else
                std::uint64_t halves[2];
                std::memcpy(halves, &bits, sizeof bits);
                return (halves[0] & halves[1]) == UINT64_MAX;
#endif
            }
        }
    };

    // True or false in each lane's sign bit alone, which is quicker to make and to combine than a Mask.
    struct Signs {
        Bits bits;

        DAMPKIT_INLINE friend Signs operator&(const Signs& a, const Signs& b) { return {a.bits & b.bits}; }
        DAMPKIT_INLINE friend Signs operator|(const Signs& a, const Signs& b) { return {a.bits | b.bits}; }

        DAMPKIT_INLINE Mask clear() const { return {~(bits >> (8 * sizeof(Real) - 1))}; }
    };

    Numbers numbers;

    Lanes() = default;

    template <class Scalar, std::enable_if_t<std::is_arithmetic_v<Scalar>, int> = 0>
    DAMPKIT_INLINE Lanes(Scalar each) : Lanes(static_cast<Real>(each) - Numbers{}, Raw{}) {}

    // With memcpy, GCC would move a wide register through the stack in halves.
    DAMPKIT_INLINE static Lanes read(const void* bytes) {
        Lanes result;
        if constexpr (Bytes == 0) {
            std::memcpy(&result.numbers, bytes, sizeof(Real));
        } else {
            result.numbers = *static_cast<const typename RegisterOf<Real, Bytes>::Anywhere*>(bytes);
        }
        return result;
    }

    DAMPKIT_INLINE void write(void* bytes) const {
        if constexpr (Bytes == 0) {
            std::memcpy(bytes, &numbers, sizeof(Real));
        } else {
            *static_cast<typename RegisterOf<Real, Bytes>::Anywhere*>(bytes) = numbers;
        }
    }

    DAMPKIT_INLINE friend Lanes operator+(const Lanes& a, const Lanes& b) { return {a.numbers + b.numbers, {}}; }
    DAMPKIT_INLINE friend Lanes operator-(const Lanes& a, const Lanes& b) { return {a.numbers - b.numbers, {}}; }
    DAMPKIT_INLINE friend Lanes operator/(const Lanes& a, const Lanes& b) { return {a.numbers / b.numbers, {}}; }
    DAMPKIT_INLINE friend Lanes operator-(const Lanes& a) { return {-a.numbers, {}}; }

    // Clang fuses a multiply and an add only within one expression, so a product waits to see what is done with it.
    struct Product {
        Numbers a, b;

        DAMPKIT_INLINE operator Lanes() const { return {a * b, {}}; }
    };

    DAMPKIT_INLINE friend Product operator*(const Lanes& a, const Lanes& b) { return {a.numbers, b.numbers}; }
    DAMPKIT_INLINE friend Lanes operator+(const Lanes& c, const Product& p) { return {c.numbers + p.a * p.b, {}}; }
    DAMPKIT_INLINE friend Lanes operator-(const Lanes& c, const Product& p) { return {c.numbers - p.a * p.b, {}}; }

    // Each is false for NaN.
    DAMPKIT_INLINE friend Mask operator<(const Lanes& a, const Lanes& b) { return {a.numbers < b.numbers}; }
    DAMPKIT_INLINE friend Mask operator==(const Lanes& a, const Lanes& b) { return {a.numbers == b.numbers}; }

    // a < b for sizes, whose bits are in the order of their values. NaN is above them all.
    DAMPKIT_INLINE friend Signs below(const Lanes& a, const Lanes& b) {
        if constexpr (Bytes == 0) {
            return {a.numbers >= b.numbers ? 0 : -1};
        } else {
            using Unsigned = typename RegisterOf<std::make_unsigned_t<Integer>, Bytes>::type;
            return {
                reinterpret_cast<Bits>(reinterpret_cast<Unsigned>(a.numbers) - reinterpret_cast<Unsigned>(b.numbers))};
        }
    }

    DAMPKIT_INLINE friend Lanes select(const Mask& mask, const Lanes& a, const Lanes& b) {
        if constexpr (Bytes == 0) {
            return mask.bits != 0 ? a : b;
        } else {
            const Bits chosen =
                (reinterpret_cast<Bits>(a.numbers) & mask.bits) | (reinterpret_cast<Bits>(b.numbers) & ~mask.bits);
            return {reinterpret_cast<Numbers>(chosen), {}};
        }
    }

    DAMPKIT_INLINE friend Lanes lesser(const Lanes& a, const Lanes& b) {
        return {a.numbers < b.numbers ? a.numbers : b.numbers, {}};
    }
    DAMPKIT_INLINE friend Lanes greater(const Lanes& a, const Lanes& b) {
        return {a.numbers > b.numbers ? a.numbers : b.numbers, {}};
    }
    DAMPKIT_INLINE friend Lanes square(const Lanes& a) { return a * a; }

    DAMPKIT_INLINE Lanes size() const {
        if constexpr (Bytes == 0) {
            return std::fabs(numbers);
        } else {
            constexpr auto all_but_sign = static_cast<Integer>(sizeof(Real) == 4 ? INT32_MAX : INT64_MAX);
            return {reinterpret_cast<Numbers>(reinterpret_cast<Bits>(numbers) & all_but_sign), {}};
        }
    }

    static constexpr Real least_normal = sizeof(Real) < sizeof(double) ? FLT_MIN : static_cast<Real>(DBL_MIN);

    DAMPKIT_INLINE Lanes flushed() const { return select(size() < least_normal, 0, *this); }

    // The nearest integer, for a size below 2^22. `size` keeps -ffast-math from cancelling the two constants.
    DAMPKIT_INLINE Lanes rounded() const {
        constexpr double no_fraction = sizeof(Real) < sizeof(double) ? 0x1.8p23 : 0x1.8p52;
        return (*this + no_fraction).size() - no_fraction;
    }

private:
    struct Raw {};
    DAMPKIT_INLINE Lanes(const Numbers& given, Raw /*tag*/) : numbers(given) {}
};

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
