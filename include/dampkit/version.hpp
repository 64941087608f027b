// The one place that states the version. CMake reads it for the program and the packages.
#pragma once

#define DAMPKIT_VERSION "0.2.0"
