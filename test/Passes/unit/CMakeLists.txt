find_package(GTest REQUIRED)

add_executable(PassTests CheckerTest.cpp)
set_target_properties(PassTests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(PassTests PRIVATE -O0)
target_link_libraries(PassTests PRIVATE Epiphany GTest::gmock_main)
# gtest would find libc++abi's <cxxabi.h> among LLVM's headers.
target_compile_definitions(PassTests PRIVATE GTEST_HAS_CXXABI_H_=0)
add_test(NAME passes COMMAND PassTests)
