#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <random>

#include "smoothing.hpp"

namespace {

using ZeroLag = InScratchFolder;

const char* const linear_smoothers[] = {"--smooth-time 0.2", "--smoother damper --smooth-time 0.2",
                                        "--smoother spring --frequency 2 --damping-ratio 0.8 --lead 0.5"};

// Steps of 1 to 40 ms, with one hole.
Numbers uneven_times(double duration) {
    std::mt19937 random(1);
    Numbers times{0};
    while (times.back() < duration)
        times.push_back(times.back() + (times.size() == 60 ? 0.7 : 0.001 * static_cast<double>(1 + random() % 40)));
    return times;
}

template <class Row>
std::string table_at(const Numbers& times, const Row& row) {
    std::string table;
    for (const double t : times) table += fmt::format("{},{}\n", t, row(t));
    return table;
}

Numbers without_lag(const std::string& flags, const std::string& table, std::size_t column = 1) {
    const Result result = smooth("--zero-lag " + flags, table);
    EXPECT_EQ(result.status, 0) << result.err;
    return column_of(result.out, column);
}

TEST_F(ZeroLag, ASineKeepsItsPhaseAndShrinksByTheSquareOfTheResponse) {
    // More rows than one block of the backward pass.
    Numbers times;
    for (int row = 0; row <= 10000; ++row) times.push_back(row / 1000.0);
    constexpr double w = 2 * std::numbers::pi;
    const std::string table = table_at(times, [](double t) { return std::sin(w * t); });
    const std::complex<double> s(0, w / std::numbers::sqrt2);  // each pass is that much quicker
    const std::complex<double> p = s / (2 * w);
    const std::complex<double> responses[] = {1.0 / std::pow(1.0 + 0.1 * s, 2), 1.0 / (1.0 + 0.2 * s),
                                              (1.0 + 0.8 * p) / (1.0 + 1.6 * p + p * p)};
    for (std::size_t i = 0; i < 3; ++i) {
        Numbers expected;
        for (const double t : times) expected.push_back(std::norm(responses[i]) * std::sin(w * t));
        EXPECT_THAT(without_lag(linear_smoothers[i], table), near_to(expected, 1e-5)) << linear_smoothers[i];
    }
}

TEST_F(ZeroLag, APeakStaysWhereItWasHoweverTheRowsAreSpread) {
    // A triangle, with a row every millisecond on its way up and none on its way down.
    Numbers times;
    for (int row = 0; row <= 3000; ++row) times.push_back(row / 1000.0);
    for (const double t : {3.001, 3.002, 3.5, 6.0}) times.push_back(t);
    const std::string table = table_at(times, [](double t) { return std::max(0.0, 0.5 - std::abs(t - 3)); });
    for (const char* const flags : linear_smoothers) {
        const Numbers values = without_lag(flags, table);
        EXPECT_EQ(std::ranges::max_element(values) - values.begin(), 3000) << flags;
        EXPECT_NEAR(values.at(2500), values.at(3003), 1e-6) << flags;
    }
}

TEST_F(ZeroLag, ASteadyRampComesBackForEveryKindEndsIncluded) {
    for (const double duration : {0.05, 0.3, 4.0}) {
        const Numbers times = uneven_times(duration);
        const auto expect_back = [&](const std::string& flags, const auto& row, std::size_t column, const auto& exact,
                                     double range) {
            Numbers expected;
            for (const double t : times) expected.push_back(exact(t));
            EXPECT_THAT(without_lag(flags, table_at(times, row), column), near_to(expected, 1e-3 * range))
                << flags << duration;
        };
        const auto line = [](double t) { return 100 + 3 * t; };
        const auto zoom = [](double t) { return std::exp(t / 4); };
        const auto pose = [](double t) {
            const double sign = std::fmod(t, 0.1) < 0.05 ? 1 : -1;
            return fmt::format("{},1,2,0,{},{},{}", t, sign * 0.6 * std::sin(2 * t), sign * 0.8 * std::sin(2 * t),
                               sign * std::cos(2 * t));
        };
        for (const std::string flags : linear_smoothers) {
            expect_back(flags, line, 1, line, 3 * duration);
            expect_back(flags + " --kind scale --float", zoom, 1, zoom, duration / 4);
            expect_back(
                flags + " --kind degrees", [](double t) { return std::remainder(170 + 200 * t, 360); }, 1,
                [](double t) { return 170 + 200 * t; }, 200 * duration);
            expect_back(
                flags + " --kind radians", [](double t) { return std::remainder(-4 * t, 2 * std::numbers::pi); }, 1,
                [](double t) { return -4 * t; }, 4 * duration);
            expect_back(
                flags + " --kind pose", pose, 1, [](double t) { return t; }, duration);
            expect_back(
                flags + " --kind pose", pose, 6, [](double t) { return 0.8 * std::sin(2 * t); },
                std::min(2 * duration, 1.0));
        }
    }
}

TEST_F(ZeroLag, GapsAreBridgedAndShortTablesComeThrough) {
    const Result result = smooth("--zero-lag --float", "t,x\n0,\n1,1\n2,NaN\n4,4\n5,5\n6,\n");
    EXPECT_EQ(result.out, "t,x\n0,\n1,1\n2,2\n4,4\n5,5\n6,5\n");
    EXPECT_THAT(result.err, HasSubstr("runs straight to the next"));
    for (const char* const table : {"t,x\n0,3\n", "t,x\n0,3\n0,4\n", "t,x,y\n0,1,\n1,2,\n"}) {
        EXPECT_EQ(smooth("--zero-lag", table).out, table);
    }
    write_file("in.csv", "t,x\n0,0\n1,1\n2,0\n");
    EXPECT_EQ(run_dampkit(words_of("smooth in.csv --zero-lag --smooth-time 0 -o in.csv")).status, 0);
    EXPECT_EQ(read_file("in.csv"), "t,x\n0,0\n1,1\n2,0\n");
    expect_refusal(smooth("--zero-lag", "t,x\n0,0\n1,1e200\n"), {"line 3", "below 1e100"});
}

TEST_F(ZeroLag, WhatHasNoFormWithoutLagIsRefusedWithTheReason) {
    const std::pair<const char*, const char*> cases[] = {
        {"--smoother mover", "its input is a speed"},
        {"--target steer", "the input is a speed"},
        {"--target seek", "not the same backwards"},
        {"--smoother follower", "a dead zone"},
        {"--smoother unity", "changes with the frame rate"},
        {"--max-speed 1", "peaks would move"},
        {"--start 1", "both ends stay"},
        {"--smooth-time inf", "never settles"},
        {"--smoother spring --damping-ratio 0", "never settles"},
    };
    for (const auto& [flags, reason] : cases) {
        expect_refusal(smooth(std::string("--zero-lag ") + flags, "t,x\n0,0\n"), {"--zero-lag does not apply", reason});
    }
}

#if defined(__linux__) && !defined(DAMPKIT_SANITIZED)

TEST_F(ZeroLag, ARowOfAPoseTakesLessThanAHundredBytes) {
    const Result result = run_in_shell("seq -f '%.0f 1 2 3 0 0 0 1' 300000 | (ulimit -d 30000; exec " +
                                       command_of({dampkit_path}) + " smooth - --zero-lag --kind pose) | tail -n 1");
    EXPECT_EQ(result.out, "300000,1,2,3,0,0,0,1\n") << result.err;
}

#endif

}  // namespace
