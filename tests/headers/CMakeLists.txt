# What the compiler makes of the headers. Sanitizers add nothing to that.
if(MSVC OR DAMPKIT_SANITIZE)
  return()
endif()

set(include_dir ${PROJECT_SOURCE_DIR}/include)
set(compile ${CMAKE_CXX_COMPILER} -I${include_dir} -std=c++17 -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror
            -fno-exceptions -fno-rtti)

file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${include_dir} ${include_dir}/*.hpp)
foreach(header IN LISTS headers)
  # The standard headers come first, as they do in an engine: they would not survive these macros either.
  file(STRINGS ${include_dir}/${header} standard REGEX "^#include <[a-z_]+>")
  list(APPEND all_standard ${standard})
  file(CONFIGURE OUTPUT alone/${header}.cpp CONTENT "#include <${header}>\n")
  add_test(NAME alone:${header} COMMAND ${compile} -fsyntax-only alone/${header}.cpp)
  string(APPEND all_headers "#include <${header}>\n")
endforeach()
list(REMOVE_DUPLICATES all_standard)
list(JOIN all_standard "\n" all_standard)
file(CONFIGURE OUTPUT in_engine.cpp CONTENT "${all_standard}
#include \"${CMAKE_CURRENT_SOURCE_DIR}/engine_macros.hpp\"
${all_headers}#include \"${CMAKE_CURRENT_SOURCE_DIR}/instantiate.cpp\"
")
add_test(NAME headers-in-an-engine COMMAND ${compile} -fsyntax-only in_engine.cpp)

add_test(NAME headers-are-light COMMAND ${CMAKE_COMMAND} "-DCOMPILE=${compile};-M;alone/dampkit/dampkit.hpp.cpp"
                                        -P ${CMAKE_CURRENT_SOURCE_DIR}/light.cmake)

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
add_test(NAME headers-keep-the-rules COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/rules.py ${include_dir}/dampkit)

set(misuse ${compile} -fsyntax-only ${CMAKE_CURRENT_SOURCE_DIR}/misuse.cpp)
add_test(NAME misuse:none COMMAND ${misuse})
# Further arguments are for the compiler.
function(dampkit_refuses macro error)
  add_test(NAME misuse:${macro} COMMAND ${CMAKE_COMMAND} "-DCOMPILE=${misuse};-D${macro};${ARGN}" "-DEXPECT=${error}"
                                        -P ${CMAKE_CURRENT_SOURCE_DIR}/refused.cmake)
endfunction()
dampkit_refuses(UNNAMED_SETTINGS "operator=|overloaded '='")
dampkit_refuses(BARE_NUMBER_FOR_DAMP "dampkit: tune a Damper with")
dampkit_refuses(BARE_NUMBER_FOR_SMOOTHER "dampkit: tune a SmoothDamp with")
dampkit_refuses(BARE_NUMBER_FOR_SMOOTH_DAMP "dampkit: tune a SmoothDamp with")
dampkit_refuses(BARE_NUMBER_FOR_BATCH "dampkit: tune a Damper with")
dampkit_refuses(TIMING_ASSIGNED "operator=|overloaded '='")
dampkit_refuses(HALF_LIFE_FOR_SPRING "dampkit: tune a Spring with")
dampkit_refuses(HALF_LIFE_SET_ON_SPRING "dampkit: tune a Spring with")
dampkit_refuses(LAMBDA_FOR_SMOOTH_DAMP "dampkit: tune a SmoothDamp with")
dampkit_refuses(BOUNCE_FOR_DAMPER "dampkit: tune a Damper with")
dampkit_refuses(VELOCITY_FOR_DAMPER "no member named 'set_velocity'")
dampkit_refuses(STEER_FOR_SPRING "no member named 'steer'")
dampkit_refuses(RESULT_DISCARDED "nodiscard")
dampkit_refuses(INTEGER_VALUE "dampkit cannot smooth this type")
dampkit_refuses(EXTRA_MEMBER "dampkit cannot smooth this type")
dampkit_refuses(W_WITHOUT_SPACE "dampkit: a type with a w must name its space")
dampkit_refuses(W_WITHOUT_SPACE_IN_FUNCTION "dampkit: a type with a w must name its space")
dampkit_refuses(ROTATION_OF_ONE_NUMBER "dampkit: Rotation needs a quaternion")
dampkit_refuses(CLASSIC_ROTATION "dampkit: the classic functions exist for")
dampkit_refuses(FOLLOWER_OF_ROTATION "dampkit: a Follower has no Rotation")
dampkit_refuses(MOVER_OF_SCALE "dampkit: a Mover's spaces are")
dampkit_refuses(TOO_MANY_AXES "dampkit: a setting for each axis takes")
dampkit_refuses(BARE_NUMBER_FOR_FOLLOWER "dampkit: tune a Follower or a Mover with")
dampkit_refuses(BOUNCE_FOR_MOVER "dampkit: tune a Follower or a Mover with")
dampkit_refuses(BARE_NUMBER_FOR_TRANSITION "dampkit: tune a Transition with")
dampkit_refuses(ORIENTATION_FOR_A_NUMBER "dampkit: turning axes need")
dampkit_refuses(FOLLOW_FOR_MOVER "no member named 'follow'")
foreach(mistake SPEED_LIMIT_FOR_FOLLOWER DEAD_ZONE_FOR_SPRING FALL_TIME_FOR_MOVER SPEED_LIMIT_FOR_TRANSITION
                DEAD_ZONE_FOR_NOISE_FILTER SPEED_LIMIT_FOR_SNAPSHOTS LAG_DISTANCE_FOR_DAMPER)
  dampkit_refuses(${mistake} "dampkit: this smoother has no such setting" -std=c++20)
endforeach()
dampkit_refuses(START_FOR_TRANSITION "dampkit: a Transition has no start")
dampkit_refuses(LEVEL_FOR_A_ROTATION "dampkit: time_to_reach is for a single number")
dampkit_refuses(FINISH_FOR_MOVER "no member named 'finish'")
dampkit_refuses(BOUNCE_FOR_NOISE_FILTER "dampkit: tune a NoiseFilter with")
dampkit_refuses(ONE_EURO_FOR_DAMPER "dampkit: tune a Damper with")
dampkit_refuses(LAMBDA_FOR_SNAPSHOTS "dampkit: tune Snapshots with")
dampkit_refuses(LEVEL_FOR_NOISE_FILTER "deleted (member )?function")
dampkit_refuses(CAPACITY_OF_ONE "dampkit: Snapshots needs a capacity of 2 or more")

dampkit_add_test(test-default-assert default_assert_test.cpp)
