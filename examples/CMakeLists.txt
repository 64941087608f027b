# orbit_camera.cpp becomes the program example-orbit-camera, and so on.
function(dampkit_add_example name)
  string(REPLACE "-" "_" file ${name})
  add_executable(example-${name} ${file}.cpp)
  target_link_libraries(example-${name} PRIVATE dampkit-internal ${ARGN})
  # As tests they take far longer to optimise than to run.
  if(DAMPKIT_BUILD_TESTS AND NOT MSVC)
    target_compile_definitions(example-${name} PRIVATE DAMPKIT_INLINE=inline)
    target_compile_options(example-${name} PRIVATE -O0)
  endif()
endfunction()

foreach(name platformer-camera room-camera orbit-camera physics-body character stick-turn pose-transition remote-player
             tracked-controller network-correction rollback ui-spring spring-stop flung-list colour-fade audio-gain
             audio-envelope)
  dampkit_add_example(${name})
  add_test(NAME example-${name} COMMAND example-${name})
endforeach()

find_package(SDL2 QUIET)
if(NOT TARGET SDL2::SDL2)
  message(STATUS "SDL2 is not installed: skipping example-mouse-window")
  return()
endif()
dampkit_add_example(mouse-window SDL2::SDL2)

find_program(DAMPKIT_XVFB_RUN xvfb-run)
if(NOT DAMPKIT_XVFB_RUN)
  message(STATUS "xvfb-run is not installed: example-mouse-window is built, but is not a test")
  return()
endif()
add_test(NAME example-mouse-window
         COMMAND ${DAMPKIT_XVFB_RUN} --auto-servernum "--server-args=-screen 0 1600x720x24"
                 $<TARGET_FILE:example-mouse-window> --self-test)
# SDL leaves libdbus's own tables allocated at exit, which a sanitized build would report.
set(known_leaks ${CMAKE_CURRENT_BINARY_DIR}/known-leaks.txt)
file(WRITE ${known_leaks} "leak:libdbus-1\n")
set_tests_properties(example-mouse-window PROPERTIES TIMEOUT 120
                     ENVIRONMENT "SDL_VIDEODRIVER=x11;LSAN_OPTIONS=suppressions='${known_leaks}'")
