# cmake -DNM=<nm> -DOBJECT=<object> -P unshared.cmake: passes if every function that the linker could take from this AVX2
# object for use in another has the instruction set in its name. std::data and std::size compute nothing.
cmake_minimum_required(VERSION 3.24)
execute_process(COMMAND ${NM} --defined-only ${OBJECT} OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL " W [^\n]*" functions "${symbols}")
if(NOT functions MATCHES "[0-9]avx2")
  message(FATAL_ERROR "${OBJECT} defines no function for AVX2")
endif()
list(FILTER functions EXCLUDE REGEX "[0-9]avx2| _ZSt4(data|size)I|__clang_call_terminate")
if(functions)
  list(JOIN functions "\n" functions)
  message(FATAL_ERROR "Shared between instruction sets:\n${functions}")
endif()
