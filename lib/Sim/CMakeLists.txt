add_library(ezeSim STATIC
  Chip.cpp Core/CallStack.cpp Core/CodeCache.cpp Core/Core.cpp Core/CoreRegisters.cpp
  Core/CoreSystem.cpp Core/Disassembler.cpp Core/Fpu.cpp Core/HardwareLoop.cpp Core/Instruction.cpp
  Core/Interpreter.cpp Core/LinkedAddresses.cpp Core/Registers.cpp Core/StackGuard.cpp HostJournal.cpp Machine.cpp Mesh/Dma.cpp
  Mesh/Links.cpp Mesh/Mesh.cpp Mesh/MeshMonitors.cpp StallDetector.cpp
  Timing/Pipeline.cpp Timing/PollWatcher.cpp)
eze_room(ezeSim Sim)
target_link_libraries(ezeSim PUBLIC ezeDevice)
# The time goes in this code, unlike the compiler's. Fpu.cpp counts on each
# operation being rounded by itself.
target_compile_options(ezeSim PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O2> -ffp-contract=off)
set_target_properties(ezeSim PROPERTIES CXX_VISIBILITY_PRESET hidden)
