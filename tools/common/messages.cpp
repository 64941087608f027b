#include "messages.hpp"

#include <utf8.h>

#include <cstdio>
#include <iterator>

namespace dampkit::cli {
namespace {

std::size_t progress_length = 0;

void print_message(std::string_view label, std::string_view message) {
    show_progress("");
    std::fputs(fmt::format("dampkit: {}{}\n", label, message).c_str(), stderr);
}

}  // namespace

void print_error(std::string_view message) { print_message("", message); }

void inform(std::string_view message) { print_message("", message); }
void warn(std::string_view message) { print_message("warning: ", message); }

void show_progress(std::string_view text) {
    if (text.empty() && progress_length == 0) return;
    std::fputs(fmt::format("\r{:{}}\r{}", "", progress_length, text).c_str(), stderr);
    std::fflush(stderr);
    progress_length = text.size();
}

std::string printable(std::string_view text) {
    std::string valid;
    utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
    std::string result;
    for (auto at = valid.begin(); at != valid.end();) {
        const auto code = utf8::unchecked::next(at);
        if (code < 0x20 || (code >= 0x7F && code < 0xA0)) {
            result += fmt::format("\\x{:02x}", static_cast<unsigned>(code));
        } else {
            const bool barred_from_xml = code == 0xFFFE || code == 0xFFFF;
            utf8::unchecked::append(barred_from_xml ? 0xFFFD : code, std::back_inserter(result));
        }
    }
    return result;
}

std::string cited(std::string_view text, std::size_t limit) {
    return fmt::format("\"{}{}\"", printable(text.substr(0, limit)), text.size() > limit ? "..." : "");
}

}  // namespace dampkit::cli
