#pragma once

#include <cstddef>

// Plain arrays, so that the copies of one_width.cpp share no function of the standard library that computes.
inline constexpr std::size_t count = 101;
using Numbers = float[count];

struct Quaternion {
    float x, y, z, w;
};
using Rotations = Quaternion[count];
using Run = void(Numbers& x, Numbers& v, const Numbers& targets, const Numbers& times, Rotations& rotations,
                 const Rotations& aims);
Run run_baseline, run_sse2, run_plain_loop, run_avx2, run_avx512;

int bytes_baseline();
int bytes_sse2();
