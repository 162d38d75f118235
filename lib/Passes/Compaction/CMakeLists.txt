target_sources(EpiphanyCodeGen PRIVATE
  BlockLayout.cpp
  Effects.cpp
  Exits.cpp
  Outliner.cpp
  Repeats.cpp
  Routines.cpp
  Speculation.cpp
  TailMerging.cpp
  UnalignedCalls.cpp
)
