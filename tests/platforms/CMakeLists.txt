# This build's hash is the pinned one. The presets hash-* build this folder alone, and some of them leave inlining to
# the compiler, which takes far less time.
if(DAMPKIT_SANITIZE)
  return()
endif()
add_executable(determinism-hash hash.cpp)
target_link_libraries(determinism-hash PRIVATE dampkit-internal)
set_target_properties(determinism-hash PROPERTIES CXX_STANDARD 17)
if(NOT MSVC)
  target_compile_options(determinism-hash PRIVATE -fno-exceptions -fno-rtti)
endif()
# A file's own options come after those of dampkit-internal, which forbid this.
if(DAMPKIT_HASH_FUSED)
  set_source_files_properties(hash.cpp PROPERTIES COMPILE_OPTIONS -ffp-contract=fast)
endif()

add_test(NAME determinism-hash COMMAND determinism-hash)
add_custom_target(print-hash COMMAND determinism-hash COMMENT "The hash of ${PROJECT_BINARY_DIR}")
