# The table reader does no I/O of its own, so tests and the fuzzer can feed it from memory. The rest here is headers.
set(UTF8_TESTS OFF CACHE BOOL "")
set(UTF8_SAMPLES OFF CACHE BOOL "")
set(UTF8_INSTALL OFF CACHE BOOL "")
set(ENABLE_DATE_INSTALL OFF CACHE BOOL "")
set(FASTFLOAT_INSTALL OFF CACHE BOOL "")
dampkit_depend(date HowardHinnant/date v3.0.4)
dampkit_depend(FastFloat fastfloat/fast_float v6.1.6)
dampkit_depend(fmt fmtlib/fmt 10.2.1)
dampkit_depend(utf8cpp nemtrif/utfcpp v3.2.5)

add_library(dampkit-tables OBJECT
  messages.cpp table/cells.cpp table/columns.cpp table/frame_column.cpp table/frame_times.cpp table/header.cpp
  table/layout.cpp table/lines.cpp table/names.cpp table/numbers.cpp table/quaternions.cpp table/reader.cpp
  table/roles.cpp table/stamps.cpp table/survey.cpp table/time_source.cpp table/timeline.cpp)
# utfcpp 4 has only the first of these names.
target_link_libraries(dampkit-tables
  PUBLIC dampkit-internal fmt::fmt $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>
  PRIVATE date::date FastFloat::fast_float)
dampkit_compile_as_one(dampkit-tables)

if(WIN32)
  target_compile_definitions(dampkit-tables PUBLIC NOMINMAX WIN32_LEAN_AND_MEAN)
endif()
if(NOT MSVC)
  # GCC finds a variable in date.h that is unset only when it is not used.
  target_compile_options(dampkit-tables PRIVATE $<$<CONFIG:Release>:-O2> $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()

option(DAMPKIT_FUZZ "Build the table reader's fuzzer; needs clang" OFF)
mark_as_advanced(DAMPKIT_FUZZ)
if(DAMPKIT_FUZZ)
  target_compile_options(dampkit-tables PUBLIC -fsanitize=fuzzer-no-link -D_GLIBCXX_ASSERTIONS)
  add_executable(table-fuzzer ../../tests/cli/table_fuzzer.cpp)
  target_link_libraries(table-fuzzer PRIVATE dampkit-tables -fsanitize=fuzzer)
endif()
