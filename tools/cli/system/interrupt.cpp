#include "system/interrupt.hpp"

#include <array>
#include <atomic>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#endif

namespace dampkit::cli {
namespace {

using Path = const std::filesystem::path::value_type*;

struct UnfinishedFile {
    std::atomic<Path> path = nullptr;
    std::atomic<int> descriptor = -1;
};

std::array<UnfinishedFile, 2> unfinished_files;

void replace_unfinished(Path old, Path path, int descriptor) {
    for (UnfinishedFile& file : unfinished_files) {
        if (file.path != old) continue;
        file.descriptor = descriptor;
        file.path = path;
        return;
    }
}

}  // namespace

void keep_on_interrupt(Path path) { replace_unfinished(path, nullptr, -1); }

#ifdef _WIN32

namespace {

BOOL WINAPI clean_up(DWORD /*event*/) {
    for (const UnfinishedFile& file : unfinished_files) {
        if (const wchar_t* path = file.path) {
            _close(file.descriptor);  // an open file cannot be removed
            _wremove(path);
        }
    }
    return FALSE;
}

}  // namespace

void remove_on_interrupt(Path path, int descriptor) {
    replace_unfinished(nullptr, path, descriptor);
    SetConsoleCtrlHandler(clean_up, TRUE);
}

#else

namespace {

std::atomic<int> running_group = 0;

void clean_up(int signal) {
    for (const UnfinishedFile& file : unfinished_files) {
        if (const char* path = file.path) unlink(path);
    }
    if (const int group = running_group) end_process_group(group);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void catch_signals() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXFSZ}) {
        // One that the caller ignores, as nohup does, stays ignored.
        if (std::signal(signal, clean_up) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
}

}  // namespace

void remove_on_interrupt(Path path, int descriptor) {
    replace_unfinished(nullptr, path, descriptor);
    catch_signals();
}

void end_process_group(int group) {
    kill(-group, SIGKILL);
    running_group = 0;
    while (waitpid(-group, nullptr, 0) > 0 || errno == EINTR) continue;
}

void kill_on_interrupt(int group) {
    running_group = group;
    catch_signals();
}

#endif

}  // namespace dampkit::cli
