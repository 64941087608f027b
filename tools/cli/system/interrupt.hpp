#pragma once

#include <filesystem>

// What to clean up when Ctrl-C or a signal ends the program, so that no destructor runs.
namespace dampkit::cli {

// Up to two files at a time, each open as `descriptor`. The path must last until it is passed to the second.
void remove_on_interrupt(const std::filesystem::path::value_type* path, int descriptor);
void keep_on_interrupt(const std::filesystem::path::value_type* path);

#ifndef _WIN32
// One process group at a time.
void kill_on_interrupt(int group);

// Kills that group now, and waits until it is gone.
void end_process_group(int group);
#endif

}  // namespace dampkit::cli
