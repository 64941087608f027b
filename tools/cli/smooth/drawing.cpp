#include "smooth/drawing.hpp"

#include <algorithm>
#include <cmath>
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

void Drawing::require_room(const Plan& plan, std::size_t groups) {
    constexpr std::size_t most_panels = 500;
    const std::size_t panels = groups * plan.selection.values.size();
    if (panels <= most_panels) return;
    throw Error("--plot draws at most {} panels, one for each column{}, but {}{} are needed; choose with --columns",
                most_panels, plan.ids ? " of each id" : "", plan.ids ? "at least " : "", panels);
}

void Drawing::add_group() {
    require_room(plan_, groups_.size() + 1);
    Group& group = groups_.emplace_back();
    if (plan_.ids) {
        group.name = fmt::format(", {} {}", short_name_of(table_, *plan_.ids), table_.cell(*plan_.ids).substr(0, 40));
    }
    for (const TrackPlan& track : plan_.tracks) group.lines.emplace_back(track.columns.size());
    group.last_inputs.resize(plan_.tracks.size());
}

void Drawing::add(const Groups::Row& row, bool after_hole, std::span<const double> inputs,
                  std::span<const double> outputs) {
    if (row.group == groups_.size()) add_group();
    for (std::size_t track = 0; track < plan_.tracks.size(); ++track) {
        const TrackPlan& plan = plan_.tracks[track];
        input_.clear();
        output_.clear();
        for (const std::size_t column : plan.columns) {
            input_.push_back(inputs[column]);
            output_.push_back(outputs[column]);
        }
        // The output has no jump at an angle's seam or a quaternion's change of sign, so the input is drawn without.
        if (!std::isnan(input_[0]) && !plan.steers()) {
            std::vector<double>& last = groups_[row.group].last_inputs[track];
            take_nearest(plan.kind, last.empty() ? output_ : last, input_);
            last = input_;
        }
        for (std::size_t i = 0; i < output_.size(); ++i) {
            Lines& lines = groups_[row.group].lines[track][i];
            for (auto* line : {&lines.input, &lines.output}) {
                if (after_hole) append(*line, {row.time, no_value});
            }
            if (!std::isnan(output_[i])) append(lines.output, {row.time, output_[i]});
            if (std::isnan(input_[i])) continue;
            append(lines.input, {row.time, input_[i]});
            lines.sum_of_squares += (output_[i] - input_[i]) * (output_[i] - input_[i]);
            ++lines.compared;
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
    for (const Group& group : groups_) {
        std::map<std::size_t, Panel> by_column;
        for (std::size_t track = 0; track < group.lines.size(); ++track) {
            for (std::size_t i = 0; i < group.lines[track].size(); ++i) {
                const Lines& lines = group.lines[track][i];
                const std::size_t column = plan_.tracks[track].columns[i];
                const double mean_square = lines.sum_of_squares / static_cast<double>(lines.compared);
                const bool compares = !steers && std::isfinite(mean_square);
                by_column[column] = {short_name_of(table_, column) + group.name,
                                     compares ? fmt::format("{:.2g} from the input, RMS", std::sqrt(mean_square)) : "",
                                     "",
                                     table_.columns()[column].unit,
                                     {{0, lines.input, {}}, {1, lines.output, {}}}};
            }
        }
        for (auto& [column, panel] : by_column) plot.panels.push_back(std::move(panel));
    }
    if (!plot.panels.empty()) plot.panels.back().x_label = "time (s)";
    return plot;
}

}  // namespace dampkit::cli
