#include "columns.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "common/messages.hpp"
#include "common/text.hpp"

namespace dampkit::cli {
namespace {

void choose_values(const TableReader& table, const std::vector<Profile>& profiles, const TimeFlags& flags,
                   Selection& selection) {
    constexpr const char* roles[] = {"text", "", "", "a time", "frame lengths", "frame numbers", "an index", "an id"};
    std::vector<std::size_t> other_numbers;
    for (const auto& [i, column, name, trend, says_time, role] : profiles) {
        const bool has_numbers = column.content == Column::Content::numbers;
        if (i == selection.time.column || i == flags.group) continue;
        // Without a header, a first column that counts is the time or a value.
        const bool is_first_value = i == 0 && !table.has_header() && !selection.time.column;
        if (role == Role::value || role == Role::given || (has_numbers && is_first_value)) {
            selection.values.push_back(i);
        } else if (has_numbers) {
            other_numbers.push_back(i);
        } else if (column.content == Column::Content::doubtful) {
            selection.left_out.push_back(table.label(i) + " mixes numbers and text");
        }
    }
    if (selection.values.empty()) selection.values.swap(other_numbers);
    for (const std::size_t i : other_numbers) {
        selection.left_out.push_back(table.label(i) + " is taken for " + roles[static_cast<int>(profiles[i].role)]);
    }
}

}  // namespace

std::size_t find_column(const TableReader& table, std::string_view flag, const std::string& wanted) {
    const std::vector<Column>& columns = table.columns();
    for (const bool exactly : {true, false}) {
        std::vector<std::size_t> found;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const std::string& name = columns[i].name;
            if (exactly ? name == wanted : lower_case(name) == lower_case(wanted)) found.push_back(i);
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

Selection select_columns(const TableReader& table, const TimeFlags& time, const std::vector<std::size_t>& listed,
                         const std::vector<std::size_t>& angles) {
    const std::vector<Column> of_one_id = time.group ? table.columns_of_first_id(*time.group) : std::vector<Column>();
    std::vector<Profile> profiles = profiles_of(time.group ? of_one_id : table.columns());
    std::vector<std::size_t> given;
    for (const auto* columns : {&listed, &angles}) {
        for (const std::size_t column : *columns) {
            if (std::exchange(profiles[column].role, Role::given) != Role::given) given.push_back(column);
        }
    }
    if (time.group && std::exchange(profiles[*time.group].role, Role::given) == Role::given) {
        throw Error("--group: {} cannot be smoothed as well", table.label(*time.group));
    }
    Selection selection{find_time(table, profiles, time), listed.empty() ? listed : given, {}};
    if (const auto column = selection.time.column; column && profiles[*column].role == Role::given) {
        throw Error("{} is the time column, and can be nothing else; {}", table.label(*column), selection.time.advice);
    }
    if (listed.empty()) choose_values(table, profiles, time, selection);
    return selection;
}

}  // namespace dampkit::cli
