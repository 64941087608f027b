if(NOT TARGET dampkit-cli)
  return()
endif()
include(../../cmake/googletest.cmake)

add_executable(dampkit-test-adapter test_adapter.cpp)
target_link_libraries(dampkit-test-adapter PRIVATE dampkit-internal)

dampkit_add_test(cli-test
  program.cpp check_test.cpp columns_test.cpp compare_test.cpp convert_test.cpp files_test.cpp filter_test.cpp
  frame_times_test.cpp output_test.cpp rig_test.cpp smooth_test.cpp table_test.cpp tracks_test.cpp zero_lag_test.cpp)
if(NOT WIN32)
  target_sources(cli-test PRIVATE examples_test.cpp)
endif()
target_link_libraries(cli-test PRIVATE dampkit-tables GTest::gmock nlohmann_json::nlohmann_json)
target_compile_definitions(cli-test PRIVATE
  DAMPKIT_PROGRAM="$<TARGET_FILE:dampkit-cli>"
  DAMPKIT_TEST_ADAPTER="$<TARGET_FILE:dampkit-test-adapter>"
  DAMPKIT_ADAPTERS="${PROJECT_SOURCE_DIR}/examples/adapters"
  $<$<BOOL:${DAMPKIT_SANITIZE}>:DAMPKIT_SANITIZED>)
dampkit_compile_as_one(cli-test)
add_dependencies(cli-test dampkit-cli dampkit-test-adapter)
if(NOT MSVC)
  # These tests spend their time in other processes.
  target_compile_options(cli-test PRIVATE -O0)
endif()

# Only compiled here; `make fuzz` links and runs it.
add_library(table-fuzzer-object OBJECT table_fuzzer.cpp)
target_link_libraries(table-fuzzer-object PRIVATE dampkit-tables)
