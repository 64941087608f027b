cmake_minimum_required(VERSION 3.24)

file(STRINGS include/dampkit/version.hpp dampkit_version REGEX "^#define DAMPKIT_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" dampkit_version "${dampkit_version}")
project(dampkit VERSION ${dampkit_version} LANGUAGES CXX
        DESCRIPTION "Moves a value smoothly towards a target, the same way at every frame rate")

add_library(dampkit INTERFACE)
add_library(dampkit::dampkit ALIAS dampkit)
target_include_directories(dampkit INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(dampkit INTERFACE cxx_std_17)

# Inside another project, the target above and dampkit::c are all there is.
if(NOT PROJECT_IS_TOP_LEVEL)
  add_subdirectory(bindings/c)
  return()
endif()

option(DAMPKIT_BUILD_CLI "Build the dampkit program" ON)
option(DAMPKIT_BUILD_TESTS "Build the tests" OFF)
option(DAMPKIT_BUILD_EXAMPLES "Build the examples" OFF)
option(DAMPKIT_BUILD_BENCHMARKS "Build the benchmarks" OFF)

include(cmake/flags.cmake)
include(cmake/dependencies.cmake)

if(DAMPKIT_BUILD_TESTS)
  enable_testing()
endif()
add_subdirectory(bindings/c)
if(DAMPKIT_BUILD_CLI)
  add_subdirectory(tools/common)
  add_subdirectory(tools/cli)
endif()
if(DAMPKIT_BUILD_TESTS)
  add_subdirectory(tests)
endif()
if(DAMPKIT_BUILD_TESTS OR DAMPKIT_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
if(DAMPKIT_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()

include(cmake/install.cmake)
