# What other projects find eze by, and the Debian package. Each file is made in
# the build folder at the place that it has in a prefix.

include(CMakePackageConfigHelpers)

configure_file(cmake/package/ezehost.pc.in lib/pkgconfig/ezehost.pc @ONLY)
configure_file(cmake/package/ezeConfig.cmake lib/cmake/eze/ezeConfig.cmake COPYONLY)
write_basic_package_version_file(lib/cmake/eze/ezeConfigVersion.cmake
  COMPATIBILITY SameMajorVersion)
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/cmake ${PROJECT_BINARY_DIR}/lib/pkgconfig
  DESTINATION lib)
install(DIRECTORY docs/ DESTINATION share/doc/eze)

set(depends libc6 libstdc++6)
if(EZE_TOOLCHAIN)
  configure_file(cmake/package/epiphany.cmake share/eze/epiphany.cmake COPYONLY)
  install(FILES cmake/package/epiphany.cmake DESTINATION share/eze)
  # LLVM's libraries and tools, and the headers of Clang and of libc++.
  list(APPEND depends libllvm22 llvm-22 libclang-cpp22 libclang-common-22-dev libc++-22-dev)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The eze project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "LLVM toolchain and simulator for the Adapteva Epiphany")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "A C and C++ compiler, linker, runtime and simulator that put code size first.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_STRIP_FILES ON)

# Has dpkg run ldconfig, so that host programs find the libraries.
file(WRITE ${PROJECT_BINARY_DIR}/package/triggers "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/package/triggers)
include(CPack)
