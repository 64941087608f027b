// How wide a batch's registers are: as the build's flags allow, or on x86-64 as the processor does.
#pragma once

#include "../config.hpp"

// MinGW's GCC spills wide registers to a stack that it does not align.
#if defined(__x86_64__) && defined(__SSE2__) && !defined(__AVX__) && !defined(DAMPKIT_NO_RUNTIME_AVX2) && \
    (defined(__clang__) || (defined(__GNUC__) && !defined(_WIN32) && !defined(__CYGWIN__)))
#define DAMPKIT_PICKS_AVX2
#endif

// Games are debugged without optimisation, and GCC can still optimise a kernel there.
#if defined(__GNUC__) && !defined(__clang__) && !defined(__OPTIMIZE__)
#define DAMPKIT_KERNEL DAMPKIT_NO_INLINE __attribute__((optimize("O2", "fp-contract=off")))
#else
#define DAMPKIT_KERNEL DAMPKIT_NO_INLINE
#endif

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

#if !defined(__GNUC__) && !defined(__clang__)
inline constexpr int register_bytes = 0;
#elif defined(__AVX512F__)
inline constexpr int register_bytes = 64;
#elif defined(__AVX__)
inline constexpr int register_bytes = 32;
#elif defined(__SSE2__) || (defined(__ARM_NEON) && defined(__aarch64__)) || defined(__wasm_simd128__)
inline constexpr int register_bytes = 16;
#else
inline constexpr int register_bytes = 0;
#endif

template <int Bytes>
struct Width {
    static constexpr int bytes = Bytes;

    // Compiles the kernel's inlined `run` for this width.
    template <class Kernel, class... Arguments>
    DAMPKIT_KERNEL static auto run(Arguments&... arguments) {
        return Kernel::run(arguments...);
    }
};

#ifdef DAMPKIT_PICKS_AVX2

// It does not turn on fused multiply-add, so the bits stay the same.
struct Avx2Width {
    static constexpr int bytes = 32;

    template <class Kernel, class... Arguments>
    __attribute__((target("avx2"))) DAMPKIT_KERNEL static auto run(Arguments&... arguments) {
        return Kernel::run(arguments...);
    }
};

#ifdef _MSC_VER
// Clang's own test needs a library that clang-cl does not link. Microsoft's has this, where 5 stands for AVX2.
extern "C" int __isa_available;  // NOLINT
inline bool has_avx2() { return __isa_available >= 5; }
#else
inline bool has_avx2() { return __builtin_cpu_supports("avx2"); }
#endif

#endif

// Calls the action with the widest Width that can run here.
template <class Action>
void with_widest_registers(const Action& action) {
#ifdef DAMPKIT_PICKS_AVX2
    if (has_avx2()) return action(Avx2Width{});
#endif
    action(Width<register_bytes>{});
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
