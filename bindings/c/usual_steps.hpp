// The most frequent calls, apart from the rest so that they are compiled for speed where those are for size.
#pragma once

#include <dampkit/dampkit.h>

// dampkit_follow or dampkit_seek, if it is the library's fast step of a linear Damper, SmoothDamp or Spring. For any
// other call it changes nothing, and is false.
extern "C" bool dampkit_detail_try_step(dampkit_smoother* smoother, bool seeks, const double* target, double dt,
                                        double* value);
