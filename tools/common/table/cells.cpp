#include "cells.hpp"

#include "common/text.hpp"
#include "numbers.hpp"
#include "stamps.hpp"

namespace dampkit::cli {

std::size_t CellSplitter::cell_start(std::string_view line, std::size_t from) const {
    while (from < line.size() && is_blank(line[from]) && !(line[from] == '\t' && separator_ == '\t')) ++from;
    return from;
}

std::size_t CellSplitter::cell_end(std::string_view line, std::size_t from) const {
    const char other = separator_ == ' ' ? '\t' : separator_;
    while (from < line.size() && line[from] != separator_ && line[from] != other) ++from;
    return from;
}

bool CellSplitter::feed(std::string_view line, std::string_view line_end) {
    cells_.clear();
    if (in_quotes_ || line.find('"') != std::string_view::npos) return feed_quoted(line, line_end);
    places_.clear();
    written_ = line;
    for (std::size_t at = 0; at <= line.size();) {
        at = cell_start(line, at);
        if (separator_ == ' ' && at == line.size()) break;
        const std::size_t end = cell_end(line, at);
        cells_.push_back(trimmed(line.substr(at, end - at)));
        at = end + 1;
    }
    if (joins_stamps_) join_stamps();
    return true;
}

void CellSplitter::join_stamps() {
    for (std::size_t i = 1; i < cells_.size(); ++i) {
        const std::string_view next = cells_[i];
        // -1000 after a space would pass for a zone, and 5 after a comma for half a second.
        const bool may_go_on = separator_ == ' '
                                   ? next.find_first_of(":Mm") != next.npos
                                   : next.size() >= 3 && (next.find('.') == next.npos || !plain_number(next));
        const std::string_view both(cells_[i - 1].data(), next.data() + next.size());
        if (!may_go_on || !stamp_of(both)) continue;
        cells_[i - 1] = both;
        cells_.erase(cells_.begin() + static_cast<std::ptrdiff_t>(i--));
    }
}

std::string_view CellSplitter::written(std::size_t cell) const {
    if (places_.empty()) return cells_[cell];
    return written_.substr(places_[cell].written_begin, places_[cell].written_end - places_[cell].written_begin);
}

// Takes the text up to the closing quote and returns the position after it.
std::size_t CellSplitter::read_quoted(std::string_view line, std::size_t from) {
    for (std::size_t at = from; at < line.size(); ++at) {
        if (line[at] == '"' && !line.substr(++at).starts_with('"')) {
            in_quotes_ = false;
            return at;
        }
        unquoted_ += line[at];
    }
    in_quotes_ = true;
    unquoted_ += '\n';
    return line.size();
}

bool CellSplitter::feed_quoted(std::string_view line, std::string_view line_end) {
    if (!in_quotes_) {
        unquoted_.clear();
        places_.clear();
        lines_.clear();
    }
    const std::size_t offset = lines_.size();
    written_ = lines_ += line;
    for (std::size_t at = 0; at <= line.size();) {
        if (in_quotes_) {
            at = read_quoted(line, at);
        } else {
            at = cell_start(line, at);
            if (separator_ == ' ' && at == line.size()) break;
            cell_begin_ = offset + at;
            if (line.substr(at).starts_with('"')) at = read_quoted(line, at + 1);
        }
        if (in_quotes_) {
            lines_ += line_end;
            return false;
        }
        const std::size_t end = cell_end(line, at);
        std::string_view bare = line.substr(at, end - at);
        while (!bare.empty() && is_blank(bare.back())) bare.remove_suffix(1);
        unquoted_ += bare;
        places_.push_back({unquoted_.size(), cell_begin_, offset + at + bare.size()});
        at = end + 1;
    }
    std::size_t begin = 0;
    for (const Place& place : places_) {
        cells_.push_back(std::string_view(unquoted_).substr(begin, place.end - begin));
        begin = place.end;
    }
    return true;
}

std::vector<std::string> split_line(std::string_view line, char separator) {
    CellSplitter splitter({separator});
    if (!splitter.feed(line)) return {std::string(line)};
    return {splitter.cells().begin(), splitter.cells().end()};
}

void append_cell(std::string& row, std::string_view cell) {
    const auto is_special = [](char c) { return c == ',' || c == '"' || c == '\n' || c == '\r'; };
    if (std::none_of(cell.begin(), cell.end(), is_special) && trimmed(cell).size() == cell.size() &&
        !is_comment(cell)) {
        row += cell;
        return;
    }
    row += '"';
    for (const char c : cell) row.append(c == '"' ? 2 : 1, c);
    row += '"';
}

bool is_comment(std::string_view line) {
    line = trimmed(line);
    if (!line.starts_with('#')) return line.starts_with("```");
    // A spreadsheet's error in the first column is a faulty row, which must not vanish as a comment.
    const auto errors = {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"};
    return std::none_of(errors.begin(), errors.end(), [&](const char* error) { return line.starts_with(error); });
}

bool may_begin_with_label(std::string_view line) {
    line = trimmed(line);
    return line.size() > 1 && line[0] == '#' && !is_blank(line[1]) && line[1] != '#' && is_comment(line);
}

}  // namespace dampkit::cli
