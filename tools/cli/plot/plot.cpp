#include "plot/plot.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <span>
#include <string_view>
#include <utility>

#include "common/messages.hpp"
#include "plot/axis.hpp"

namespace dampkit::cli {
namespace {

// In pixels.
constexpr double page_width = 840;
constexpr double margin = 20;
constexpr double panel_height = 160;
constexpr double panel_heading = 30;
constexpr double panel_footing = 28;
constexpr double letter_width = 7;  // of the 12 px font, at most for ordinary text

// The Okabe-Ito colours, which stay apart under each kind of colour blindness, less the yellow that is faint on white.
// Dashes tell the lines apart without colour, and let one show through another where they coincide.
constexpr std::array colours{"#E69F00", "#56B4E9", "#D55E00", "#0072B2", "#009E73", "#CC79A7", "#000000"};
constexpr std::array dashes{"none", "12 5", "6 6", "2 4", "12 4 2 4"};

std::string escaped(std::string_view text) {
    std::string result;
    for (const char c : printable(text)) {
        result += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : std::string(1, c);
    }
    return result;
}

std::string cut_to(std::string_view text, std::size_t letters) {
    if (text.size() <= letters) return std::string(text);
    while (letters > 0 && (text[letters] & 0xC0) == 0x80) --letters;  // not inside a UTF-8 letter
    return std::string(text.substr(0, letters)) + "...";
}

std::string text_at(double x, double y, std::string_view attributes, std::string_view text) {
    return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\"{}{}>{}</text>\n", x, y, attributes.empty() ? "" : " ",
                       attributes, escaped(text));
}

std::string ring_at(double x, double y, std::string_view colour) {
    return fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="5" fill="none" stroke="{}" stroke-width="1.8"/>)"
                       "\n",
                       x, y, colour);
}

struct Pen {
    std::string_view colour;
    std::string_view dash;
    double width = 0;

    std::string draw(std::string_view kind, std::string_view path) const {
        return fmt::format(
            R"(<path class="{}" fill="none" stroke="{}" stroke-width="{}" stroke-dasharray="{}" d="{}"/>)"
            "\n",
            kind, colour, width, dash, path);
    }
};

std::vector<Pen> pens_for(const std::vector<Key>& keys) {
    std::vector<Pen> pens;
    std::size_t used = 0;
    for (const Key& key : keys) {
        if (key.is_reference) {
            pens.push_back({"#8c8c8c", "none", 1});
            continue;
        }
        pens.push_back({colours[used % colours.size()], dashes[used % dashes.size()], used == 0 ? 2.6 : 2});
        ++used;
    }
    return pens;
}

bool is_finite(const Point& point) { return std::isfinite(point.x) && std::isfinite(point.y); }

Axis axis_for(std::span<const Panel> panels, double Point::*coordinate, double spare, double length) {
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    for (const Panel& panel : panels) {
        for (const Curve& curve : panel.curves) {
            for (const Point& point : curve.points) {
                if (!is_finite(point)) continue;
                low = std::min(low, point.*coordinate);
                high = std::max(high, point.*coordinate);
            }
        }
    }
    return {low, high, spare, length};
}

std::string path_of(std::vector<Point> points, const Axis& across, const Axis& up) {
    for (Point& point : points) point = {across.pixel(point.x), panel_height - up.pixel(point.y)};
    std::string path;
    bool pen_down = false;
    for (const Point& point : thinned(points, 2)) {
        if (is_finite(point)) path += fmt::format("{}{:.1f},{:.1f}", pen_down ? " " : "M", point.x, point.y);
        pen_down = is_finite(point);
    }
    return path;
}

// Moves `y` down past what it draws.
std::string draw_legend(const Plot& plot, const std::vector<Pen>& pens, double& y) {
    std::string svg = "<g class=\"legend\">\n";
    double x = margin;
    // Returns where the sample goes.
    const auto add_name = [&](const std::string& whole_name, double sample) {
        const std::string name = cut_to(whole_name, 60);
        const double width = sample + 6 + letter_width * static_cast<double>(name.size());
        if (x + width > page_width - margin) {
            x = margin;
            y += 20;
        }
        svg += text_at(x + sample + 6, y + 4, "", name);
        return std::exchange(x, x + width + 14);
    };
    for (std::size_t i = 0; i < plot.keys.size(); ++i) {
        const double left = add_name(plot.keys[i].name, 30);
        svg += pens[i].draw("key", fmt::format("M{:.1f},{:.1f}h30", left, y));
    }
    const auto has_marks = [](const Panel& panel) {
        return std::ranges::any_of(panel.curves, [](const Curve& curve) { return !curve.marks.empty(); });
    };
    if (std::ranges::any_of(plot.panels, has_marks)) {
        const double left = add_name(plot.mark_name, 12);
        svg += ring_at(left + 6, y, "#444");
    }
    y += 10;
    return svg + "</g>\n";
}

