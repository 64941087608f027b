// dampkit moves a value smoothly towards a target, the same way for every input, direction and frame rate.
// This is the whole library, apart from batch.hpp, determinism.hpp and explore/.
#pragma once

#include "classic.hpp"
#include "damper.hpp"
#include "fixed_step.hpp"
#include "follower.hpp"
#include "interpolated.hpp"
#include "mover.hpp"
#include "noise_filter.hpp"
#include "playback_clock.hpp"
#include "smooth_damp.hpp"
#include "snapshots.hpp"
#include "spring.hpp"
#include "transition.hpp"
#include "version.hpp"
