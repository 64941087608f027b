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
string(CONFIGURE [[
include("${CMAKE_CURRENT_LIST_DIR}/dampkitTargets.cmake")
get_filename_component(dampkit_c_library "${CMAKE_CURRENT_LIST_DIR}/@package_to_lib@/$<TARGET_LINKER_FILE_NAME:dampkit-c>" ABSOLUTE)
if(EXISTS "${dampkit_c_library}" AND NOT TARGET dampkit::c)
  add_library(dampkit::c UNKNOWN IMPORTED)
  set_target_properties(dampkit::c PROPERTIES IMPORTED_LOCATION "${dampkit_c_library}"
                        INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_LIST_DIR}/@package_to_include@"
                        INTERFACE_LINK_LIBRARIES "$<$<BOOL:@UNIX@>:m>")
endif()
]] config @ONLY)
file(GENERATE OUTPUT dampkitConfig.cmake CONTENT "${config}")
install(FILES ${PROJECT_BINARY_DIR}/dampkitConfig.cmake DESTINATION ${package_dir})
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
file(CONFIGURE OUTPUT dampkit-c.pc @ONLY CONTENT [[
libdir=${pcfiledir}/@to_lib@

Name: dampkit-c
Description: dampkit for C
Version: @PROJECT_VERSION@
Requires: dampkit
Libs: -L${libdir} -ldampkit -lm
]])
install(FILES ${PROJECT_BINARY_DIR}/dampkit.pc ${PROJECT_BINARY_DIR}/dampkit-c.pc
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
