// The names that a C sample in the docs may use without declaring them. A whole program gets none of this.
#pragma once

#include <dampkit/dampkit.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const double dt = 1.0 / 60, since_last = 1.0 / 90;
const float room = 2, bearing = -100, loudness = 0.8F;
const float stick[2] = {0.5F, -1}, keys[2] = {1, 0};
const float start[3] = {0, 0, 0}, player[3] = {1, 2, 3}, sample[3] = {1, 2, 3}, corrected[3] = {1, 0, 0};
const float platform[3] = {0, 1, 0}, turn[4] = {0, 0, 0, 1};
float predicted[3] = {0, 0, 0};
const struct {
    double time;
    float position[3];
} packet = {1000.05, {1, 2, 3}};

// The samples leave most statuses unread, so languages.py passes every call through this.
static inline dampkit_status succeeded(dampkit_status status, const char* page, int line) {
    if (status == DAMPKIT_OK) return status;
    fprintf(stderr, "%s:%d: %s\n", page, line, dampkit_status_text(status));
    exit(1);
}
