#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace dampkit::cli {

// Bad usage or bad input. The program prints the message and exits with status 2.
class Error : public std::runtime_error {
public:
    template <class... Args>
    explicit Error(fmt::format_string<Args...> text, Args&&... args)
        : std::runtime_error(fmt::format(text, std::forward<Args>(args)...)) {}
};

void print_error(std::string_view message);
void warn(std::string_view message);
void inform(std::string_view message);

// Replaces the line of progress on the terminal. An empty text, or any other message, wipes it.
void show_progress(std::string_view text);

// Valid UTF-8 with control characters spelled out, so that it is safe on a terminal and in XML.
std::string printable(std::string_view text);

// A user's text for a message: printable, cut to about `limit` bytes, and in double quotes.
std::string cited(std::string_view text, std::size_t limit = 60);

}  // namespace dampkit::cli
