include(EzeCoreProgram)
find_package(GTest REQUIRED)

eze_core_program(host-kernel Inputs/kernel.c)
eze_core_program(host-jobs Inputs/kernel.c -mstartup=jobs)
eze_core_program(host-other Inputs/other.c)

add_executable(HostTests BoardTest.cpp HostTest.cpp JobsTest.cpp)
set_target_properties(HostTests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(HostTests PRIVATE -O0)
target_compile_definitions(HostTests PRIVATE PROGRAMS="${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(HostTests PRIVATE ezehost GTest::gmock_main)
add_dependencies(HostTests host-kernel-elf host-jobs-elf host-other-elf)
add_test(NAME host COMMAND HostTests)
