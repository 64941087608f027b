// Recognises the types that need no Traits of their own, without including their headers.
#pragma once

#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

#include "../config.hpp"

namespace dampkit::detail {

template <class T>
inline constexpr bool is_real = std::is_same_v<T, float> || std::is_same_v<T, double>;

// Stands for the type of a member that does not exist.
struct Absent {};

// One way to reach one component: probe<T>(0) has its type in T, of(value) refers to it, and offset<T>() is its place.
#define DAMPKIT_COMPONENT(Name, access)                                                         \
    struct Name {                                                                               \
        template <class T>                                                                      \
        DAMPKIT_INLINE static auto of(T& value) -> decltype((value.access)) {                   \
            return value.access;                                                                \
        }                                                                                       \
        template <class T>                                                                      \
        static constexpr std::size_t offset() {                                                 \
            return offsetof(T, access);                                                         \
        }                                                                                       \
        template <class T>                                                                      \
        static auto probe(int) -> std::remove_reference_t<decltype(std::declval<T&>().access)>; \
        template <class T>                                                                      \
        static Absent probe(...);                                                               \
    };
DAMPKIT_COMPONENT(LowerX, x)
DAMPKIT_COMPONENT(LowerY, y)
DAMPKIT_COMPONENT(LowerZ, z)
DAMPKIT_COMPONENT(LowerW, w)
DAMPKIT_COMPONENT(UpperX, X)
DAMPKIT_COMPONENT(UpperY, Y)
DAMPKIT_COMPONENT(UpperZ, Z)
DAMPKIT_COMPONENT(UpperW, W)
DAMPKIT_COMPONENT(LowerR, r)
DAMPKIT_COMPONENT(LowerG, g)
DAMPKIT_COMPONENT(LowerB, b)
DAMPKIT_COMPONENT(LowerA, a)
DAMPKIT_COMPONENT(UpperR, R)
DAMPKIT_COMPONENT(UpperG, G)
DAMPKIT_COMPONENT(UpperB, B)
DAMPKIT_COMPONENT(UpperA, A)
#undef DAMPKIT_COMPONENT

struct CallW {
    template <class T>
    static auto probe(int) -> decltype(std::declval<T&>().w());
    template <class T>
    static Absent probe(...);
};

template <class T, class Component>
using ComponentType = decltype(Component::template probe<T>(0));

template <class T, class Component>
inline constexpr bool has_component = !std::is_same_v<ComponentType<T, Component>, Absent>;

// A value to fill in. No constructor with arguments is called, since their order is anyone's guess.
template <class T>
DAMPKIT_INLINE T blank() {
    if constexpr (std::is_default_constructible_v<T>) {
        return T();
    } else {
        static_assert(std::is_trivially_copyable_v<T>, "dampkit: this type needs a default constructor, or Traits");
        struct Bytes {
            unsigned char zeros[sizeof(T)];
        };
        return __builtin_bit_cast(T, Bytes{});
    }
}

// A struct whose components go by name.
template <class T, class First, class Second, class Third, class Fourth>
struct NamedComponents {
    using Scalar = ComponentType<T, First>;

    template <class Component>
    static constexpr bool holds = std::is_same_v<ComponentType<T, Component>, Scalar>;

    // In a union, w can be a second name for one of the others: the third of u, v, w, or a width.
    template <class Component>
    static constexpr bool is_fourth() {
        if constexpr (holds<Component> && std::is_standard_layout_v<T>) {
            return Component::template offset<T>() == Fourth::template offset<T>();
        }
        return false;
    }

    static constexpr bool has_fourth() {
        if constexpr (is_real<Scalar> && holds<Fourth>) {
            return sizeof(T) > sizeof(Scalar) * (holds<Third> ? 3 : 2) && !is_fourth<First>() && !is_fourth<Third>();
        }
        return has_component<T, Fourth>;
    }

    static constexpr int size = !holds<Second> ? 1 : !holds<Third> ? 2 : holds<Fourth> && has_fourth() ? 4 : 3;

