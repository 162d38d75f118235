# Finds LLVM and offers it as the target eze-llvm.

# Exactly 22.1: lib/Frontend redeclares classes that are private to that Clang.
find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)

add_library(eze-llvm INTERFACE)
target_include_directories(eze-llvm SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_link_libraries(eze-llvm INTERFACE LLVM)
# The headers must agree with the library, which is built without assertions.
target_compile_definitions(eze-llvm INTERFACE NDEBUG)
target_compile_options(eze-llvm INTERFACE -fno-exceptions)
