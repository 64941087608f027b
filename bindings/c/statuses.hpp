// Catches the library's programming errors as statuses.
#pragma once

#include <dampkit/dampkit.h>

namespace {

// The library's latest programming error, on this thread.
thread_local dampkit_status reported = DAMPKIT_OK;

bool report(dampkit_status status) {
    reported = status;
    return false;
}

// Runs a part of the library, and returns what it reported.
template <class Action>
dampkit_status status_of(const Action& action) {
    reported = DAMPKIT_OK;
    action();
    return reported;
}

}  // namespace
