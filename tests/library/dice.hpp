// Seeded random runs. DAMPKIT_RUNS in the environment multiplies their number, and DAMPKIT_FIRST_SEED
// leaves out the seeds before that one.
#pragma once

#include <gtest/gtest.h>

#include <cmath>
#include <cstdlib>
#include <dampkit/dampkit.hpp>
#include <iomanip>
#include <random>

#include "rig_oracle.hpp"

namespace trial {

using Pair = std::array<double, 2>;
using Triple = std::array<double, 3>;

inline std::ostream& operator<<(std::ostream& out, const AxisRules& r) {
    return out << std::setprecision(3) << '{' << r.rise << ", " << r.fall << ", " << r.zone << ", " << r.leash << ", "
               << r.min << ", " << r.max << '}';
}

class Dice {
public:
    explicit Dice(unsigned seed) : random_(seed) {}
    bool one_in(unsigned count) { return random_() % count == 0; }
    double around(double size) { return size * (static_cast<double>(random_()) / 0x1p31 - 1); }
    double between(double low, double high) { return low * std::pow(high / low, 0.5 + around(0.5)); }
    Point vector(double size) { return {around(size), around(size), around(size), 0}; }
    double dt() { return one_in(8) ? between(0.3, 1.5) : between(0.01, 0.2); }
    double second_time(double first) { return one_in(3) ? first : one_in(4) ? 0 : between(0.05, 1); }

    AxisRules rules(bool may_be_bounded) {
        AxisRules r{.rise = one_in(8) ? 0 : between(0.05, 1)};
        r.fall = one_in(20) ? no_limit : second_time(r.rise);
        if (one_in(2)) r.zone = between(0.02, 0.6);
        if (one_in(2)) r.leash = one_in(12) && r.zone > 0 ? 0 : between(0.05, 1);
        if (may_be_bounded && one_in(2)) r.min = around(0.5) - 0.4;
        if (may_be_bounded && one_in(2)) r.max = around(0.5) + 0.4;
        return r;
    }

private:
    std::mt19937 random_;
};

inline unsigned given_or_one(const char* variable) {
    const char* text = std::getenv(variable);
    return text != nullptr ? static_cast<unsigned>(std::strtoul(text, nullptr, 10)) : 1;
}

template <class Property>
void for_seeds(unsigned count, const Property& property) {
    count *= given_or_one("DAMPKIT_RUNS");
    for (unsigned seed = given_or_one("DAMPKIT_FIRST_SEED"); seed <= count && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Dice dice{seed};
        property(dice);
    }
}

inline dampkit::FollowerSettings<double> settings_of(const AxisRules& r, bool ease_in) {
    return {.smooth_time = r.rise,
            .fall_time = r.fall,
            .dead_zone = r.zone,
            .max_distance = r.leash,
            .min = r.min,
            .max = r.max,
            .ease_in = ease_in};
}

inline dampkit::FollowerSettings<Triple> settings_of(const std::array<AxisRules, 3>& r, bool ease_in) {
    const auto each = [&](double AxisRules::*rule) { return Triple{r[0].*rule, r[1].*rule, r[2].*rule}; };
    return {.smooth_time = each(&AxisRules::rise),
            .fall_time = each(&AxisRules::fall),
            .dead_zone = each(&AxisRules::zone),
            .max_distance = each(&AxisRules::leash),
            .min = each(&AxisRules::min),
            .max = each(&AxisRules::max),
            .ease_in = ease_in};
}

// Between a Point and a number or an array of its first components.
template <class T>
T as(const Point& p) {
    if constexpr (std::is_arithmetic_v<T>) {
        return p[0];
    } else {
        T value{};
        std::copy_n(p.begin(), value.size(), value.begin());
        return value;
    }
}

inline Point point(double x) { return {x}; }

template <std::size_t N>
Point point(const std::array<double, N>& value) {
    Point p{};
    std::ranges::copy(value, p.begin());
    return p;
}

}  // namespace trial
