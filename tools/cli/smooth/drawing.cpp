#include "smooth/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <utility>

#include "common/messages.hpp"
#include "table_file.hpp"

namespace dampkit::cli {
namespace {

// Time starts at 0, and a plot is less than a thousand pixels wide.
void append(std::vector<Point>& line, const Point& point) {
    if (line.size() >= 8192) line = thinned(line, point.x / 1000);
    line.push_back(point);
}

}  // namespace

Drawing::Drawing(const TableReader& table, const Plan& plan)
    : table_(table), plan_(plan), last_inputs_(plan.tracks.size()) {
    for (const TrackPlan& track : plan.tracks) {
        lines_.emplace_back();
        for (const std::size_t column : track.columns) lines_.back().emplace_back().column = column;
    }
}

void Drawing::add(std::size_t track, double time, std::span<const double> input, std::span<const double> output) {
    const TrackPlan& plan = plan_.tracks[track];
    input_.assign(input.begin(), input.end());
    // The output has no jump at an angle's seam or a quaternion's change of sign, so the input is drawn without.
    if (!input.empty() && !plan.steers()) {
        take_nearest(plan.kind, last_inputs_[track].empty() ? output : last_inputs_[track], input_);
        last_inputs_[track] = input_;
    }
    for (std::size_t i = 0; i < output.size(); ++i) {
        Lines& lines = lines_[track][i];
        append(lines.output, {time, output[i]});
        if (input.empty()) continue;
        append(lines.input, {time, input_[i]});
        lines.sum_of_squares += (output[i] - input_[i]) * (output[i] - input_[i]);
        ++lines.compared;
    }
}

void Drawing::interrupt(double time) {
    for (std::vector<Lines>& track : lines_) {
        for (Lines& lines : track) {
            for (auto* line : {&lines.input, &lines.output})
                append(*line, {time, std::numeric_limits<double>::quiet_NaN()});
        }
    }
}

Plot Drawing::finish(std::string title, std::string subtitle) const {
    const bool steers = plan_.tracks.front().steers();
    Plot plot{std::move(title),
              std::move(subtitle),
              false,
              {{steers ? "input, a speed" : "input", true}, {"output"}},
              {},
              {}};
    std::map<std::size_t, Panel> by_column;
    for (const std::vector<Lines>& track : lines_) {
        for (const Lines& lines : track) {
            const double mean_square = lines.sum_of_squares / static_cast<double>(lines.compared);
            const bool compares = !steers && std::isfinite(mean_square);
            by_column[lines.column] = {
                short_name_of(table_, lines.column),
                compares ? fmt::format("{:.2g} from the input, RMS", std::sqrt(mean_square)) : "",
                "",
                table_.columns()[lines.column].unit,
                {{0, lines.input, {}}, {1, lines.output, {}}}};
        }
    }
    for (auto& [column, panel] : by_column) plot.panels.push_back(std::move(panel));
    plot.panels.back().x_label = "time (s)";
    return plot;
}

}  // namespace dampkit::cli
