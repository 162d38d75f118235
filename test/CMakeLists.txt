find_package(GTest REQUIRED)
add_subdirectory(Sim/unit)
if(NOT EZE_TOOLCHAIN)
  return()
endif()

# For tests that include LLVM's headers, among which gtest would find the
# <cxxabi.h> of libc++abi. Optimising tests would only slow the build.
add_library(eze-gtest INTERFACE)
target_link_libraries(eze-gtest INTERFACE GTest::gmock_main)
target_compile_definitions(eze-gtest INTERFACE GTEST_HAS_CXXABI_H_=0)
target_compile_options(eze-gtest INTERFACE -O0)

foreach(folder Compat Link Passes Runtime)
  add_subdirectory(${folder}/unit)
endforeach()

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
find_package(Python3 REQUIRED)
find_file(EZE_LIT lit HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)
set(lit Python3::Interpreter ${EZE_LIT} -sv)
add_test(NAME compat COMMAND ${lit} ${CMAKE_CURRENT_BINARY_DIR}/Compat)
add_test(NAME lit COMMAND ${lit} --filter-out=Compat/ ${CMAKE_CURRENT_BINARY_DIR})
# If a workaround of LLVM has broken, other failures would only confuse.
set_tests_properties(compat PROPERTIES FIXTURES_SETUP compat)
set_tests_properties(lit PROPERTIES FIXTURES_REQUIRED compat)
