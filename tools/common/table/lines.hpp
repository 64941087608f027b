#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace dampkit::cli {

// Fills a buffer with up to so many bytes and returns the count, which is 0 only at the end.
using ByteSource = std::function<std::size_t(char*, std::size_t)>;

inline constexpr std::size_t longest_line = 1'000'000;  // bytes

// Cuts a stream into lines that end in LF, CRLF or CR. UTF-16 with a byte-order mark comes out as UTF-8; any other
// bytes stay as they are.
class LineReader {
public:
    // `name` is what messages call the stream.
    LineReader(std::string name, ByteSource source);

    // The line without its end. The view lasts until the next call.
    std::optional<std::string_view> next();

    const std::string& name() const { return name_; }
    std::size_t number() const { return number_; }           // of the last line returned, from 1
    std::string_view line_end() const { return line_end_; }  // of that line, or of the one before if it has none

    // What it takes to write text as this stream has it.
    const std::string& byte_order_mark() const { return byte_order_mark_; }
    void encode(std::string& text) const;

private:
    bool is_utf16() const { return byte_order_mark_.size() == 2; }
    bool is_big_endian() const { return byte_order_mark_ == "\xFE\xFF"; }
    bool read_bytes();
    void read_signature();
    void decode();
    bool refill();

    std::string name_;
    ByteSource source_;
    std::string byte_order_mark_;
    std::string_view line_end_ = "\n";
    std::string raw_;   // read, and not yet decoded
    std::string text_;  // decoded; lines before begin_ have been returned
    std::size_t begin_ = 0;
    std::size_t number_ = 0;
    bool ended_ = false;
    bool broken_ = false;  // text_ stops where the UTF-16 went wrong
};

}  // namespace dampkit::cli
