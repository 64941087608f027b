// Files built for different instruction sets, linked into one program.
#include "widths.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <vector>

namespace {

std::vector<float> result_of(Run* run) {
    Numbers x{}, v{}, targets{}, times{};
    Rotations rotations{}, aims{};
    for (std::size_t i = 0; i < count; ++i) {
        targets[i] = i % 17 == 0 ? NAN : std::sin(static_cast<float>(i));
        times[i] = 0.01F * static_cast<float>(i);
        rotations[i] = {0, 0, 0, 1};
        const float length = i % 5 == 0 ? 1.00006F : 1;
        aims[i] = {length * std::sin(times[i]), 0, 0, length * std::cos(times[i])};
    }
    for (int frame = 0; frame < 20; ++frame) run(x, v, targets, times, rotations, aims);
    std::vector<float> result(x, x + count);
    for (const Quaternion& rotation : rotations) result.push_back(rotation.x);
    return result;
}

void expect_the_bits_of_the_plain_loop(Run* run) {
    const std::vector<float> expected = result_of(run_plain_loop);
    EXPECT_GT(expected[1], 0.1);
    EXPECT_EQ(result_of(run), expected);
}

TEST(Widths, BaselineGivesTheBitsOfThePlainLoopInTheWidestRegistersThatRunHere) {
    EXPECT_EQ(bytes_baseline(), __builtin_cpu_supports("avx2") ? 32 : 16);
    expect_the_bits_of_the_plain_loop(run_baseline);
}

TEST(Widths, Sse2GivesTheBitsOfThePlainLoopWhenTheMacroKeepsItThere) {
    EXPECT_EQ(bytes_sse2(), 16);
    expect_the_bits_of_the_plain_loop(run_sse2);
}

TEST(Widths, Avx2GivesTheBitsOfThePlainLoop) {
    if (!__builtin_cpu_supports("avx2")) GTEST_SKIP() << "this processor has no AVX2";
    expect_the_bits_of_the_plain_loop(run_avx2);
}

TEST(Widths, Avx512GivesTheBitsOfThePlainLoop) {
    if (!__builtin_cpu_supports("avx512f")) GTEST_SKIP() << "this processor has no AVX-512";
    expect_the_bits_of_the_plain_loop(run_avx512);
}

}  // namespace
