// Gives the page the program's reader of frame times.
//
// That reader throws, and this WebAssembly has no unwinding. So a throw becomes one in JavaScript, and the page takes a
// new instance for each file, which it drops with whatever was left half done.
#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "common/table/frame_times.hpp"
#include "host.hpp"

extern "C" {
[[noreturn]] LAB_IMPORT(refuse) void host_refuse(const char* message, std::size_t length);

#ifdef __wasm__
// The stream that dates are read from links the locales, which would ask the page for its environment.
char* getenv(const char* /*name*/) { return nullptr; }

void* __cxa_allocate_exception(std::size_t size) noexcept { return std::malloc(size); }

[[noreturn]] void __cxa_throw(void* thrown, void* /*type*/, void* (* /*destroy*/)(void*)) {
    const std::string_view message = static_cast<std::exception*>(thrown)->what();
    host_refuse(message.data(), message.size());
}
#endif
}

namespace lab {

LAB_EXPORT(readFrames) {
    const std::string bytes = text("bytes");
    std::string_view rest = bytes;
    const auto frames = dampkit::cli::read_frame_times(text("name"), [&](char* buffer, std::size_t size) {
        const std::size_t count = rest.copy(buffer, size);
        rest.remove_prefix(count);
        return count;
    });
    write("seconds", frames.seconds);
    write("reading", frames.reading);
    for (const std::string& warning : frames.warnings) write("warning", warning);
}

}  // namespace lab
