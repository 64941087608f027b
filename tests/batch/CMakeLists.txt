dampkit_add_test(test-batch batch_test.cpp packed_test.cpp)
target_link_libraries(test-batch PRIVATE glm::glm Eigen3::Eigen)
if(NOT MSVC)
  target_compile_options(test-batch PRIVATE $<IF:$<BOOL:${DAMPKIT_SANITIZE}>,-O0,-O1>)
endif()

if(DAMPKIT_TEST_FAST_MATH)
  dampkit_add_test(test-batch-fast-math batch_test.cpp packed_test.cpp)
  target_link_libraries(test-batch-fast-math PRIVATE glm::glm Eigen3::Eigen fast-math)
  target_compile_options(test-batch-fast-math PRIVATE -O2)
endif()

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT MSVC)
  # CTest lists an instruction set that this processor lacks as skipped.
  add_executable(test-batch-widths widths_test.cpp)
  target_link_libraries(test-batch-widths PRIVATE dampkit-internal GTest::gtest_main)
  foreach(set Baseline Sse2 Avx2 Avx512)
    add_test(NAME test-batch-widths:${set} COMMAND test-batch-widths --gtest_filter=Widths.${set}Gives*)
    set_tests_properties(test-batch-widths:${set} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED"
                         FAIL_REGULAR_EXPRESSION "Running 0 tests")
  endforeach()
  # The plain loop is what a processor without SIMD gets. The SSE flags give a copy a namespace of its own.
  foreach(width "avx512;-mavx512f" "avx2;-mavx2" "plain_loop;-msse3;-U__SSE2__" 
                "sse2;-mssse3;-DDAMPKIT_NO_RUNTIME_AVX2" "baseline")
    list(POP_FRONT width name)
    add_library(width-${name} OBJECT one_width.cpp)
    target_link_libraries(width-${name} PRIVATE dampkit-internal)
    target_compile_options(width-${name} PRIVATE -O0 -DRUN=run_${name} -DREGISTER_BYTES=bytes_${name} ${width})
    target_link_libraries(test-batch-widths PRIVATE width-${name})
  endforeach()
  # A sanitizer keeps unused copies of functions that were inlined.
  if(NOT DAMPKIT_SANITIZE)
    add_library(batch-every-path OBJECT every_path.cpp)
    target_link_libraries(batch-every-path PRIVATE dampkit-internal)
    target_compile_options(batch-every-path PRIVATE -O0 -mavx2)
    add_dependencies(test-batch-widths batch-every-path)
    add_test(NAME batch-links-safely COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DOBJECT=$<TARGET_OBJECTS:batch-every-path>
                                             -P ${CMAKE_CURRENT_SOURCE_DIR}/unshared.cmake)
  endif()
endif()
