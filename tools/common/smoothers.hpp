// The smoothers that the tools run, and what each of them has.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include <dampkit/explore/names.hpp>
#include "../../catalog/catalog.hpp"

namespace dampkit::detail::explore {

enum class Smoother {
    smooth_damp,
    damper,
    spring,
    follower,
    mover,
    noise_filter,
    lerp,
    lerp_dt,
    exp_lerp,
    gems,
    unity,
    zero_check,
    moving_target,
    one_euro
};
inline constexpr Names<Smoother, 14> smoother_names{{"smooth-damp", "damper", "spring", "follower", "mover",
                                                     "noise-filter", "lerp", "lerp-dt", "exp-lerp", "gems", "unity",
                                                     "zero-check", "moving-target", "one-euro"}};

[[nodiscard]] constexpr bool is_classic(Smoother smoother) { return smoother >= Smoother::lerp; }

[[nodiscard]] constexpr bool is_filter(Smoother smoother) {
    return smoother == Smoother::noise_filter || smoother == Smoother::one_euro;
}

// A row of the catalog, or the like of one for a classic function.
struct Features {
    std::string_view spaces, calls, timings;
    std::vector<catalog::Field> fields;

    // Whether the velocity is part of the state. The others close a share of the gap.
    bool keeps_velocity = catalog::lists(calls, "set_velocity");
    bool steers = catalog::lists(calls, "steer");

    template <template <class, class> class Kind>
    static Features of() {
        using Entry = catalog::Entry<Kind<double, Linear>>;
        Features features{Entry::spaces, Entry::calls, Entry::timings, {}};
        const catalog::Values any;
        Entry::pair_up(any, any, [&](catalog::Field field, auto, auto) { features.fields.push_back(field); });
        return features;
    }
};

[[nodiscard]] inline const Features& features_of(Smoother smoother) {
    constexpr catalog::Field time{&catalog::smooth_time, false};
    static const Features all[] = {
        Features::of<SmoothDamp>(),
        Features::of<Damper>(),
        Features::of<Spring>(),
        Features::of<Follower>(),
        Features::of<Mover>(),
        Features::of<NoiseFilter>(),
        {"linear degrees radians", "follow", "elapsed damper", {time}},
        {"linear degrees radians", "follow set_velocity", "elapsed", {time, {&catalog::max_speed, false}}}};
    static const Features one_euro{"linear degrees radians", "follow", "elapsed damper one_euro",
                                   Features::of<NoiseFilter>().fields};
    if (smoother == Smoother::one_euro) return one_euro;
    // The three lerps share the first of the last two, and the other classic functions the second.
    if (smoother >= Smoother::gems) return *std::rbegin(all);
    return all[static_cast<int>(std::min(smoother, Smoother::lerp))];
}

[[nodiscard]] inline bool keeps_velocity(Smoother smoother) { return features_of(smoother).keeps_velocity; }
[[nodiscard]] inline bool steers_itself(Smoother smoother) { return features_of(smoother).steers; }

[[nodiscard]] inline bool has_space(Smoother smoother, std::string_view space) {
    return catalog::lists(features_of(smoother).spaces, space);
}

[[nodiscard]] inline bool has_setting(Smoother smoother, const catalog::Setting& setting) {
    return std::ranges::count(features_of(smoother).fields, &setting, &catalog::Field::setting) > 0;
}

[[nodiscard]] inline bool is_per_axis(Smoother smoother, const catalog::Setting& setting) {
    return std::ranges::any_of(features_of(smoother).fields,
                               [&](catalog::Field field) { return field.per_axis && field.setting == &setting; });
}

// Those that a timing such as a half-life sets.
[[nodiscard]] inline bool is_timing(const catalog::Setting& setting) {
    return &setting == &catalog::smooth_time || &setting == &catalog::frequency || &setting == &catalog::damping_ratio;
}

}  // namespace dampkit::detail::explore