std::string draw_axes(const Panel& panel, const Axis& across, const Axis& up, double left) {
    const double width = page_width - margin - left;
    std::string grid;
    std::string labels;
    for (const Axis::Tick& tick : across.ticks(8)) {
        grid += fmt::format("M{:.1f},0v{}", tick.pixel, panel_height);
        labels += text_at(tick.pixel, panel_height + 16, R"(class="x" text-anchor="middle")", tick.label);
    }
    for (const Axis::Tick& tick : up.ticks(5)) {
        const double y = panel_height - tick.pixel;
        grid += fmt::format("M0,{:.1f}h{}", y, width);
        labels += text_at(-6, y + 4, R"(class="y" text-anchor="end")", tick.label);
    }
    labels += text_at(-panel_height / 2, margin + 6 - left, R"svg(text-anchor="middle" transform="rotate(-90)")svg",
                      cut_to(panel.y_label, 24));
    labels += text_at(width / 2, panel_height + 32, R"(text-anchor="middle")", panel.x_label);
    return Pen{"#e6e6e6", "none", 1}.draw("grid", grid) +
           Pen{"#999", "none", 1}.draw("frame", fmt::format("M0,0h{0}v{1}h-{0}z", width, panel_height)) + labels;
}

std::string draw_curves(const Panel& panel, const std::vector<Pen>& pens, const Axis& across, const Axis& up) {
    std::string lines;
    std::string rings;
    for (const Curve& curve : panel.curves) {
        const Pen& pen = pens.at(curve.key);
        lines += pen.draw("curve", path_of(curve.points, across, up));
        for (const Point& mark : curve.marks) {
            if (is_finite(mark)) rings += ring_at(across.pixel(mark.x), panel_height - up.pixel(mark.y), pen.colour);
        }
    }
    return lines + rings;
}

// The panels that set the scales of this one.
std::span<const Panel> peers_of(const Panel& panel, const Plot& plot) {
    return plot.shares_scales ? std::span(plot.panels) : std::span(&panel, 1);
}

Axis upright_axis(const Panel& panel, const Plot& plot) {
    return axis_for(peers_of(panel, plot), &Point::y, 0.06, panel_height);
}

// Where all panels begin, clear of the longest label.
double left_edge(const Plot& plot) {
    std::size_t letters = 3;
    for (const Panel& panel : plot.panels) {
        for (const Axis::Tick& tick : upright_axis(panel, plot).ticks(5))
            letters = std::max(letters, tick.label.size());
    }
    return margin + 24 + 8 * static_cast<double>(letters);
}

}  // namespace

std::vector<Point> thinned(const std::vector<Point>& points, double width) {
    std::vector<Point> kept;
    for (std::size_t first = 0, end = 0; first < points.size(); first = end) {
        std::size_t lowest = first;
        std::size_t highest = first;
        for (end = first + 1; end < points.size() && points[end].x - points[first].x <= width; ++end) {
            if (!is_finite(points[end])) continue;
            if (!is_finite(points[lowest]) || points[end].y < points[lowest].y) lowest = end;
            if (!is_finite(points[highest]) || points[end].y > points[highest].y) highest = end;
        }
        std::array seen{first, std::min(lowest, highest), std::max(lowest, highest), end - 1};
        std::for_each(seen.begin(), std::unique(seen.begin(), seen.end()),
                      [&](std::size_t i) { kept.push_back(points[i]); });
    }
    return kept;
}

std::string to_svg(const Plot& plot) {
    const double left = left_edge(plot);
    const double width = page_width - margin - left;
    const std::vector<Pen> pens = pens_for(plot.keys);

    std::string body = text_at(margin, 28, R"(font-size="16" font-weight="bold")", cut_to(plot.title, 80));
    body += text_at(margin, 47, R"(fill="#555")", cut_to(plot.subtitle, 125));
    double y = 68;
    body += draw_legend(plot, pens, y);
    for (const Panel& panel : plot.panels) {
        const Axis across = axis_for(peers_of(panel, plot), &Point::x, 0, width);
        const Axis up = upright_axis(panel, plot);
        y += panel_heading;
        body += fmt::format("<g class=\"panel\" transform=\"translate({},{})\">\n", left, y);
        body += text_at(0, -8, R"(font-size="13" font-weight="bold")", panel.title);
        body += text_at(width, -8, R"(text-anchor="end" fill="#555")", panel.note);
        body += draw_axes(panel, across, up, left) + draw_curves(panel, pens, across, up) + "</g>\n";
        y += panel_height + panel_footing;
    }
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img" )"
        R"(font-family="sans-serif" font-size="12" fill="#222" stroke-linejoin="round">)"
        "\n<title>{2}</title>\n<rect width=\"{0}\" height=\"{1}\" fill=\"#fff\"/>\n{3}</svg>\n",
        page_width, y + 16, escaped(plot.title), body);
}

}  // namespace dampkit::cli
