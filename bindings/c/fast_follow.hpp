// The most frequent call, apart from the rest so that it is optimised for speed where they are for size.
#pragma once

#include <dampkit/dampkit.h>

// dampkit_follow, for a linear value and the library's fast step. For any other call it changes nothing and is false.
extern "C" bool dampkit_detail_try_follow(dampkit_smoother* smoother, const double* target, double dt, double* value);
