# Installation and packages. Every installed file finds the others by a relative path, so the prefix can be moved.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(DIRECTORY include/dampkit bindings/c/include/dampkit TYPE INCLUDE)
install(TARGETS dampkit-c OPTIONAL)  # the headers can be installed without a build
install(FILES LICENSE README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
if(DAMPKIT_BUILD_CLI)
  install(TARGETS dampkit-cli)
endif()

set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/dampkit)
install(TARGETS dampkit EXPORT dampkit INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT dampkit NAMESPACE dampkit:: FILE dampkitTargets.cmake DESTINATION ${package_dir})

# dampkit::c is written by hand, since an exported target fails find_package if its file is missing.
file(RELATIVE_PATH package_to_include ${CMAKE_INSTALL_FULL_DATADIR}/cmake/dampkit ${CMAKE_INSTALL_FULL_INCLUDEDIR})
file(RELATIVE_PATH package_to_lib ${CMAKE_INSTALL_FULL_DATADIR}/cmake/dampkit ${CMAKE_INSTALL_FULL_LIBDIR})
file(CONFIGURE OUTPUT dampkitConfig.cmake @ONLY CONTENT [[
include("${CMAKE_CURRENT_LIST_DIR}/dampkitTargets.cmake")
if(NOT TARGET dampkit::c)
  file(GLOB dampkit_c_builds "${CMAKE_CURRENT_LIST_DIR}/dampkitC-*.cmake")
  foreach(dampkit_c_build IN LISTS dampkit_c_builds)
    include("${dampkit_c_build}")
  endforeach()
endif()
]])

# Each configuration has its own file, as its library may have its own name. A project in a configuration that is not
# installed gets IMPORTED_LOCATION, which is a Debug library only if there is no other.
string(CONFIGURE [[
get_filename_component(dampkit_c_library "${CMAKE_CURRENT_LIST_DIR}/@package_to_lib@/$<TARGET_LINKER_FILE_NAME:dampkit-c>" ABSOLUTE)
if(EXISTS "${dampkit_c_library}")
  if(NOT TARGET dampkit::c)
    add_library(dampkit::c UNKNOWN IMPORTED)
    set_target_properties(dampkit::c PROPERTIES IMPORTED_LOCATION "${dampkit_c_library}"
                          INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_LIST_DIR}/@package_to_include@"
                          INTERFACE_LINK_LIBRARIES "$<$<BOOL:@UNIX@>:m>")
  elseif($<NOT:$<CONFIG:Debug>>)
    set_target_properties(dampkit::c PROPERTIES IMPORTED_LOCATION "${dampkit_c_library}")
  endif()
  set_target_properties(dampkit::c PROPERTIES IMPORTED_LOCATION_$<UPPER_CASE:$<CONFIG>> "${dampkit_c_library}")
endif()
]] c_build @ONLY)
file(GENERATE OUTPUT dampkitC-$<CONFIG>.cmake CONTENT "${c_build}")
install(FILES ${PROJECT_BINARY_DIR}/dampkitConfig.cmake ${PROJECT_BINARY_DIR}/dampkitC-$<CONFIG>.cmake
        DESTINATION ${package_dir})
write_basic_package_version_file(dampkitConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES ${PROJECT_BINARY_DIR}/dampkitConfigVersion.cmake DESTINATION ${package_dir})

file(RELATIVE_PATH to_include ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
file(CONFIGURE OUTPUT dampkit.pc @ONLY CONTENT [[
includedir=${pcfiledir}/@to_include@

Name: dampkit
Description: @PROJECT_DESCRIPTION@
Version: @PROJECT_VERSION@
Cflags: -I${includedir}
]])
file(RELATIVE_PATH to_lib ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR})
string(CONFIGURE [[
libdir=${pcfiledir}/@to_lib@

Name: dampkit-c
Description: dampkit for C
Version: @PROJECT_VERSION@
Requires: dampkit
Libs: -L${libdir} -l$<TARGET_LINKER_FILE_BASE_NAME:dampkit-c> -lm
]] c_package @ONLY)
file(GENERATE OUTPUT pkgconfig/$<CONFIG>/dampkit-c.pc CONTENT "${c_package}")
# All configurations' files have one date, so CMake would take another's that is installed as up to date.
install(CODE "set(ENV{CMAKE_INSTALL_ALWAYS} ON)")
install(FILES ${PROJECT_BINARY_DIR}/dampkit.pc ${PROJECT_BINARY_DIR}/pkgconfig/$<CONFIG>/dampkit-c.pc
        DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_VENDOR "The dampkit authors")
set(CPACK_PACKAGE_CONTACT "The dampkit authors")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "The C++ headers, the C library, and the dampkit program that smooths, compares and checks.")
include(CPack)
