// The program's two filters: noise-filter and one-euro.
#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "smoothing.hpp"

namespace {

using Filters = InScratchFolder;

constexpr double two_pi = 2 * std::numbers::pi;

// For 10 s, x and y move at these speeds.
std::string steady_move(int rate, double x_speed, double y_speed = 0) {
    std::string table = "time,x,y\n";
    for (int row = 0; row <= 10 * rate; ++row) {
        const double time = static_cast<double>(row) / rate;
        table += fmt::format("{},{},{}\n", time, x_speed * time, y_speed * time);
    }
    return table;
}

// For 10 s, it moves along x at 2 units a second, and turns about z at 0.25 radians a second.
std::string steady_pose() {
    std::string table = "time,x,y,z,qx,qy,qz,qw\n";
    for (int time = 0; time <= 10; ++time)
        table += fmt::format("{},{},0,0,0,0,{},{}\n", time, 2 * time, std::sin(time / 8.0), std::cos(time / 8.0));
    return table;
}

double steady_lag(double speed, double smooth_time, double lag_distance) {
    return speed / (1 / smooth_time + speed / lag_distance);
}

// The published step measures the speed as d = s + e/dt, and then trails by e = s/(a + b·d). That is a quadratic in e.
double published_lag(double speed, double min_cutoff, double beta, double rate) {
    const double square = two_pi * beta * rate;
    const double linear = two_pi * (min_cutoff + beta * speed);
    return (std::sqrt(linear * linear + 4 * square * speed) - linear) / (2 * square);
}

TEST_F(Filters, OnlyThePublishedLagChangesWithTheRate) {
    for (const int rate : {15, 60}) {
        const std::string table = steady_move(rate, 600);
        EXPECT_NEAR(6000 - last("--smoother noise-filter --min-cutoff 1 --beta 0.007", table),
                    600 / (two_pi * (1 + 0.007 * 600)), 1e-6);
        EXPECT_NEAR(6000 - last("--smoother one-euro --min-cutoff 1 --beta 0.007", table),
                    published_lag(600, 1, 0.007, rate), 1e-6);
    }
}

TEST_F(Filters, NoiseFilterTakesTheSpeedOfAllColumnsAndOneEuroThatOfEach) {
    const std::string table = steady_move(10, 3, 4);
    EXPECT_NEAR(30 - last("--smoother noise-filter --smooth-time 0.5 --lag-distance 1", table),
                0.6 * steady_lag(5, 0.5, 1), 1e-6);
    EXPECT_NEAR(30 - last("--smoother one-euro --min-cutoff 1 --beta 0.1", table), published_lag(3, 1, 0.1, 10), 1e-6);
}

// A jump of 1 makes p = exp(-t/S)/S, so the gap is exp(-t/T - (1 - exp(-t/S))/L).
TEST_F(Filters, EitherSpellingGivesTheSameAnswerToAJump) {
    const double expected = 1 - std::exp(-0.5 / 2 - (1 - std::exp(-0.5 / 0.25)) / 4);
    const std::string published =
        fmt::format("--min-cutoff {} --beta {} --d-cutoff {}", 0.5 / two_pi, 0.25 / two_pi, 4 / two_pi);
    const std::string own = "--smooth-time 2 --lag-distance 4 --speed-time 0.25";
    for (const std::string& flags : {own, published, own + " --float", own + " --kind degrees"})
        EXPECT_NEAR(last("--smoother noise-filter --target seek " + flags, "t,x\n0,0\n0.5,1\n"), expected, 1e-7)
            << flags;
}

TEST_F(Filters, APoseTakesOneLagDistanceOrOneForEachPart) {
    const std::string filter = "--smoother noise-filter --smooth-time 0.5 ";
    const auto expect_lags = [&](const std::string& flags, double position, double rotation) {
        EXPECT_NEAR(20 - last(filter + flags, steady_pose(), 1), steady_lag(2, 0.5, position), 1e-4) << flags;
        EXPECT_NEAR(2.5 - 2 * std::asin(last(filter + flags, steady_pose(), 6)), steady_lag(0.25, 0.5, rotation), 1e-4)
            << flags;
    };
    expect_lags("--lag-distance 0.2", 0.2, 0.2);
    expect_lags("--lag-distance 0.2,0.05 --kind pose", 0.2, 0.05);
    expect_lags("--beta 1,3", 1 / two_pi, 1 / (3 * two_pi));
    EXPECT_THAT(smooth(filter + "--lag-distance 0.2", steady_pose()).err, HasSubstr("the rotation, in radians"));
    EXPECT_THAT(smooth(filter + "--lag-distance 0.2,0.05", steady_pose()).err, Not(HasSubstr("the rotation")));
}

TEST_F(Filters, WithoutALagDistanceItIsADamperAndSaysSo) {
    const std::string table = steady_move(1, 2);
    EXPECT_NEAR(20 - last("--smoother noise-filter --smooth-time 0.25", table), 2 * 0.25, 1e-9);
    EXPECT_THAT(smooth("--smoother noise-filter", table).err, HasSubstr("does not adapt"));
}

TEST_F(Filters, WhatDoesNotFitIsRefusedWithItsCause) {
    const std::string table = steady_move(1, 2);
    for (const std::string filter : {"--smoother noise-filter ", "--smoother one-euro "}) {
        expect_refusal(smooth(filter + "--zero-lag", table), {"--zero-lag", "changes with the speed"});
        expect_refusal(smooth(filter + "--target steer", table), {"--target steer", "measures the speed"});
        expect_refusal(smooth(filter + "--start-velocity 1", table), {"--start-velocity"});
        expect_refusal(smooth(filter + "--min-cutoff 1 --half-life 1", table), {"--min-cutoff", "--half-life"});
        expect_refusal(smooth(filter + "--beta 1 --lag-distance 1", table), {"--beta", "--lag-distance", "use one"});
        expect_refusal(smooth(filter + "--d-cutoff 1 --speed-time 1", table), {"--d-cutoff", "--speed-time"});
        expect_refusal(smooth(filter + "--lag-distance 1,2", table), {"2 numbers", "a position and a rotation"});
        for (const std::string flag : {"--lag-distance", "--speed-time", "--min-cutoff", "--beta", "--d-cutoff"})
            expect_refusal(smooth(filter + flag + " -1", table), {flag});
    }
    expect_refusal(smooth("--smoother noise-filter --speed-time 0", table), {"--speed-time"});
    expect_refusal(smooth("--smoother damper --beta 1", table), {"--beta", "noise-filter, one-euro"});
    expect_refusal(smooth("--smoother one-euro --kind pose", steady_pose()), {"--kind pose", "noise-filter"});
    expect_refusal(run_dampkit(words_of("compare --smoother damper,one-euro --min-cutoff 1")),
                   {"--min-cutoff", "damper"});
}

TEST_F(Filters, ASettingThatNoSmootherHasGetsNoFlag) {
    const std::string help = run_dampkit({"smooth", "--help"}).out;
    EXPECT_THAT(help, HasSubstr("--lag-distance"));
    for (const char* const flag : {"--margin", "--max-delay", "--max-drift", "--max-extrapolation"})
        EXPECT_THAT(help, Not(HasSubstr(flag)));
}

TEST_F(Filters, ConvertGoesBothWays) {
    // 1/(2π·1), 1/(2π·0.007) and 1/(2π·2).
    const std::string settings = run_dampkit(words_of("convert --min-cutoff 1 --beta 0.007 --d-cutoff 2")).out;
    EXPECT_THAT(settings, HasSubstr("--smooth-time 0.159154943 --lag-distance 22.7364204 --speed-time 0.0795774715\n"));
    EXPECT_THAT(settings, HasSubstr("dampkit::NoiseFilter<float>"));
    const std::string published = run_dampkit(words_of("convert --smooth-time 0.5 --lag-distance 0.01")).out;
    EXPECT_THAT(published, HasSubstr("--min-cutoff 0.318309886 --beta 15.9154943 --d-cutoff 1\n"));
    EXPECT_THAT(run_dampkit(words_of("convert --min-cutoff 0 --beta inf")).out,
                HasSubstr("--smooth-time inf --lag-distance 0 "));
}

TEST_F(Filters, CompareShowsThePublishedStepChangingWithTheRate) {
    const std::string out =
        run_dampkit(words_of("compare --smoother one-euro,noise-filter --min-cutoff 1 --beta 2")).out;
    const auto spread_of = [&](const std::string& name) {
        const std::string text = row_of(out, name).at(0);
        return std::stod(text) / (text.ends_with('%') ? 100 : 1);
    };
    // The ramp covers 8 units, at 2 a second.
    EXPECT_GT(spread_of("one-euro"), 0.99 * (published_lag(2, 1, 2, 15) - published_lag(2, 1, 2, 240)) / 8);
    EXPECT_LT(spread_of("noise-filter"), 1e-4);
}

TEST_F(Filters, CheckPassesNoiseFilterAndSaysHowOneEuroWasSet) {
    EXPECT_EQ(run_dampkit(words_of("check --smoother noise-filter")).status, 0);
    const Result published = run_dampkit(words_of("check --smoother one-euro --only still-rate"));
    EXPECT_EQ(published.status, 1);
    EXPECT_THAT(published.out, HasSubstr("a lag distance of 0.1"));
}

}  // namespace
