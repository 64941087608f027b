# The lab's engine, for the preset `lab`. That compiles the table reader for size, and the motion needs speed.
add_subdirectory(../common common)
target_compile_options(dampkit-tables PUBLIC -fno-rtti)
target_compile_definitions(dampkit-tables PUBLIC "FMT_STATIC_THOUSANDS_SEPARATOR=','")  # spares fmt the locales

file(GLOB sources CONFIGURE_DEPENDS engine/*.cpp)
add_executable(engine ${sources})
target_link_libraries(engine PRIVATE dampkit-tables)
target_compile_options(engine PRIVATE -O2 -fno-exceptions)
set_source_files_properties(engine/frames.cpp PROPERTIES COMPILE_OPTIONS "-Os;-fexceptions")
target_link_options(engine PRIVATE -mexec-model=reactor LINKER:--strip-all,--stack-first,-z,stack-size=1048576)
