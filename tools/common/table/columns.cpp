#include "columns.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "common/messages.hpp"
#include "common/text.hpp"

namespace dampkit::cli {
namespace {

// Whether an id comes back after another, as when the rows of several players are mixed.
bool alternates(const std::vector<double>& ids) {
    for (auto id = ids.begin(); id != ids.end(); ++id) {
        if (id != ids.begin() && *id != id[-1] && !std::isnan(id[-1]) && std::find(ids.begin(), id, *id) != id)
            return true;
    }
    return false;
}

std::vector<std::size_t> default_value_columns(const TableReader& table, const std::vector<Guess>& roles,
                                               const TimeSource& time) {
    const auto caution = [&](std::size_t column, std::string_view text) {
        warn(fmt::format("{}: {} {}", table.name(), table.label(column), text));
    };
    std::vector<std::size_t> values;
    std::vector<std::size_t> other_numbers;
    for (std::size_t i = 0; i < roles.size(); ++i) {
        if (i == time.column) continue;
        const Column::Content content = table.columns()[i].content;
        if (content == Column::Content::doubtful) caution(i, "mixes numbers and text, so it is not smoothed");
        // Without a header, a first column that counts is the time or a value.
        const bool is_value = roles[i].role == Role::value || (i == 0 && !table.has_header() && !time.column);
        if (content == Column::Content::numbers) (is_value ? values : other_numbers).push_back(i);
    }
    if (values.empty()) return other_numbers;
    for (const std::size_t i : other_numbers) {
        if (!roles[i].sure) {
            caution(i, fmt::format("is taken for {}, and copied; --columns chooses", role_in_words(roles[i].role)));
        } else if (roles[i].role == Role::id && alternates(table.columns()[i].sample)) {
            caution(i, "goes back and forth, but all rows are smoothed as one track; put each id's rows in a file");
        }
    }
    return values;
}

}  // namespace

std::size_t find_column(const TableReader& table, std::string_view flag, const std::string& wanted) {
    const std::vector<Column>& columns = table.columns();
    for (const bool exactly : {true, false}) {
        std::vector<std::size_t> found;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            if (exactly ? columns[i].name == wanted : lower_case(columns[i].name) == lower_case(wanted)) {
                found.push_back(i);
            }
        }
        if (found.size() == 1) return found.front();
        if (found.empty()) continue;
        throw Error("{}: {} names both column {} and column {} of {}; give its number", flag, cited(wanted),
                    found[0] + 1, found[1] + 1, table.name());
    }
    std::size_t number = 0;
    const char* const last = wanted.data() + wanted.size();
    if (std::from_chars(wanted.data(), last, number).ptr == last && number >= 1 && number <= columns.size()) {
        return number - 1;
    }
    std::vector<std::string> names;
    for (std::size_t i = 0; i < std::min<std::size_t>(columns.size(), 20); ++i) names.push_back(cited(columns[i].name));
    if (names.size() < columns.size()) names.emplace_back("...");
    throw Error("{}: {} has no column {}; its columns are 1 to {}: {}", flag, table.name(), cited(wanted),
                columns.size(), joined(names));
}

Selection select_columns(const TableReader& table, const TimeFlags& time, const std::vector<std::string>& values) {
    std::vector<Guess> roles = guess_roles(table.columns());
    Selection selection;
    for (const std::string& wanted : values) {
        const std::size_t column = find_column(table, "--columns", wanted);
        if (roles[column].role == Role::chosen) throw Error("--columns: {} is given twice", table.label(column));
        roles[column].role = Role::chosen;
        selection.values.push_back(column);
    }
    selection.time = find_time(table, roles, time);
    if (const auto column = selection.time.column; column && roles[*column].role == Role::chosen) {
        throw Error("--columns: {} is the time column; {}", table.label(*column), selection.time.advice);
    }
    if (values.empty()) selection.values = default_value_columns(table, roles, selection.time);
    return selection;
}

}  // namespace dampkit::cli
