//===- Exits.h - Where a block goes on --------------------------*- C++ -*-===//

#ifndef EZE_PASSES_COMPACTION_EXITS_H
#define EZE_PASSES_COMPACTION_EXITS_H

#include "EpiphanyInstrInfo.h"

namespace llvm::Epiphany {

/// A block's branches, whichever block happens to follow it.
struct Exits {
  /// Where it goes unless the condition holds.
  MachineBasicBlock *Otherwise = nullptr;
  /// Null if there is no condition.
  MachineBasicBlock *Taken = nullptr;
  CondCode Condition = CC_EQ;

  /// None for a return, a table's jump, and a block that never ends.
  static std::optional<Exits> of(MachineBasicBlock &MBB);
  /// Gives \p MBB these successors, by the fewest branches.
  void applyTo(MachineBasicBlock &MBB) const;
  void replace(const MachineBasicBlock &Old, MachineBasicBlock &New);
  /// The condition on which it goes to \p Target, if there is one.
  std::optional<CondCode>
  getConditionFor(const MachineBasicBlock &Target) const;
  MachineBasicBlock *getOther(const MachineBasicBlock &Target) const {
    return Taken == &Target ? Otherwise : Taken;
  }
  bool operator==(const Exits &Other) const;
};

/// Sends \p From to \p New in place of \p Old. It must have Exits.
void redirect(MachineBasicBlock &From, MachineBasicBlock &Old,
              MachineBasicBlock &New);
/// Removes \p MBB if all it does is to go on to another block.
bool removeIfEmpty(MachineBasicBlock &MBB);

} // namespace llvm::Epiphany

#endif
