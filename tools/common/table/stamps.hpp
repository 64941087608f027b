// Dates and clock times.
#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string_view>

namespace dampkit::cli {

struct Stamp {
    enum class Form {
        date,     // 2026-03-01
        dated,    // 2026-03-01T12:00:00.016Z, 3/1/2026 12:00 PM, 0 days 00:00:01.5
        clock,    // 12:00:00.016
        minutes,  // 59:58.5
    };

    Form form = Form::clock;
    // Since 1970, with the day, the month or the year first. They differ only for a date like 1/2/2026 or 26/03/01, and
    // one is NaN if that order gives no date.
    std::array<double, 3> days{};
    double seconds = 0;  // into the day, in UTC if there is a zone
    bool is_leap_second = false;

    bool has_date() const { return form == Form::date || form == Form::dated; }
};

std::optional<Stamp> stamp_of(std::string_view text);

// The seconds between the stamps of one column.
class StampSteps {
public:
    // 0 for the first. A clock that falls by more than half a day has passed midnight. NaN if the two are not written
    // alike, so that there is no telling.
    double to(const Stamp& stamp);

    // Whether a step would have been another with the parts of the date in an order that no date has ruled out.
    bool guessed_order() const { return (disputing_ & fitting_).any(); }

private:
    std::optional<Stamp> previous_;
    std::bitset<3> fitting_{0b111};  // these two by order
    std::bitset<3> disputing_;
};

}  // namespace dampkit::cli
