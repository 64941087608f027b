# The flags that keep a compiler from fusing a multiply and an add, which would change the last bits of a result.

if(NOT MSVC)
  set(dampkit_exact_arithmetic -ffp-contract=off)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  # clang-cl's /fp:precise fuses, where Microsoft's does not.
  set(dampkit_exact_arithmetic /fp:precise /clang:-ffp-contract=off)
else()
  set(dampkit_exact_arithmetic /fp:precise)
endif()
