include_guard(GLOBAL)

set(INSTALL_GTEST OFF CACHE BOOL "")
set(gtest_force_shared_crt ON CACHE BOOL "")  # the runtime that MSVC gives everything else
dampkit_depend(GTest google/googletest release-1.12.1)

# A GoogleTest program that CTest runs as one test.
function(dampkit_add_test name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE dampkit-internal GTest::gtest_main)
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
endfunction()
