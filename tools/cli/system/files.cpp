#include "system/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <random>
#include <utility>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

#include "common/messages.hpp"
#include "system/interrupt.hpp"

namespace dampkit::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_transfer = 1 << 20;

using FileId = std::array<std::uintmax_t, 2>;  // of a file on disk: its volume, and its number there

#ifdef _WIN32
int open_file(const fs::path& path, int flags) {
    return _wopen(path.c_str(), flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
}
int open_nameless_file(const fs::path& path) { return open_file(path, O_RDWR | O_CREAT | O_EXCL | _O_TEMPORARY); }

int as_binary(int descriptor) {
    _setmode(descriptor, _O_BINARY);
    return descriptor;
}
bool is_writable(const fs::path& path) { return _waccess(path.c_str(), 2) == 0; }
bool save_to_disk(int descriptor) { return _commit(descriptor) == 0; }
fs::path link_target(const fs::path& path) {
    std::error_code error;
    const fs::path target = fs::canonical(path, error);
    return error ? path : target;
}
std::optional<FileId> id_of(int descriptor) {
    auto* const handle = reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
    BY_HANDLE_FILE_INFORMATION file;
    if (GetFileType(handle) != FILE_TYPE_DISK || GetFileInformationByHandle(handle, &file) == 0) return std::nullopt;
    return FileId{file.dwVolumeSerialNumber, std::uintmax_t{file.nFileIndexHigh} << 32 | file.nFileIndexLow};
}
#else
int open_file(const fs::path& path, int flags) { return open(path.c_str(), flags | O_CLOEXEC, 0666); }

int open_nameless_file(const fs::path& path) {
    const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (descriptor >= 0) unlink(path.c_str());
    return descriptor;
}

int as_binary(int descriptor) { return descriptor; }
bool is_writable(const fs::path& path) { return access(path.c_str(), W_OK) == 0; }
bool save_to_disk(int descriptor) { return fsync(descriptor) == 0 || errno == EINVAL; }
// Also follows a link to a file that does not exist yet.
fs::path link_target(fs::path path) {
    std::error_code error;
    for (int links = 0; links < 40 && fs::is_symlink(path, error); ++links) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}
std::optional<FileId> id_of(int descriptor) {
    struct stat file {};
    if (fstat(descriptor, &file) != 0 || !S_ISREG(file.st_mode)) return std::nullopt;
    return FileId{static_cast<std::uintmax_t>(file.st_dev), file.st_ino};
}
#endif

fs::path native_path(const std::string& utf8) {
#ifdef _WIN32
    return std::u8string(utf8.begin(), utf8.end());
#else
    return utf8;
#endif
}

std::string temporary_name() {
    std::random_device random;
    return fmt::format(".dampkit-{:08x}{:08x}.tmp", random(), random());
}

// False with the cause in errno.
bool write_all(int descriptor, std::string_view text) {
    while (!text.empty()) {
        const auto count =
            write(descriptor, text.data(), static_cast<unsigned>(std::min(text.size(), largest_transfer)));
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) text.remove_prefix(static_cast<std::size_t>(count));
    }
    return true;
}

[[noreturn]] void fail_to_copy(const std::string& name, const std::string& cause) {
    throw Error("cannot keep {} in the folder for temporary files: {}; save it as a file first", name, cause);
}

}  // namespace

Input::Input(const std::string& path) : name_(path == "-" ? "standard input" : printable(path)) {
    if (path == "-") {
        descriptor_ = as_binary(0);
        return;
    }
    const fs::path native = native_path(path);
    std::error_code error;
    if (fs::is_directory(native, error)) throw Error("cannot read {}: it is a folder", name_);
    descriptor_ = open_file(native, O_RDONLY);
    if (descriptor_ < 0) throw Error("cannot read {}: {}", name_, std::strerror(errno));
    size_ = fs::file_size(native, error);
    if (error) size_ = 0;
}

Input::~Input() {
    if (descriptor_ > 0) close(descriptor_);
    if (copy_ >= 0) close(copy_);
}

