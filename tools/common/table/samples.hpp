// What the first numbers of a column show.
#pragma once

#include <algorithm>
#include <cmath>
#include <iterator>
#include <vector>

namespace dampkit::cli {

// The lower median; 0 of nothing.
inline double median_of(std::vector<double> numbers) {
    if (numbers.empty()) return 0;
    const auto middle = numbers.begin() + static_cast<std::ptrdiff_t>((numbers.size() - 1) / 2);
    std::ranges::nth_element(numbers, middle);
    return *middle;
}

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
        std::vector<double> numbers;
        std::ranges::copy_if(sample, std::back_inserter(numbers), [](double x) { return std::isfinite(x); });
        std::vector<double> steps_up;
        for (const double number : numbers) {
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
    bool mostly_rises() const { return falls == 0 && 2 * rises >= count; }
    bool counts() const { return whole && by_ones && count >= 3; }
};

}  // namespace dampkit::cli
