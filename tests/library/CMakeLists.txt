dampkit_depend(rapidcheck emil-e/rapidcheck ff6af6fc683159deb51c543b065eba14dfcf329b)

# The judges: they include no dampkit header, so both programs below can share them, built without -ffast-math.
add_library(library-judges OBJECT main.cpp trial.cpp brute_force.cpp rig_oracle.cpp noise_oracle.cpp random_trial.cpp
                                  properties_test.cpp edges_test.cpp)
target_link_libraries(library-judges PUBLIC dampkit-internal GTest::gtest rapidcheck)

function(dampkit_add_library_test name)
  dampkit_add_test(${name} subject.cpp faults_test.cpp members_test.cpp classic_test.cpp ${ARGN})
  target_link_libraries(${name} PRIVATE library-judges)
  target_compile_options(${name} PRIVATE $<IF:$<BOOL:${MSVC}>,/FI,-include> ${CMAKE_CURRENT_SOURCE_DIR}/assertions.hpp)
endfunction()

dampkit_add_library_test(test-library call_sites_test.cpp non_finite_test.cpp math_test.cpp fast_path_test.cpp
                         new_model_test.cpp conformance_test.cpp saved_bytes_test.cpp rig_test.cpp rig_properties_test.cpp
                         rig_faults_test.cpp reach_test.cpp player_test.cpp noise_filter_test.cpp playback_clock_test.cpp
                         snapshots_test.cpp)
target_link_libraries(test-library PRIVATE glm::glm Eigen3::Eigen)

if(DAMPKIT_TEST_FAST_MATH)
  dampkit_add_library_test(test-library-fast-math)
  target_link_libraries(test-library-fast-math PRIVATE fast-math)
endif()

add_executable(dampkit-accuracy EXCLUDE_FROM_ALL accuracy.cpp subject.cpp trial.cpp brute_force.cpp random_trial.cpp)
target_link_libraries(dampkit-accuracy PRIVATE dampkit-internal)

if(MSVC)
  return()
endif()
# The time goes into the smoothers and the integrator. Optimising the checks around them only slows the build.
set_source_files_properties(properties_test.cpp edges_test.cpp non_finite_test.cpp call_sites_test.cpp
                            fast_path_test.cpp new_model_test.cpp conformance_test.cpp saved_bytes_test.cpp rig_test.cpp
                            rig_properties_test.cpp rig_faults_test.cpp reach_test.cpp player_test.cpp
                            noise_filter_test.cpp playback_clock_test.cpp snapshots_test.cpp
                            PROPERTIES COMPILE_OPTIONS -O0)
set_source_files_properties(trial.cpp brute_force.cpp rig_oracle.cpp noise_oracle.cpp
                            PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=all")
