//===- Repeats.h - Sequences that agree but for their registers -*- C++ -*-===//

#ifndef EZE_PASSES_COMPACTION_REPEATS_H
#define EZE_PASSES_COMPACTION_REPEATS_H

#include "Effects.h"

namespace llvm::Epiphany {

/// An instruction of the module that may go into a routine.
struct Step : Effects {
  using Effects::Effects;

  UnitSet LiveAfter;
  /// The place after the last step that follows this one without a gap.
  unsigned End = 0;
};

/// Calls \p Found with the starts and the length of each set of sequences in
/// which the same operations pass values to each other in the same way.
void findRepeats(ArrayRef<Step> Steps,
                 function_ref<void(ArrayRef<unsigned>, unsigned)> Found);

/// The registers of one such sequence. Inputs and results of its repeats
/// correspond by their places in the lists.
struct Interface {
  explicit Interface(ArrayRef<Step> Sequence);

  struct Result {
    Unit Home;
    /// No later step overwrites it.
    bool Lasts = true;
  };
  SmallVector<Unit, 8> Inputs;
  SmallVector<Result, 12> Results;
  UnitSet Written;
};

} // namespace llvm::Epiphany

#endif
