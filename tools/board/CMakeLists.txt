# The self-test, and what runs on the Parallella's ARM processor.

add_executable(eze-selftest eze-selftest.c)
target_link_libraries(eze-selftest PRIVATE ezehost-static)
target_include_directories(eze-selftest PRIVATE ${PROJECT_SOURCE_DIR}/runtime/host/include)
if(EZE_DWARF)
  target_link_libraries(eze-selftest PRIVATE ${EZE_LIBDW} ${EZE_LIBELF})
endif()
if(NOT TARGET eze-cc)
  return()
endif()

include(EzeCoreProgram)
eze_core_program(selftest selftest.c)
option(EZE_BOARD "Cross-build the host libraries and eze-run for the Parallella" ON)
if(NOT EZE_BOARD)
  return()
endif()

# lib/eze/board has the shape of a prefix, and is installed with the sysroot.
include(ExternalProject)
set(board ${PROJECT_BINARY_DIR}/lib/eze/board)
file(MAKE_DIRECTORY ${board}/bin ${board}/lib)
ExternalProject_Add(board-tools
  SOURCE_DIR ${PROJECT_SOURCE_DIR}
  BINARY_DIR ${PROJECT_BINARY_DIR}/armhf
  CMAKE_ARGS --toolchain ${PROJECT_SOURCE_DIR}/cmake/armhf.cmake -DEZE_TOOLCHAIN=OFF -DEZE_TESTS=OFF
    -DEZE_WERROR=${EZE_WERROR} "-DCMAKE_EXE_LINKER_FLAGS=-static -s"
  BUILD_COMMAND ${CMAKE_COMMAND} --build . --parallel 2 --target eze-run eze-selftest e-hal-static
  BUILD_ALWAYS ON
  INSTALL_COMMAND ${CMAKE_COMMAND} -E copy_if_different bin/eze-run bin/eze-selftest
    ${CMAKE_CURRENT_BINARY_DIR}/selftest.elf ${board}/bin
  COMMAND ${CMAKE_COMMAND} -E copy_if_different lib/libezehost.a lib/libe-hal.a ${board}/lib
  COMMAND ${CMAKE_COMMAND} -E create_symlink libe-hal.a ${board}/lib/libe-loader.a
  DEPENDS selftest-elf)

configure_file(eze-board-cc ${PROJECT_BINARY_DIR}/bin/eze-board-cc COPYONLY)
install(PROGRAMS eze-board-cc DESTINATION bin)
