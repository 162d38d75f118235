option(EZE_DWARF "Name source lines and variables, through libdw" ${EZE_TOOLCHAIN})

add_library(ezeSim STATIC
  CallStack.cpp
  Chip.cpp
  CodeCache.cpp
  Core.cpp
  CoreRegisters.cpp
  CoreSystem.cpp
  Demangle.cpp
  Disassembler.cpp
  Dma.cpp
  ElfReader.cpp
  Error.cpp
  Executable.cpp
  Fpu.cpp
  HardwareLoop.cpp
  HostCalls.cpp
  Instruction.cpp
  Interpreter.cpp
  Loader.cpp
  Machine.cpp
  Mesh.cpp
  MeshMonitors.cpp
  Pipeline.cpp
  PollWatcher.cpp
  Registers.cpp
  Sandbox.cpp
  SRecordReader.cpp
  StackGuard.cpp
  StallDetector.cpp
  Symbolizer.cpp
  Whereabouts.cpp
)
# The time goes in this code, unlike the compiler's. Fpu.cpp counts on each
# operation being rounded by itself.
target_compile_options(ezeSim PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O2> -ffp-contract=off)
set_target_properties(ezeSim PROPERTIES CXX_VISIBILITY_PRESET hidden)

if(EZE_DWARF)
  find_library(EZE_LIBDW dw REQUIRED)
  find_library(EZE_LIBELF elf REQUIRED)
  target_sources(ezeSim PRIVATE Dwarf.cpp DwarfTypes.cpp)
  target_link_libraries(ezeSim PRIVATE ${EZE_LIBDW} ${EZE_LIBELF})
else()
  target_sources(ezeSim PRIVATE NoDwarf.cpp)
endif()

# What only eze-run needs.
find_package(nlohmann_json 3 REQUIRED)
add_library(ezeSimTools STATIC
  Tools/CallTracker.cpp
  Tools/Debugger.cpp
  Tools/Evaluator.cpp
  Tools/Profiler.cpp
  Tools/RunControl.cpp
  Tools/Statistics.cpp
  Tools/Timeline.cpp
  Tools/Tracer.cpp
)
# Observers see every instruction.
target_compile_options(ezeSimTools PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O2>)
target_link_libraries(ezeSimTools PUBLIC ezeSim PRIVATE nlohmann_json::nlohmann_json)