std::size_t Input::read(char* buffer, std::size_t size) {
    // A log may have grown since.
    if (rewound_) size = static_cast<std::size_t>(std::min<std::uintmax_t>(size, size_ - position_));
    for (;;) {
        const auto count = ::read(descriptor_, buffer, static_cast<unsigned>(std::min(size, largest_transfer)));
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) throw Error("cannot read {}: {}", name_, std::strerror(errno));
        const auto length = static_cast<std::size_t>(count);
        if (rewound_ && length == 0 && size > 0) throw Error("{} changed while it was read", name_);
        if (copy_ >= 0 && !write_all(copy_, {buffer, length})) fail_to_copy(name_, std::strerror(errno));
        position_ += length;
        return length;
    }
}

void Input::prepare_to_rewind() {
    if (size_ > 0) return;
    std::error_code error;
    const fs::path folder = fs::temp_directory_path(error);
    if (error) fail_to_copy(name_, error.message());
    copy_ = open_nameless_file(folder / temporary_name());
    if (copy_ < 0) fail_to_copy(name_, std::strerror(errno));
}

void Input::rewind() {
    if (copy_ >= 0 && descriptor_ > 0) close(descriptor_);
    if (copy_ >= 0) descriptor_ = std::exchange(copy_, -1);
    if (lseek(descriptor_, 0, SEEK_SET) != 0) throw Error("cannot read {} again: {}", name_, std::strerror(errno));
    size_ = std::exchange(position_, 0);
    rewound_ = true;
}

bool Input::is_written_by(const Output& output) const {
    const auto id = id_of(descriptor_);
    return id && id == id_of(output.descriptor_);
}

std::optional<double> Input::share_read() const {
    if (size_ == 0) return std::nullopt;
    return std::min(1.0, static_cast<double>(position_) / static_cast<double>(size_));
}

Output::Output(const std::string& path) : name_(path == "-" ? "standard output" : printable(path)) {
    if (path == "-" || path == "/dev/stdout") {
        descriptor_ = as_binary(1);
        return;
    }
    if (path.empty()) throw Error("-o needs the name of a file");
    target_ = native_path(path);
    std::error_code error;
    const fs::file_status old = fs::status(target_, error);
    if (fs::is_directory(old)) fail("it is a folder");
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        descriptor_ = open_file(target_, O_WRONLY);
        if (descriptor_ < 0) fail(std::strerror(errno));
    } else {
        open_beside(old);
    }
}

void Output::open_beside(const fs::file_status& old) {
    if (fs::exists(old) && !is_writable(target_)) fail(std::strerror(errno));
    target_ = link_target(target_);
    const fs::path temporary = target_.parent_path() / temporary_name();
    descriptor_ = open_file(temporary, O_WRONLY | O_CREAT | O_EXCL);
    if (descriptor_ < 0) fail(std::strerror(errno));
    temporary_ = temporary;
    remove_on_interrupt(temporary_.c_str(), descriptor_);
    std::error_code no_permissions_here;
    if (fs::exists(old)) fs::permissions(temporary_, old.permissions(), no_permissions_here);
}

Output::~Output() {
    if (!temporary_.empty()) keep_on_interrupt(temporary_.c_str());
    if (!target_.empty() && descriptor_ >= 0) close(descriptor_);
    std::error_code already_gone;
    if (!temporary_.empty()) fs::remove(temporary_, already_gone);
}

void Output::write(std::string_view text) {
    if (!write_all(descriptor_, text)) fail(std::strerror(errno));
}

void Output::commit() {
    if (temporary_.empty()) return;
    if (!save_to_disk(descriptor_) || close(std::exchange(descriptor_, -1)) != 0) fail(std::strerror(errno));
    std::error_code error;
    fs::rename(temporary_, target_, error);
    if (error) fail(error.message());
}

bool Output::is_terminal() const { return isatty(descriptor_) != 0; }

void Output::fail(const std::string& cause) const { throw Error("cannot write {}: {}", name_, cause); }

bool is_same_file(const std::string& path, const std::string& other) {
    std::error_code error;
    const auto whole = [&](const std::string& name) {
        return fs::weakly_canonical(fs::absolute(native_path(name), error), error);
    };
    return !path.empty() && !whole(path).empty() && whole(path) == whole(other);
}

bool messages_go_to_terminal() { return isatty(2) != 0; }

}  // namespace dampkit::cli
