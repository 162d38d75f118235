set(clang_sources
  Clang/Attributes.cpp
  Clang/CallingConvention.cpp
  Clang/Checks.cpp
  Clang/Declarations.cpp
  Clang/MachineMode.cpp
  Clang/IRInput.cpp
  Clang/RecordLayout.cpp
  Clang/Run.cpp
  Clang/Target.cpp
  ../Compat/Clang.cpp
  ../Compat/ClangTokens.cpp)
add_library(ezeFrontend STATIC
  AddressSanitizer.cpp
  AsmOutputs.cpp
  Assemble.cpp
  CommandLine.cpp
  Compile.cpp
  Driver.cpp
  EpiphanyFlags.cpp
  Lowering.cpp
  OptimizerHooks.cpp
  Queries.cpp
  RegisterVariables.cpp
  Clang/Arguments.cpp
  ${clang_sources})
target_compile_definitions(ezeFrontend PRIVATE
  EZE_CLANG_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}"
  EZE_LIBCXX_INCLUDE_DIR="${LLVM_INSTALL_PREFIX}/include/c++/v1")
eze_room(ezeFrontend Frontend)
eze_options(ezeFrontend Assemble.cpp AssemblerOptions.td)
eze_options(ezeFrontend EpiphanyFlags.cpp DriverOptions.td)
target_link_libraries(ezeFrontend PUBLIC ezeSupport PRIVATE ezeLink ${EZE_CLANG_LIBRARY})

# Reading Clang's headers is most of the work in these, so it is done once.
set_target_properties(ezeFrontend PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(${clang_sources} PROPERTIES UNITY_GROUP clang)
