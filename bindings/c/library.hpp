// The C++ library, as a private copy: it shares no symbol with a program that includes the headers itself, and its
// programming errors become statuses.
#pragma once

// All that the library includes from outside, which must not land in the unnamed namespace.
#include <array>
#include <cassert>
#include <cfloat>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <type_traits>
#include <utility>

#include "statuses.hpp"

#define DAMPKIT_REQUIRE(condition, code, message) ((condition) || report(DAMPKIT_##code))

namespace {

#include "../../catalog/catalog.hpp"

}  // namespace
