target_sources(EpiphanyCodeGen PRIVATE
  BitCounts.cpp
  Branches.cpp
  InlineHelpers.cpp
  NestShifts.cpp
  Pipelines.cpp
  Pointers.cpp
  Sinking.cpp
  Switches.cpp
  Trial.cpp
  Variants.cpp
)
