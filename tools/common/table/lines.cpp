#include "lines.hpp"

#include <utf8.h>

#include <iterator>
#include <utility>

#include "common/messages.hpp"
#include "common/text.hpp"

namespace dampkit::cli {

using namespace std::string_view_literals;

LineReader::LineReader(std::string name, ByteSource source) : name_(std::move(name)), source_(std::move(source)) {
    while (raw_.size() < 128 && read_bytes()) continue;
    read_signature();
    decode();
    // No more than is sure to have arrived.
    std::string start = text_.substr(0, 60);
    std::erase_if(start, [](char c) { return is_blank(c) || c == '\r' || c == '\n'; });
    if (is_one_of(start.substr(0, 2), {"{\"", "[{", "[["}))
        throw Error("{} is JSON, not a table; save it as CSV", name_);
}

bool LineReader::read_bytes() {
    if (ended_) return false;
    char block[1 << 16];
    const std::size_t count = source_(block, sizeof block);
    raw_.append(block, count);
    ended_ = count == 0;
    return !ended_;
}

void LineReader::read_signature() {
    if (raw_.starts_with("PK\3\4") || raw_.starts_with("\xD0\xCF\x11\xE0")) {
        throw Error("{} is a workbook or an archive, not text; save it as CSV", name_);
    }
    if (raw_.starts_with("\x1F\x8B")) throw Error("{} is compressed; unpack it first", name_);
    if (raw_.starts_with("\xFF\xFE\0\0"sv) || raw_.starts_with("\0\0\xFE\xFF"sv)) {
        throw Error("{} is UTF-32; save it as UTF-8 or UTF-16", name_);
    }
    for (const char* const mark : {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}) {
        if (raw_.starts_with(mark)) byte_order_mark_ = mark;
    }
    raw_.erase(0, byte_order_mark_.size());
    const auto is_control = [](unsigned char c) { return c < '\t' || (c > '\r' && c < '\33'); };
    const std::string_view start = std::string_view(raw_).substr(0, 120);
    const auto controls = std::ranges::count_if(start, is_control) + std::ranges::count(start, '\0');  // 0 counts twice
    if (is_utf16() || controls < 2 || 20 * controls <= std::ssize(start)) return;
    throw Error(
        "{}: no row of numbers can be read: this is not a text file, unless it is UTF-16 without a byte-order mark; "
        "save it as UTF-8 if so",
        name_);
}

void LineReader::decode() {
    if (!is_utf16()) {
        text_ += raw_;
        return raw_.clear();
    }
    const std::size_t high = is_big_endian() ? 0 : 1;
    std::u16string units;
    for (std::size_t i = 0; i + 1 < raw_.size(); i += 2) {
        units += static_cast<char16_t>(static_cast<unsigned char>(raw_[i + high]) << 8 |
                                       static_cast<unsigned char>(raw_[i + 1 - high]));
    }
    if (!units.empty() && (units.back() & 0xFC00) == 0xD800) units.pop_back();  // the rest of the pair is to come
    raw_.erase(0, 2 * units.size());
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text_));
    } catch (const utf8::invalid_utf16&) {
        broken_ = true;
    }
}

void LineReader::encode(std::string& text) const {
    if (!is_utf16()) return;
    std::u16string units;
    utf8::unchecked::utf8to16(text.begin(), text.end(), std::back_inserter(units));
    text.clear();
    for (const char16_t unit : units) {
        for (const int shift : {0, 8}) text += static_cast<char>(unit >> (is_big_endian() ? 8 - shift : shift));
    }
}

bool LineReader::refill() {
    text_.erase(0, std::exchange(begin_, 0));
    if (!broken_ && read_bytes()) {
        decode();
        return true;
    }
    if (broken_ || !raw_.empty()) throw Error("{}: line {}: the UTF-16 text is damaged here", name_, number_ + 1);
    return false;
}

std::optional<std::string_view> LineReader::next() {
    std::size_t length = 0;
    for (;;) {
        const std::string_view rest = std::string_view(text_).substr(begin_);
        while (length < rest.size() && rest[length] != '\n' && rest[length] != '\r') ++length;
        if (length > longest_line) {
            throw Error("{}: line {}, column {}: the line is longer than 1 MB", name_, number_ + 1, longest_line + 1);
        }
        // A CR may be half of a CRLF. Among lines that end in CR alone, it is not kept waiting for the next byte.
        const bool is_whole = length > 0 && line_end_ == "\r";
        const bool may_go_on = length == rest.size() || (rest.substr(length) == "\r" && !is_whole);
        if (may_go_on && refill()) continue;
        const std::string_view line = std::string_view(text_).substr(begin_, length);
        const std::string_view end = std::string_view(text_).substr(begin_ + length, 2);
        if (line.empty() && end.empty()) return std::nullopt;
        if (!end.empty()) line_end_ = end[0] == '\n' ? "\n" : end == "\r\n" && !is_whole ? "\r\n" : "\r";
        begin_ += length + std::min(line_end_.size(), end.size());
        ++number_;
        return line;
    }
}

}  // namespace dampkit::cli
