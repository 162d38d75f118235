target_sources(EpiphanyCodeGen PRIVATE
  BaseReuse.cpp
  BranchRelays.cpp
  CodeLayout.cpp
  ConstantTables.cpp
  ExtElim.cpp
  FlagReuse.cpp
  FrameBudget.cpp
  FunctionOrder.cpp
  Idioms.cpp
  KnownValues.cpp
  LoopCounters.cpp
  LoopPass.cpp
  LoopRotation.cpp
  LowRegs/Checker.cpp
  LowRegs/Rematerialization.cpp
  LowRegs/LowRegs.cpp
  LowRegs/Preparation.cpp
  LowRegs/LiveRanges.cpp
  NarrowTables.cpp
  PairFusion.cpp
  PassGate.cpp
  PostModify.cpp
  SinkInvariants.cpp
)

# The search is where compile time goes, so it alone gets full optimisation.
add_library(EpiphanyColouring OBJECT LowRegs/Colouring.cpp)
target_compile_options(EpiphanyColouring PRIVATE -O2 -fno-semantic-interposition)
target_link_libraries(EpiphanyColouring PRIVATE ezeABI eze-llvm)
target_link_libraries(Epiphany PRIVATE EpiphanyColouring)

add_subdirectory(Compaction)
add_subdirectory(Speed)
add_subdirectory(Variants)
