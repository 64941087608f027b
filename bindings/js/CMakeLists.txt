# The C library as the npm package's WebAssembly, for the preset `js`, which compiles for size.
set_target_properties(dampkit-c-objects PROPERTIES POSITION_INDEPENDENT_CODE OFF)
# With nothing inlined, clang and wasm-opt find the functions that templates have made twice. wasm-opt then inlines the
# small ones, and sorts the rest, by names that it strips last, so that those which are alike compress together.
# They compress better than wasm-opt's merger of them would.
set_property(SOURCE ../c/dampkit.cpp TARGET_DIRECTORY dampkit-c-objects PROPERTY COMPILE_OPTIONS
             -Oz -fno-inline -Xclang -fmerge-functions)
set_property(SOURCE ../c/usual_steps.cpp TARGET_DIRECTORY dampkit-c-objects PROPERTY COMPILE_OPTIONS -O2)

# Every function but the twins for floats, of which only init is needed.
set(header ../c/include/dampkit/dampkit.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(READ ${header} declarations)
string(REGEX MATCHALL "dampkit_[a-z0-9_]*([a-eg-z0-9]|initf)\\(" exports "${declarations}")
list(TRANSFORM exports REPLACE "(.*)\\(" "LINKER:--export=\\1")

add_executable(dampkit-wasm $<TARGET_OBJECTS:dampkit-c-objects>)
set_target_properties(dampkit-wasm PROPERTIES OUTPUT_NAME dampkit)
# src/engine.ts uses the memory below the global base.
target_link_options(dampkit-wasm PRIVATE -nostartfiles ${exports}
                    LINKER:--no-entry,--global-base=16384,-z,stack-size=32768)
add_custom_command(TARGET dampkit-wasm POST_BUILD
  COMMAND wasm-opt --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext --low-memory-unused
          --zero-filled-memory --traps-never-happen --one-caller-inline-max-function-size 10
          --always-inline-max-function-size 8 --strip-debug --strip-producers --strip-target-features -Oz -Oz -Oz -Oz
          --skip-pass=merge-similar-functions --reorder-functions-by-name
          $<TARGET_FILE:dampkit-wasm> -o $<TARGET_FILE:dampkit-wasm>)
