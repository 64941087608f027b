// Everything that depends on the compiler or on the host's choices.
#pragma once

// What a programming error does. Define it before the first include to use your engine's own. If it returns, the value
// and the velocity stay as they were.
#ifndef DAMPKIT_ASSERT
#include <cassert>
#define DAMPKIT_ASSERT(condition) assert(condition)
#endif

// Every caller compiles the solvers, so inlining is steered by measurement: INLINE is for the fast path and for the
// innermost loops, NO_INLINE for what has many callers, and RARE for what few steps reach, which is optimised for size.
#if defined(__GNUC__) || defined(__clang__)
#ifndef DAMPKIT_INLINE  // unoptimised test builds turn it off, as it makes them several times slower to compile
#define DAMPKIT_INLINE inline __attribute__((always_inline))
#endif
#define DAMPKIT_NO_INLINE inline __attribute__((noinline))
#define DAMPKIT_RARE inline __attribute__((noinline, cold))
#define DAMPKIT_UNROLL _Pragma("GCC unroll 4")
#define DAMPKIT_USUALLY(condition) __builtin_expect(static_cast<bool>(condition), 1)
#elif defined(_MSC_VER)
#define DAMPKIT_INLINE __forceinline
#define DAMPKIT_NO_INLINE inline __declspec(noinline)
#define DAMPKIT_RARE inline __declspec(noinline)
#define DAMPKIT_UNROLL
#define DAMPKIT_USUALLY(condition) (condition)
#else
#define DAMPKIT_INLINE inline
#define DAMPKIT_NO_INLINE inline
#define DAMPKIT_RARE inline
#define DAMPKIT_UNROLL
#define DAMPKIT_USUALLY(condition) (condition)
#endif

// a = instruction(a, b), for GCC on x86, in either of its assembly dialects.
#if defined(__GNUC__) && !defined(__clang__) && defined(__SSE2_MATH__)
#ifdef __AVX__
#define DAMPKIT_SSE(instruction, a, b) __asm__("v" instruction " {%2, %1, %0|%0, %1, %2}" : "=x"(a) : "x"(a), "xm"(b))
#else
#define DAMPKIT_SSE(instruction, a, b) __asm__(instruction " {%1, %0|%0, %1}" : "+x"(a) : "xm"(b))
#endif
#endif

// For an empty member. Where it follows Microsoft's layout, clang before 18 has no attribute for that.
#if !defined(_MSC_VER)
#define DAMPKIT_TAKES_NO_SPACE [[no_unique_address]]
#elif !defined(__clang__) || __has_cpp_attribute(msvc::no_unique_address)
#define DAMPKIT_TAKES_NO_SPACE [[msvc::no_unique_address]]
#else
#define DAMPKIT_TAKES_NO_SPACE
#define DAMPKIT_EMPTY_MEMBERS_TAKE_SPACE
#endif

// The linker keeps one copy of an inline function, and might pick the AVX copy for a file that has to run without AVX.
// So functions live in a namespace named after the instruction set. Types that users hold stay outside it, and those
// of their members that a batch reaches are always inlined.
#if defined(__AVX512VL__)
#define DAMPKIT_ISA avx512vl
#elif defined(__AVX512F__)
#define DAMPKIT_ISA avx512
#elif defined(__AVX2__) && defined(__FMA__)
#define DAMPKIT_ISA avx2_fma
#elif defined(__AVX2__)
#define DAMPKIT_ISA avx2
#elif defined(__AVX__) && defined(__FMA__)
#define DAMPKIT_ISA avx_fma
#elif defined(__AVX__)
#define DAMPKIT_ISA avx
#elif defined(__SSE4_2__)
#define DAMPKIT_ISA sse42
#elif defined(__SSE4_1__)
#define DAMPKIT_ISA sse41
#elif defined(__SSSE3__)
#define DAMPKIT_ISA ssse3
#elif defined(__SSE3__)
#define DAMPKIT_ISA sse3
#elif defined(__ARM_FEATURE_SVE)
#define DAMPKIT_ISA sve
#elif defined(__wasm_simd128__)
#define DAMPKIT_ISA simd128
#else
#define DAMPKIT_ISA baseline
#endif

// True if the condition holds; otherwise reports the programming error and is false. The code is one of the statuses in
// dampkit.h, less its prefix. The C library has its own definition, which returns that status.
#ifndef DAMPKIT_REQUIRE
#define DAMPKIT_REQUIRE(condition, code, message) \
    (DAMPKIT_USUALLY(condition) || [] {           \
        DAMPKIT_ASSERT(false && (message));       \
        return false;                             \
    }())
#endif
