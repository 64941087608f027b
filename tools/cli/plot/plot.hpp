#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace dampkit::cli {

struct Point {
    double x = 0;
    double y = 0;
};

// An entry of the legend. All but the reference take the next colour and dash.
struct Key {
    std::string name;
    bool is_reference = false;  // thin and grey, for a target
};

struct Curve {
    std::size_t key = 0;
    std::vector<Point> points;  // from left to right; one that is not finite leaves a gap
    std::vector<Point> marks;   // ringed
};

struct Panel {
    std::string title;
    std::string note;
    std::string x_label;
    std::string y_label;
    std::vector<Curve> curves;  // later ones on top
};

// Panels one above the other. Any text is safe here.
struct Plot {
    std::string title;
    std::string subtitle;
    bool shares_scales = true;
    std::vector<Key> keys;
    std::string mark_name;  // what a ring means; in the legend if there is one
    std::vector<Panel> panels;
};

// Of the points in each stretch of this width, the first, the lowest, the highest and the last. No more can be seen.
std::vector<Point> thinned(const std::vector<Point>& points, double width);

std::string to_svg(const Plot& plot);

}  // namespace dampkit::cli
