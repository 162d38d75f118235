# The steps that need no code generator, which the fuzzers build too.
set(core
  Checks.cpp
  ConstantPools.cpp
  Diagnostics.cpp
  ElfImage.cpp
  Executable.cpp
  FitLayout.cpp
  Inclusion.cpp
  Inputs.cpp
  Job.cpp
  Layout.cpp
  MapFile.cpp
  MarkLive.cpp
  ObjectFile.cpp
  ObjectReader.cpp
  Placement.cpp
  Program.cpp
  ProvidedSymbols.cpp
  Relocatable.cpp
  Relocations.cpp
  Resolver.cpp
  SectionNames.cpp
  Traces.cpp
  Veneers.cpp
  Warnings.cpp
  Workgroup.cpp
  Script/DefaultMap.cpp
  Script/Evaluator.cpp
  Script/ExpressionParser.cpp
  Script/Parser.cpp
  Script/Scanner.cpp)
list(TRANSFORM core PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
set(EZE_LINK_CORE_SOURCES ${core} PARENT_SCOPE)

add_library(ezeLink STATIC
  ${core}
  Banks.cpp
  Linker.cpp
  Options.cpp
  Stack.cpp
  Fit/CacheTables.cpp
  Fit/Calls.cpp
  Fit/Choice.cpp
  Fit/Fit.cpp
  Fit/Frames.cpp
  Fit/Functions.cpp
  Fit/Pins.cpp
  Fit/Profile.cpp
  Fit/Shelves.cpp
  Fit/Speed.cpp
  Fit/Split.cpp
  Fit/Usage.cpp
  Fit/Variables.cpp
  WholeProgram/ArrayLoops.cpp
  WholeProgram/BareMain.cpp
  WholeProgram/CodeGen.cpp
  WholeProgram/FpuMode.cpp
  WholeProgram/InitTables.cpp
  WholeProgram/Internalize.cpp
  WholeProgram/Merge.cpp
  WholeProgram/Optimize.cpp
  WholeProgram/Plan.cpp
  WholeProgram/Recompilable.cpp
  WholeProgram/Search.cpp
  WholeProgram/Sections.cpp
  WholeProgram/TinyData.cpp
  WholeProgram/LTOUnit.cpp
  WholeProgram/WholeProgram.cpp
  FormatSpecializer.cpp)
eze_room(ezeLink Link)
eze_options(ezeLink Options.cpp Options.td)
target_link_libraries(ezeLink PUBLIC Epiphany PRIVATE ezeImage ezeSupport)
# Most of a file's time goes in LLVM's headers, so they are compiled in batches.
set_target_properties(ezeLink PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 6)
