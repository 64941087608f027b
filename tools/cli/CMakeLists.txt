dampkit_depend(CLI11 CLIUtils/CLI11 v2.5.0)
dampkit_depend(nlohmann_json nlohmann/json v3.11.3)

add_executable(dampkit-cli
  main.cpp arguments.cpp tuning_flags.cpp
  check/adapter.cpp check/command.cpp check/json.cpp check/plot.cpp check/text.cpp
  compare/command.cpp compare/recorded_path.cpp compare/study.cpp
  convert/command.cpp
  plot/axis.cpp plot/plot.cpp
  smooth/command.cpp smooth/drawing.cpp smooth/groups.cpp smooth/motion.cpp smooth/plan.cpp smooth/remarks.cpp
  smooth/suspects.cpp smooth/track.cpp smooth/writer.cpp smooth/zero_lag.cpp
  system/files.cpp system/interrupt.cpp system/process_$<IF:$<BOOL:${WIN32}>,windows,posix>.cpp)
set_target_properties(dampkit-cli PROPERTIES OUTPUT_NAME dampkit)
target_include_directories(dampkit-cli PRIVATE .)
target_link_libraries(dampkit-cli PRIVATE dampkit-tables CLI11::CLI11 nlohmann_json::nlohmann_json)

if(MINGW)
  target_link_options(dampkit-cli PRIVATE -municode)
endif()
if(NOT MSVC)
  # Only the rows of `smooth` need speed, and optimising the rest would double the time that it takes to compile.
  target_compile_options(dampkit-cli PRIVATE $<$<CONFIG:Release>:$<IF:$<BOOL:${DAMPKIT_SANITIZE}>,-O0,-O1>>)
  set_source_files_properties(main.cpp check/json.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()

dampkit_compile_as_one(dampkit-cli)
# The slowest file builds beside the rest, and the system's macros stay away from the library.
set_source_files_properties(smooth/motion.cpp system/interrupt.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
