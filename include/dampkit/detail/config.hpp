// Everything that depends on the compiler or on the host's choices.
#pragma once

// What a programming error does. Define it before the first include to use your engine's own. If it returns, the value
// and the velocity stay as they were.
#ifndef DAMPKIT_ASSERT
#include <cassert>
#define DAMPKIT_ASSERT(condition) assert(condition)
#endif

// These stand only where `make bench` asks for them, and on all that a batch's kernel calls: that has to take on the
// kernel's instruction set and optimisation; see batch/width.hpp.
#if defined(__GNUC__) || defined(__clang__)
#ifndef DAMPKIT_INLINE  // the C library turns it off to stay small, and some test builds to compile sooner
#define DAMPKIT_INLINE inline __attribute__((always_inline))
#endif
#define DAMPKIT_NO_INLINE inline __attribute__((noinline))
#define DAMPKIT_UNROLL _Pragma("GCC unroll 4")
#define DAMPKIT_USUALLY(condition) __builtin_expect(condition, true)
#elif defined(_MSC_VER)
#define DAMPKIT_INLINE __forceinline
#define DAMPKIT_NO_INLINE inline __declspec(noinline)
#define DAMPKIT_UNROLL
#define DAMPKIT_USUALLY(condition) (condition)
#else
#define DAMPKIT_INLINE inline
#define DAMPKIT_NO_INLINE inline
#define DAMPKIT_UNROLL
#define DAMPKIT_USUALLY(condition) (condition)
#endif

// Whether a smoother's members try the fast step. The C library takes that step itself, for fewer types.
#ifndef DAMPKIT_FAST_STEP
#define DAMPKIT_FAST_STEP true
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
// So that a file of batches can be built for AVX, every function that a batch reaches is in a namespace named after the
// instruction set. Types that users hold stay outside it, and those of their members that a batch reaches are always
// inlined.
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
    ((condition) || [] {                          \
        DAMPKIT_ASSERT(false && (message));       \
        return false;                             \
    }())
#endif
