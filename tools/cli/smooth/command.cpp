#include <cmath>
#include <deque>
#include <limits>
#include <memory>
#include <utility>

#include "commands.hpp"
#include "plot/file.hpp"
#include "smooth/drawing.hpp"
#include "smooth/progress.hpp"
#include "smooth/remarks.hpp"
#include "smooth/writer.hpp"
#include "smooth/zero_lag.hpp"
#include "table_file.hpp"

namespace dampkit::cli {
namespace {

using Tracks = std::vector<std::unique_ptr<Track>>;  // of one group

// One run of the command.
class Smoothing {
public:
    Smoothing(const Request& request, Input& input, Output& output, PlotFile& plot)
        : request_(request),
          input_(input),
          output_(output),
          plot_(plot),
          progress_(messages_go_to_terminal() && !output.is_terminal()) {}

    void run() {
        if (request_.zero_lag) input_.prepare_to_rewind();
        TableReader table = open_table();
        plan_ = make_plan(request_, table);
        if (plot_.is_wanted()) Drawing::require_room(plan_, 1);
        if (!request_.zero_lag) return write_rows(table);
        // Only the numbers are kept, and the text around them is read a second time.
        smooth_without_lag(table);
        input_.rewind();
        TableReader again = open_table();
        if (again.columns().size() != table.columns().size()) throw Error("the file changed while it was read");
        write_rows(again);
    }

private:
    void flush() {
        output_.write(text_);
        text_.clear();
        progress_.update(rows_, input_.share_read());
    }

    // Flushes before each read, so that in a live pipeline no finished row waits for the next.
    TableReader open_table() {
        return {input_.name(),
                [this](char* buffer, std::size_t size) {
                    flush();
                    return input_.read(buffer, size);
                },
                request_.header_line};
    }

    const Tracks& tracks_of(std::size_t group) {
        if (group < tracks_.size()) return tracks_[group];
        if (request_.zero_lag) throw Error("the file changed while it was read");
        Tracks& tracks = tracks_.emplace_back();
        for (const TrackPlan& track : plan_.tracks)
            tracks.push_back(std::make_unique<LiveTrack>(track, request_.max_gap));
        return tracks;
    }

    void smooth_without_lag(TableReader& table) {
        struct Recording {
            std::deque<double> steps;
            std::vector<std::unique_ptr<ZeroLagTrack>> tracks;
        };
        std::deque<Recording> recordings;  // by group
        Groups groups(table, plan_);
        std::vector<double> input;
        for (; table.next_row(); ++rows_) {
            const Groups::Row row = groups.place_row();
            if (row.group == recordings.size()) {
                if (plot_.is_wanted()) Drawing::require_room(plan_, groups.size());
                recordings.emplace_back();
                for (const TrackPlan& track : plan_.tracks)
                    recordings.back().tracks.push_back(std::make_unique<ZeroLagTrack>(track));
            }
            Recording& recording = recordings[row.group];
            recording.steps.push_back(row.dt);
            for (std::size_t i = 0; i < plan_.tracks.size(); ++i) {
                read_input(table, plan_.tracks[i], input);
                if (recording.tracks[i]->record(input)) continue;
                throw Error("{}: --zero-lag needs numbers below 1e100", table.place(plan_.tracks[i].columns.front()));
            }
        }
        for (Recording& recording : recordings) {
            for (const auto& track : recording.tracks) track->smooth(recording.steps, request_.max_gap);
            tracks_.emplace_back(std::move_iterator(recording.tracks.begin()),
                                 std::move_iterator(recording.tracks.end()));
        }
    }

    void write_rows(TableReader& table) {
        const double largest =
            request_.whole.in_float ? std::numeric_limits<float>::max() : std::numeric_limits<double>::max();
        Groups groups(table, plan_);
        RowWriter writer(table, plan_.selection.values, request_.flags.has("--keep-format"), request_.whole.in_float,
                         text_);
        Remarks remarks(table, request_, plan_);
        Drawing drawing(table, plan_);
        const std::function<void(std::string_view)> passed = [&](std::string_view line) {
            writer.write_other_line(line);
        };
        std::vector<double> input;
        std::vector<double> inputs(table.columns().size());  // these two by column
        std::vector<double> values(table.columns().size());
        for (rows_ = 0; table.next_row(passed); ++rows_) {
            const Groups::Row row = groups.place_row();
            const Tracks& tracks = tracks_of(row.group);
            for (std::size_t track = 0; track < tracks.size(); ++track) {
                const std::vector<std::size_t>& columns = plan_.tracks[track].columns;
                read_input(table, plan_.tracks[track], input);
                const std::span<const double> value = tracks[track]->step(input, row.dt);
                for (std::size_t i = 0; i < columns.size(); ++i) {
                    inputs[columns[i]] = input[i];
                    values[columns[i]] = value[i];
                    if (std::abs(value[i]) > largest)
                        throw Error("{}: the smoothed value overflows", table.place(columns[i]));
                }
            }
            if (plot_.is_wanted()) drawing.add(row, row.dt > request_.max_gap, inputs, values);
            remarks.note_row(row, inputs);
            writer.write_row(values);
            if (text_.size() > longest_line) flush();
        }
        flush();
        groups.warn_of_guesses();
        remarks.warn_at_end(rows_);
        const std::string read = remarks.what_was_read(rows_, groups);
        if (messages_go_to_terminal()) inform(fmt::format("{}; smoothed {}", read, remarks.what_is_smoothed()));
        if (plot_.is_wanted()) plot_.save(drawing.finish(plot_title(), read));
    }

