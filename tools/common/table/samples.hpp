// What the first numbers of a column show.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace dampkit::cli {

struct Trend {
    std::size_t count = 0;  // of the numbers, which leaves NaN out
    std::size_t rises = 0;
    std::size_t falls = 0;
    bool whole = true;
    bool by_ones = true;
    double first = 0;
    double last = 0;
    double largest = 0;  // in size
    double usual = 0;
    double usual_rise = 0;

    explicit Trend(const std::vector<double>& sample) {
        std::vector<double> numbers, steps_up;
        for (const double number : sample) {
            if (!std::isfinite(number)) continue;
            numbers.push_back(number);
            if (count++ == 0) first = last = number;
            if (number > last) steps_up.push_back(number - last);
            if (number < last) ++falls;
            whole = whole && number == std::floor(number);
            by_ones = by_ones && (count == 1 || number == last + 1);
            largest = std::max(largest, std::abs(number));
            last = number;
        }
        rises = steps_up.size();
        usual = median_of(std::move(numbers));
        usual_rise = median_of(std::move(steps_up));
    }

    // As time does. One number may.
    bool advances() const { return falls == 0 && (rises > 0 || count == 1); }
    bool climbs() const { return rises > 3 * falls || count == 1; }  // as time does in spite of a few faults
    bool mostly_rises() const { return falls == 0 && 2 * rises >= count; }
    bool counts() const { return whole && by_ones && count >= 3; }

private:
    // The lower one; 0 of nothing.
    static double median_of(std::vector<double> numbers) {
        std::ranges::sort(numbers);
        return numbers.empty() ? 0 : numbers[(numbers.size() - 1) / 2];
    }
};

}  // namespace dampkit::cli