    // Any other member would be lost in a step. Padding up to the alignment, as in a SIMD 3-vector, is no member.
    static constexpr bool names_all = (size > 2 || !has_component<T, Third>)&&(size > 3 || !has_fourth());
    static constexpr bool fits = is_real<Scalar> && size >= 2 && names_all &&
                                 sizeof(T) < sizeof(Scalar) * size + (alignof(T) < 16 ? 1 : alignof(T));

    DAMPKIT_INLINE static Scalar get(const T& value, int i) {
        if constexpr (size > 3) {
            if (i == 3) return Fourth::of(value);
        }
        if constexpr (size > 2) {
            if (i == 2) return Third::of(value);
        }
        return i == 1 ? Second::of(value) : First::of(value);
    }

    DAMPKIT_INLINE static T make(const Scalar* c) {
        T value = blank<T>();
        First::of(value) = c[0];
        Second::of(value) = c[1];
        if constexpr (size > 2) Third::of(value) = c[2];
        if constexpr (size > 3) Fourth::of(value) = c[3];
        return value;
    }
};

template <class T>
using LowerCase = NamedComponents<T, LowerX, LowerY, LowerZ, LowerW>;
template <class T>
using UpperCase = NamedComponents<T, UpperX, UpperY, UpperZ, UpperW>;
template <class T>
using LowerColour = NamedComponents<T, LowerR, LowerG, LowerB, LowerA>;
template <class T>
using UpperColour = NamedComponents<T, UpperR, UpperG, UpperB, UpperA>;

template <class Real>
struct OneNumber {
    using Scalar = Real;
    static constexpr int size = 1;
    DAMPKIT_INLINE static Real get(Real value, int /*i*/) { return value; }
    DAMPKIT_INLINE static Real make(const Real* c) { return c[0]; }
};

// A type whose components go by index, through `Index`.
template <class T, class Real, int N, class Index>
struct IndexedComponents {
    using Scalar = Real;
    static constexpr int size = N;
    DAMPKIT_INLINE static Real get(const T& value, int i) { return value[static_cast<Index>(i)]; }
    DAMPKIT_INLINE static T make(const Real* c) {
        T value;
        for (int i = 0; i < N; ++i) value[static_cast<Index>(i)] = c[i];
        return value;
    }
};

template <class T>
struct EigenQuaternion {
    using Scalar = typename T::Scalar;
    static constexpr int size = 4;
    DAMPKIT_INLINE static Scalar get(const T& value, int i) { return value.coeffs()[i]; }
    DAMPKIT_INLINE static T make(const Scalar* c) {
        T value;
        for (int i = 0; i < 4; ++i) value.coeffs()[i] = c[i];
        return value;
    }
};

struct UnknownType {};

template <class First, class... Rest>
struct FirstThatFits : std::conditional_t<First::fits, First, FirstThatFits<Rest...>> {};

template <class Last>
struct FirstThatFits<Last> {};

template <class T>
using KnownStruct = FirstThatFits<LowerCase<T>, UpperCase<T>, LowerColour<T>, UpperColour<T>, UnknownType>;

template <class T, class = void>
struct KnownType : KnownStruct<T> {};

template <class Element, std::size_t N>
struct KnownType<Element[N]> {};

template <class Real>
struct KnownType<Real, std::enable_if_t<is_real<Real>>> : OneNumber<Real> {};

template <class Real, std::size_t N>
struct KnownType<std::array<Real, N>, std::enable_if_t<is_real<Real> && (N > 0)>>
    : IndexedComponents<std::array<Real, N>, Real, static_cast<int>(N), std::size_t> {};

// An Eigen vector of fixed size that owns its numbers, as opposed to an expression or a map.
template <class T>
struct KnownType<T, std::enable_if_t<(T::IsVectorAtCompileTime != 0) && (T::SizeAtCompileTime > 0) &&
                                     std::is_base_of_v<typename T::PlainObject, T> && is_real<typename T::Scalar>>>
    : IndexedComponents<T, typename T::Scalar, T::SizeAtCompileTime, std::ptrdiff_t> {};

template <class T>
struct KnownType<
    T, std::enable_if_t<std::is_class_v<typename T::AngleAxisType> && std::is_class_v<typename T::Coefficients> &&
                        is_real<typename T::Scalar> && std::is_default_constructible_v<T>>> : EigenQuaternion<T> {};

}  // namespace dampkit::detail
