# Builds for WebAssembly with clang, and runs the results under Node.js. docs/lab.md has the environment's variables.

set(CMAKE_SYSTEM_NAME Generic)  # CMake knows WASI only from 3.31 on
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_CXX_COMPILER clang++-19)
if(DEFINED ENV{LAB_CXX})
  separate_arguments(CMAKE_CXX_COMPILER NATIVE_COMMAND "$ENV{LAB_CXX}")
endif()
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_EXECUTABLE_SUFFIX_CXX .wasm)
set(CMAKE_CROSSCOMPILING_EMULATOR node --no-warnings --experimental-wasi-unstable-preview1
                                  ${CMAKE_CURRENT_LIST_DIR}/../tests/platforms/run-wasi.js)

# At any other level, clang runs whatever wasm-opt it finds.
set(CMAKE_EXE_LINKER_FLAGS_INIT -O0)

set(DAMPKIT_HOST_HEADERS /usr/include)
if(DEFINED ENV{LAB_LIBRARIES})
  get_filename_component(DAMPKIT_HOST_HEADERS "$ENV{LAB_LIBRARIES}" ABSOLUTE BASE_DIR ${CMAKE_CURRENT_LIST_DIR}/..)
endif()
