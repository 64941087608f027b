// types.def for C++.
#pragma once

#include <string_view>

#include <dampkit/dampkit.hpp>

namespace dampkit::catalog {

// Whether this is one of the words, which have spaces between them.
constexpr bool lists(std::string_view words, std::string_view word) {
    std::size_t start = 0;
    for (std::size_t end = 0; end <= words.size(); ++end) {
        if (end < words.size() && words[end] != ' ') continue;
        if (std::string_view{words.data() + start, end - start} == word) return true;
        start = end + 1;
    }
    return false;
}

// Every setting that any type has.
struct Values {
#define NUMBER(name, initial, ...) double name = initial;
#define FLAG(name, initial, help) bool name = initial;
#include "types.def"
};

struct Setting {
    const char* name;
    double initial, least, greatest;  // 0 and 1 for a flag
    const char* range;
    std::string_view unit, help;
    double Values::*number;
    bool Values::*flag;  // null for a number

    [[nodiscard]] double in(const Values& values) const { return flag != nullptr ? values.*flag : values.*number; }

    // Infinity becomes `unlimited`.
    void put(double value, Values& values) const {
        if (flag != nullptr) {
            values.*flag = value != 0;
        } else {
            values.*number = detail::clamp(value, -unlimited, unlimited);
        }
    }
};

#define NUMBER(name, initial, least, greatest, range, unit, status, help) \
    inline constexpr Setting name{#name, initial, least, greatest, range, unit, help, &Values::name, nullptr};
#define FLAG(name, initial, help) \
    inline constexpr Setting name{#name, initial, 0, 1, "", "", help, nullptr, &Values::name};
#include "types.def"

inline constexpr const Setting* settings[] = {
#define NUMBER(name, ...) &name,
#define FLAG NUMBER
#include "types.def"
};

// A setting of one type.
struct Field {
    const Setting* setting;
    bool per_axis;
    double initial = setting->initial;
};

// The clock with the parameters that the other types have.
template <class T, class Space>
struct PlaybackClock : dampkit::PlaybackClock {};

// Of a type such as Damper<float, Linear>. `pair_up` calls action(field, a's member, b's member) for each of its
// settings, in any two structs that have them.
template <class Type>
struct Entry;

#define ONE(name) action(Field{&catalog::name, false}, a.name, b.name);
#define ONE_AT(name, initial) action(Field{&catalog::name, false, initial}, a.name, b.name);
#define AXES(name) action(Field{&catalog::name, true}, a.name, b.name);
// NOLINTBEGIN(bugprone-macro-parentheses): it is given a template
#define TYPE(name, Class, its_spaces, its_calls, its_timings, fields)                                              \
    template <class T, class Space>                                                                                \
    struct Entry<Class<T, Space>> {                                                                                \
        static constexpr std::string_view spaces = its_spaces, calls = its_calls, timings = its_timings;           \
        template <class A, class B, class Action>                                                                  \
        static void pair_up([[maybe_unused]] A& a, [[maybe_unused]] B& b, [[maybe_unused]] const Action& action) { \
            fields                                                                                                 \
        }                                                                                                          \
    };
// NOLINTEND(bugprone-macro-parentheses)
#include "types.def"
#undef ONE
#undef ONE_AT
#undef AXES

}  // namespace dampkit::catalog
