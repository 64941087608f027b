dampkit_add_test(docs-claims advice_test.cpp porting_test.cpp)
dampkit_compile_as_one(docs-claims)
# These take far longer to optimise than to run.
target_compile_definitions(docs-claims PRIVATE DAMPKIT_INLINE=inline)
target_compile_options(docs-claims PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)

# The pages are the same in every configuration, and their samples are built with GCC's and Clang's flags.
if(DAMPKIT_SANITIZE OR MSVC OR CMAKE_CROSSCOMPILING)
  return()
endif()

if(TARGET dampkit-tables)
  add_subdirectory(${PROJECT_SOURCE_DIR}/tools/site site)
endif()

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
set(python ${Python3_EXECUTABLE} -B)
add_test(NAME docs-links COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/links.py ${PROJECT_SOURCE_DIR})

# `make test-docs` builds the samples with GCC.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  set(glm_folders $<TARGET_PROPERTY:glm::glm,INTERFACE_INCLUDE_DIRECTORIES>)
  add_test(NAME docs-samples
           COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/samples.py ${PROJECT_SOURCE_DIR} ${CMAKE_CXX_COMPILER}
                   -DDAMPKIT_INLINE=inline -I${PROJECT_SOURCE_DIR}/include "-idirafter$<JOIN:${glm_folders},;-idirafter>"
           COMMAND_EXPAND_LISTS)
  set_tests_properties(docs-samples PROPERTIES COST 100)  # the longest test starts first
endif()
