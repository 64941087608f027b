#pragma once

#include <optional>
#include <string>

#include "arguments.hpp"
#include "common/messages.hpp"
#include "common/text.hpp"
#include "plot/plot.hpp"
#include "system/files.hpp"

namespace dampkit::cli {

// The file that a flag names, if any. It is opened first, so that a bad path fails before the work.
class PlotFile {
public:
    explicit PlotFile(const Arguments& arguments, const std::string& flag = "--output") {
        const auto path = arguments.text(flag);
        if (!path) return;
        // This also keeps a slip of the hand from drawing over a table.
        if (!lower_case(*path).ends_with(".svg"))
            throw Error("{}: a plot is SVG, so {} must end in .svg", flag == "--output" ? "-o" : flag, cited(*path));
        output_.emplace(*path);
    }

    bool is_wanted() const { return output_.has_value(); }

    void save(const Plot& plot) {
        output_.value().write(to_svg(plot));
        output_.value().commit();
    }

private:
    std::optional<Output> output_;
};

}  // namespace dampkit::cli
