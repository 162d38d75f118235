# The fuzzers have their own instrumented copy of the linker, so they build in any
# tree that uses Clang. docs/linking.md has the commands.
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)

add_library(ezeLinkFuzzed STATIC EXCLUDE_FROM_ALL ${EZE_LINK_CORE_SOURCES} Exercise.cpp)
target_compile_options(ezeLinkFuzzed PUBLIC ${sanitizers})
target_link_options(ezeLinkFuzzed PUBLIC ${sanitizers})
target_link_libraries(ezeLinkFuzzed PUBLIC ezeLink ezeImage ezeSupport)
set_target_properties(ezeLinkFuzzed PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 6 EXPORT_COMPILE_COMMANDS OFF)

add_executable(object-fuzzer EXCLUDE_FROM_ALL ObjectFuzzer.cpp)
target_link_libraries(object-fuzzer PRIVATE ezeLinkFuzzed)
add_executable(script-fuzzer EXCLUDE_FROM_ALL ScriptFuzzer.cpp)
target_link_libraries(script-fuzzer PRIVATE ezeLinkFuzzed)
