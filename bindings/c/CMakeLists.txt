# dampkit::c, static unless BUILD_SHARED_LIBS is on. Inside another project it is built only if something links it.

# The C++ stays in a target of its own, so that CMake links a C program with neither a C++ compiler nor its runtime.
add_library(dampkit-c-objects OBJECT EXCLUDE_FROM_ALL dampkit.cpp usual_steps.cpp)
target_link_libraries(dampkit-c-objects PRIVATE dampkit::dampkit)
target_include_directories(dampkit-c-objects PRIVATE include)
set_target_properties(dampkit-c-objects PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden UNITY_BUILD OFF)
include(../../cmake/exact_arithmetic.cmake)
if(MSVC)
  target_compile_options(dampkit-c-objects PRIVATE /GR- ${dampkit_exact_arithmetic})
else()
  target_compile_options(dampkit-c-objects PRIVATE -fno-exceptions -fno-rtti -fno-strict-aliasing -fno-fast-math
                                                   ${dampkit_exact_arithmetic})
  # It holds every smoother in every space, and at -O3 would be more than twice as large and as slow to compile.
  set_source_files_properties(dampkit.cpp PROPERTIES COMPILE_OPTIONS
                              $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${DAMPKIT_SANITIZE}>>>:-Os>)
endif()
if(PROJECT_IS_TOP_LEVEL)
  target_link_libraries(dampkit-c-objects PRIVATE dampkit-internal)
endif()
if(BUILD_SHARED_LIBS AND WIN32)
  target_compile_definitions(dampkit-c-objects PRIVATE "DAMPKIT_API=__declspec(dllexport)")
elseif(BUILD_SHARED_LIBS)
  target_compile_definitions(dampkit-c-objects PRIVATE "DAMPKIT_API=[[gnu::visibility(\"default\")]]")
endif()

add_library(dampkit-c $<TARGET_OBJECTS:dampkit-c-objects>)
add_library(dampkit::c ALIAS dampkit-c)
target_include_directories(dampkit-c INTERFACE include)
target_link_libraries(dampkit-c PRIVATE $<$<BOOL:${UNIX}>:m>)
set_target_properties(dampkit-c PROPERTIES OUTPUT_NAME dampkit SOVERSION 1 EXCLUDE_FROM_ALL $<NOT:$<BOOL:${PROJECT_IS_TOP_LEVEL}>>)
get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
if(C IN_LIST languages)
  set_target_properties(dampkit-c PROPERTIES LINKER_LANGUAGE C)
endif()
