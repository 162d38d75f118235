find_library(EZE_CLANG_LIBRARY clang-cpp HINTS ${LLVM_LIBRARY_DIR} REQUIRED)

set(clang_sources
  Clang/Attributes.cpp
  Clang/CallingConvention.cpp
  Clang/Checks.cpp
  Clang/Declarations.cpp
  Clang/Holding.cpp
  Clang/IRInput.cpp
  Clang/RecordLayout.cpp
  Clang/Run.cpp
  Clang/Target.cpp
  Clang/TokenWatcher.cpp)
add_library(ezeFrontend STATIC
  AsmOutputs.cpp
  Assemble.cpp
  CommandLine.cpp
  Commands.cpp
  Compile.cpp
  Driver.cpp
  EpiphanyFlags.cpp
  Files.cpp
  Lowering.cpp
  Objcopy.cpp
  Pipeline.cpp
  Queries.cpp
  RegisterVariables.cpp
  Clang/Arguments.cpp
  ${clang_sources})
target_compile_definitions(ezeFrontend PRIVATE
  EZE_VERSION="${PROJECT_VERSION}"
  EZE_LLVM_TOOLS_DIR="${LLVM_TOOLS_BINARY_DIR}"
  EZE_CLANG_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}"
  EZE_LIBCXX_INCLUDE_DIR="${LLVM_INSTALL_PREFIX}/include/c++/v1")
target_link_libraries(ezeFrontend PUBLIC eze-llvm PRIVATE Epiphany ezeLink ${EZE_CLANG_LIBRARY})

# Reading Clang's headers is most of the work in these, so it is done once.
set_target_properties(ezeFrontend PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(${clang_sources} PROPERTIES UNITY_GROUP clang)

foreach(header c++/__config_site epiphany_intrinsics.h stdint.h)
  configure_file(Headers/${header} ${PROJECT_BINARY_DIR}/lib/eze/compiler/${header} COPYONLY)
endforeach()
