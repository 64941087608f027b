#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace dampkit::cli {

class Output;

// A file, or standard input for "-". Paths are UTF-8 on every system.
class Input {
public:
    explicit Input(const std::string& path);
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;
    ~Input();

    // Returns what has arrived, without waiting for a full buffer; 0 at the end.
    std::size_t read(char* buffer, std::size_t size);

    // To read the same bytes again, call the first before any read. A pipe's bytes go through a temporary file.
    void prepare_to_rewind();
    void rewind();

    // Whether the two are one file on disk, as after >> in a shell.
    bool is_written_by(const Output& output) const;

    const std::string& name() const { return name_; }
    std::optional<double> share_read() const;  // unknown for a pipe

private:
    std::string name_;
    int descriptor_ = 0;
    std::uintmax_t size_ = 0;
    std::uintmax_t position_ = 0;
    int copy_ = -1;
    bool rewound_ = false;
};

// Standard output for "-", and otherwise a file that is written whole or not at all: the text goes to a new file
// beside it, which takes its place on commit().
class Output {
public:
    explicit Output(const std::string& path = "-");
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    ~Output();

    void write(std::string_view text);
    void commit();

    bool is_terminal() const;

private:
    friend class Input;

    void open_beside(const std::filesystem::file_status& old);
    [[noreturn]] void fail(const std::string& cause) const;

    std::string name_;
    int descriptor_ = 1;
    std::filesystem::path target_;
    std::filesystem::path temporary_;  // empty when writing straight to a stream or a device
};

bool is_same_file(const std::string& path, const std::string& other);

bool messages_go_to_terminal();

}  // namespace dampkit::cli
