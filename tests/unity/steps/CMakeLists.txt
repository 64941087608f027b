# Records the calls that C#, JavaScript and C replay, for the preset `unity`.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(record-steps ${sources})
target_link_libraries(record-steps PRIVATE dampkit-internal)
