# What the program and the tests depend on. The library itself depends on nothing.

include(FetchContent)

# CMake 4 refuses a project that asks for a version before 3.5, unless it is told this.
set(CMAKE_POLICY_VERSION_MINIMUM 3.5)

# A toolchain file may name the host's headers. Libraries that are only headers serve any system, but the rest of that
# folder must stay out of sight, so the build gets links.
if(DAMPKIT_HOST_HEADERS)
  set(dampkit_borrowed CLI11 date FastFloat fmt nlohmann_json utf8cpp)
  set(links ${PROJECT_BINARY_DIR}/borrowed)
  file(MAKE_DIRECTORY ${links})
  foreach(path CLI date fast_float fmt nlohmann utf8cpp/utf8 utf8cpp/utf8.h)
    cmake_path(GET path FILENAME name)
    file(CREATE_LINK ${DAMPKIT_HOST_HEADERS}/${path} ${links}/${name} SYMBOLIC)
  endforeach()
  foreach(target CLI11::CLI11 date::date FastFloat::fast_float fmt::fmt nlohmann_json::nlohmann_json utf8cpp)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${links})
  endforeach()
  target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
endif()

# Takes the installed package if there is one, and otherwise fetches the pinned tag from GitHub.
# Further arguments go to FetchContent_Declare. A macro, so that the package's variables reach the caller.
macro(dampkit_depend package repository tag)
  if(${package} IN_LIST dampkit_borrowed)
    set(${package}_FOUND ON)
  else()
    find_package(${package} QUIET GLOBAL)
  endif()
  if(NOT ${package}_FOUND)
    message(STATUS "${package} is not installed: fetching ${repository} ${tag}")
    FetchContent_Declare(${package} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} ${ARGN})
    FetchContent_MakeAvailable(${package})
  endif()
endmacro()
