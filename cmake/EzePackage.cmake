# What other projects find eze by, and the Debian package. Each file is made in
# the build folder at the place that it has in a prefix.

include(CMakePackageConfigHelpers)

set(static_needs "-lstdc++ -lm")
if(EZE_DWARF)
  string(PREPEND static_needs "-ldw -lelf ")
endif()
configure_file(cmake/package/ezehost.pc.in lib/pkgconfig/ezehost.pc @ONLY)
# Editors' Clang has no Epiphany. Hexagon has the same types and register names.
set(editor_flags --target=hexagon -D__epiphany__ -nostdlibinc
  -fno-exceptions -Wno-unknown-attributes)
list(JOIN editor_flags "', '" editor_flag_list)
configure_file(cmake/package/ezeConfig.cmake lib/cmake/eze/ezeConfig.cmake @ONLY)
configure_file(cmake/package/listing.cmake lib/cmake/eze/listing/CMakeLists.txt COPYONLY)
write_basic_package_version_file(lib/cmake/eze/ezeConfigVersion.cmake
  COMPATIBILITY SameMajorVersion)
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/cmake ${PROJECT_BINARY_DIR}/lib/pkgconfig
  DESTINATION lib)
install(DIRECTORY docs/ DESTINATION share/doc/eze)

# dpkg-shlibdeps finds the libraries. These are what it cannot see.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(depends)
if(EZE_TOOLCHAIN)
  configure_file(cmake/package/epiphany.cmake share/eze/epiphany.cmake COPYONLY)
  install(FILES cmake/package/epiphany.cmake DESTINATION share/eze)
  configure_file(cmake/package/epiphany.ini share/eze/epiphany.ini COPYONLY)
  configure_file(cmake/package/clangd.yaml.in share/eze/clangd.yaml @ONLY)
  install(FILES cmake/package/epiphany.ini ${PROJECT_BINARY_DIR}/share/eze/clangd.yaml
    DESTINATION share/eze)
  # LLVM's tools, and the headers of Clang and of libc++.
  list(APPEND depends llvm-22 libclang-common-22-dev libc++-22-dev)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The eze project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "LLVM toolchain and simulator for the Adapteva Epiphany")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "A C and C++ compiler, linker, runtime and simulator that put code size first.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "clang-22, binutils-arm-linux-gnueabihf, libstdc++-12-dev-armhf-cross")
set(CPACK_STRIP_FILES ON)

# Has dpkg run ldconfig, so that host programs find the libraries.
file(WRITE ${PROJECT_BINARY_DIR}/package/triggers "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/package/triggers)
include(CPack)
