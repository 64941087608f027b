# How dampkit's own programs and tests are compiled. None of it reaches a project that uses the library.

option(DAMPKIT_WERROR "Treat warnings as errors" OFF)
option(DAMPKIT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(${CMAKE_CURRENT_LIST_DIR}/exact_arithmetic.cmake)

# Link this to get the library, tools/common/ and the project's warnings. Fetched dependencies keep their own.
add_library(dampkit-internal INTERFACE)
target_link_libraries(dampkit-internal INTERFACE dampkit::dampkit)
cmake_path(SET tools NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../tools)
target_include_directories(dampkit-internal INTERFACE ${tools})
if(MSVC)
  target_compile_options(dampkit-internal INTERFACE /W4 /utf-8 ${dampkit_exact_arithmetic})
else()
  target_compile_options(dampkit-internal INTERFACE -Wall -Wextra -Wconversion -Wshadow ${dampkit_exact_arithmetic}
                                                    $<$<BOOL:${DAMPKIT_WERROR}>:-Werror>)
endif()

if(DAMPKIT_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_definitions(DAMPKIT_INLINE=inline)
  add_link_options(-fsanitize=address,undefined)
endif()

# Compiles a target's files as one, since most of their time goes into the same headers. -DCMAKE_UNITY_BUILD=OFF
# keeps them apart, for a linter or an editor.
function(dampkit_compile_as_one)
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(${ARGN} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                          UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
  endif()
endfunction()
