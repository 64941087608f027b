option(DAMPKIT_TEST_FAST_MATH "Also test the library and batches under -ffast-math" OFF)

# The tests take longer to compile than to run.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

if(MSVC)
  add_compile_options(/bigobj)
  add_compile_definitions(_USE_MATH_DEFINES _CRT_SECURE_NO_WARNINGS)
endif()

include(../cmake/googletest.cmake)
set(EIGEN_BUILD_DOC OFF CACHE BOOL "")
set(BUILD_TESTING OFF CACHE BOOL "")
dampkit_depend(glm g-truc/glm 1.0.1)
dampkit_depend(Eigen3 eigen-mirror/eigen 3.4.0)

# Link this last. Multiplies and adds are fused too if this processor can, as they are in a build for it.
if(DAMPKIT_TEST_FAST_MATH)
  include(CheckCXXSourceRuns)
  check_cxx_source_runs("int main() { return !__builtin_cpu_supports(\"fma\"); }" DAMPKIT_RUNS_FMA)
  add_library(fast-math INTERFACE)
  target_compile_options(fast-math INTERFACE -ffast-math -ffp-contract=fast $<$<BOOL:${DAMPKIT_RUNS_FMA}>:-mfma>)
endif()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  get_filename_component(suite ${suite} DIRECTORY)
  add_subdirectory(${suite})
endforeach()
