add_executable(sim-tests
  ArithmeticTest.cpp
  CoreTest.cpp
  DmaTest.cpp
  ElfImage.cpp
  HardwareLoopTest.cpp
  HostCallTest.cpp
  InterruptTest.cpp
  LoaderTest.cpp
  MeshTest.cpp
  TestChip.cpp
  TimingTest.cpp
)
# Optimising the tests would only slow the build.
target_compile_options(sim-tests PRIVATE -O0)
if(EZE_PCH)
  target_precompile_headers(sim-tests PRIVATE <gmock/gmock.h>)
endif()
target_compile_definitions(sim-tests PRIVATE EZE_SHARED_DIR="${PROJECT_SOURCE_DIR}/../shared")
target_link_libraries(sim-tests PRIVATE ezeDebug GTest::gmock GTest::gtest_main)
set_target_properties(sim-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_test(NAME sim COMMAND sim-tests --gtest_brief=1)

# Needs a build with Clang and -fsanitize=fuzzer-no-link; docs/simulator.md has the commands.
add_executable(loader-fuzzer EXCLUDE_FROM_ALL LoaderFuzzer.cpp)
target_link_options(loader-fuzzer PRIVATE -fsanitize=fuzzer)
target_link_libraries(loader-fuzzer PRIVATE ezeDebug)

if(EZE_DWARF)
  add_executable(check-frames CheckFrames.cpp)
  target_link_libraries(check-frames PRIVATE ezeDebug ${EZE_LIBDW} ${EZE_LIBELF})
  set_target_properties(check-frames PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endif()