    std::string plot_title() const {
        const explore::Tuning& tuning = request_.whole.tuning;
        return fmt::format(
            "{}: {}, {}{}{}", file_name(request_.flags.text("FILE").value_or("")), name_of(tuning),
            tuning.smoother == explore::Smoother::spring ? fmt::format("{:.3g} Hz", tuning.frequency)
                                                         : fmt::format("smooth time {:.3g} s", tuning.smooth_time),
            tuning.changes(catalog::lag_distance) ? fmt::format(", lag distance {:.3g}", tuning.lag_distance) : "",
            request_.zero_lag ? ", without lag" : "");
    }

    const Request& request_;
    Input& input_;
    Output& output_;
    PlotFile& plot_;
    Progress progress_;
    Plan plan_;
    std::vector<Tracks> tracks_;  // by group
    std::string text_;            // not yet written
    std::size_t rows_ = 0;
};

ExitStatus run_smooth(const Arguments& arguments) {
    const Request request(arguments);
    const auto path = arguments.text("FILE");
    if (!path) throw Error("smooth needs a file, or - for standard input");
    const std::string output_path = arguments.text("--output").value_or("-");
    for (const std::string& table : {*path, output_path}) {
        if (is_same_file(arguments.text("--plot").value_or(""), table))
            throw Error("--plot would draw over the table in {}", cited(table));
    }
    if (lower_case(output_path).ends_with(".svg")) {
        warn(fmt::format("-o writes the table to {}, not a picture; --plot draws one", cited(output_path)));
    }
    std::optional<Input> input(*path);
    PlotFile plot(arguments, "--plot");
    Output output(output_path);
    if (input->is_written_by(output)) {
        throw Error("standard output is the input, {}, which would grow for ever; -o replaces a file safely",
                    input->name());
    }
    Smoothing(request, *input, output, plot).run();
    input.reset();  // it may be the output too, and Windows cannot replace an open file
    output.commit();
    return done;
}

}  // namespace

Command smooth_command() {
    return {
        "smooth",
        "Smooth columns of a table",
        {{"Table",
          {{"FILE", "FILE", "Times and targets, separated by commas, semicolons, tabs or spaces;\n- is standard input"},
           {"-o,--output", "FILE", "Write here, whole or not at all, and not to standard output"},
           {"--keep-format", "", "Write it as the input is written, with its separator, header and comments"},
           {"--plot", "FILE.svg", "Draw the input and the output of each column"},
           {"--columns", "A,B,...", "What to smooth (all numbers but times, frames and ids); the rest is copied"},
           {"--degrees", "A,B,...", "These columns are angles in degrees, whatever the others are"},
           {"--radians", "A,B,...", "These are angles in radians"},
           {"--group", "COLUMN", "Rows with the same id here are one track, each with its own time"},
           {"--header-line", "N", "The names are on this line, counted from 1"},
           {"--kind", "KIND",
            "vector: plain numbers, with one speed limit (default, beside any quaternions)\n"
            "degrees, radians, scale: each column alone\n"
            "rotation: a quaternion x y z w\npose: a position, then a quaternion"}}},
         {"Time (by default, worked out from the names and the values)",
          {{"--time-column", "COLUMN", "Its name, or its number from 1"},
           {"--time-unit", "UNIT", "s, ms, us, ns, min, h or d"},
           {"--fps", "N", "The rows, or the numbers in a frame column, are frames at this rate"},
           {"--max-gap", "SECONDS", "Start afresh after a longer hole in the recording"}}},
         {"Smoother",
          {{"--smoother", "NAME", smoother_help},
           {"--zero-lag", "", "Smooth forwards and backwards, so that nothing is delayed"},
           {"--start", "A,B,...", "The first value (the first row; 0 for a speed)"},
           {"--start-velocity", "A,B,...", "The first velocity (0)"},
           {"--float", "", "Use the library's float types"}}},
         timing_flags(),
         spring_flags(),
         filter_flags(),
         setting_flags()},
        "The default is smooth-damp with a smooth time of 0.3 s.\n\nExamples:\n"
        "  dampkit smooth path.csv --half-life 0.1 -o smooth.csv\n"
        "  dampkit smooth camera.txt --zero-lag --smooth-time 0.2 --keep-format --plot path.svg\n"
        "  dampkit smooth hand.csv --smoother noise-filter --smooth-time 0.5 --lag-distance 0.01\n"
        "  dampkit smooth players.csv --group player_id --degrees yaw",
        run_smooth};
}

}  // namespace dampkit::cli
