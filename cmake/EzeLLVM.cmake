# Finds LLVM and offers it as the target eze-llvm.

# Exactly 22.1: lib/Compat redeclares classes that are private to that Clang.
find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)

add_library(eze-llvm INTERFACE)
target_include_directories(eze-llvm SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_link_libraries(eze-llvm INTERFACE LLVM)
# The headers must agree with the library, which is built without assertions.
target_compile_definitions(eze-llvm INTERFACE NDEBUG)
target_compile_options(eze-llvm INTERFACE
  $<$<NOT:$<BOOL:$<TARGET_PROPERTY:EZE_EXCEPTIONS>>>:-fno-exceptions>)
# libstdc++ 12's stable_sort calls a function that it has itself deprecated.
target_compile_options(eze-llvm INTERFACE -Wno-deprecated-declarations)
target_compile_definitions(eze-llvm INTERFACE EZE_LLVM_TOOLS_DIR="${LLVM_TOOLS_BINARY_DIR}")
find_library(EZE_CLANG_LIBRARY clang-cpp HINTS ${LLVM_LIBRARY_DIR} REQUIRED)

# eze_options(TARGET SOURCE TABLE.td): the table that Support/OptionTable.inc
# defines in SOURCE.
function(eze_options target source table)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${table}.d)
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(OUTPUT ${folder}/Options.inc
    COMMAND ${LLVM_TOOLS_BINARY_DIR}/llvm-tblgen -gen-opt-parser-defs -I ${LLVM_INCLUDE_DIRS}
      -I ${PROJECT_SOURCE_DIR}/lib ${CMAKE_CURRENT_SOURCE_DIR}/${table} -o ${folder}/Options.inc
    DEPENDS ${table} ${PROJECT_SOURCE_DIR}/lib/Support/Options.td
      ${PROJECT_SOURCE_DIR}/lib/Support/CompilerFlags.td)
  target_sources(${target} PRIVATE ${folder}/Options.inc)
  set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -isystem${folder})
endfunction()
