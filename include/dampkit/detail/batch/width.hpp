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

// The compilers' own test needs a static initialiser in their run-time library.
DAMPKIT_RARE bool ask_processor_for_avx2() {
    unsigned a = 0, b = 0, c = 0, d = 0;
    const auto cpuid = [&](unsigned leaf) {
        __asm__("cpuid" : "=a"(a), "=b"(b), "=c"(c), "=d"(d) : "a"(leaf), "c"(0));
    };
    cpuid(0);
    if (a < 7) return false;
    cpuid(1);
    constexpr unsigned avx_and_xgetbv = 3U << 27;
    if ((c & avx_and_xgetbv) != avx_and_xgetbv) return false;
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    constexpr unsigned system_saves_wide_registers = 6;
    if ((a & system_saves_wide_registers) != system_saves_wide_registers) return false;
    cpuid(7);
    return (b & (1U << 5)) != 0;
}

// Asking takes microseconds in a virtual machine, so the answer is kept. Threads that ask at once agree.
inline bool has_avx2() {
    static int answer = -1;
    if (__atomic_load_n(&answer, __ATOMIC_RELAXED) < 0)
        __atomic_store_n(&answer, ask_processor_for_avx2() ? 1 : 0, __ATOMIC_RELAXED);
    return __atomic_load_n(&answer, __ATOMIC_RELAXED) == 1;
}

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
