#pragma once

#include "common/tuning.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "arguments.hpp"

namespace dampkit::cli {

namespace explore = dampkit::detail::explore;

template <class Names>
std::vector<std::string> spelled_out(const Names& names) {
    return {names.all.begin(), names.all.end()};
}

// The enumerator that a flag names.
template <class Enum, std::size_t Count>
std::optional<Enum> chosen(const Arguments& arguments, const std::string& flag,
                           const explore::Names<Enum, Count>& names) {
    const auto position = arguments.choice(flag, spelled_out(names));
    return position ? std::optional(static_cast<Enum>(*position)) : std::nullopt;
}

// The enumerators that a flag lists.
template <class Enum, std::size_t Count>
std::vector<Enum> all_chosen(const Arguments& arguments, const std::string& flag,
                             const explore::Names<Enum, Count>& names) {
    std::vector<Enum> values;
    for (const std::size_t position : arguments.choices(flag, spelled_out(names))) {
        values.push_back(static_cast<Enum>(position));
    }
    return values;
}

inline constexpr const char* smoother_help =
    "smooth-damp, damper, spring, follower, mover, noise-filter, or a classic function:\n"
    "lerp, lerp-dt, exp-lerp, gems, unity, zero-check, moving-target, one-euro";

// A setting's name, with this between its words.
std::string words_of(const catalog::Setting& setting, char between);

// Throws, naming the smoothers that the flag is for, unless one of these is among them.
void require(const std::string& flag, const std::vector<explore::Smoother>& smoothers,
             const std::function<bool(explore::Smoother)>& has);

FlagGroup timing_flags();
FlagGroup spring_flags();
FlagGroup filter_flags();
FlagGroup setting_flags();

// The convention of the timing flag, if one is given.
std::optional<explore::Convention> given_convention(const Arguments& arguments);
bool gives_spring_timing(const Arguments& arguments);
bool gives_filter_flag(const Arguments& arguments);
double tuned_fps_of(const Arguments& arguments);

// Which of several columns a tuning is for. A setting that is for each axis takes one number, or one for each.
// A filter has no such setting, and its choice is between a pose's position and its rotation.
struct AxisChoice {
    std::size_t index = 0;
    std::optional<std::size_t> count = 1;  // nothing while it is not known
};

// `defaults` as changed by the flags of the four groups, once for each smoother.
// A flag that none of them has is an error, and so is a timing that only some of them have.
std::vector<explore::Tuning> tunings_from(const Arguments& arguments, const std::vector<explore::Smoother>& smoothers,
                                          const explore::Tuning& defaults = {}, const AxisChoice& axis = {});

// The smoother's name, with --no-overshoot or --no-ease-in if that is set.
std::string name_of(const explore::Tuning& tuning);

}  // namespace dampkit::cli
