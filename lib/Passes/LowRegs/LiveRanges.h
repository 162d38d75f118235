//===- LiveRanges.h - Live ranges of allocated code -------------*- C++ -*-===//
//
// After allocation, one register holds many unrelated values. A live range, or
// web, is a set of definitions and uses that must name the same register:
//
//   ldr r4,[r0]      ; range A begins
//   add r1,r4,#1     ; A ends
//   mov r4,#7        ; B begins, and is free to take another register
//   str r4,[r1]
//
// Each range becomes a node of a Colouring, with the register that it has now.
// Ranges that are live together are neighbours. A range is fixed if the ABI,
// an implicit operand or inline assembly names its register.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_PASSES_LOWREGS_LIVERANGES_H
#define EZE_PASSES_LOWREGS_LIVERANGES_H

#include "Colouring.h"
#include "EpiphanyInstrInfo.h"

namespace llvm::Epiphany {

class LiveRanges {
public:
  /// Remembers what is live after the instructions that IsOfInterest picks.
  LiveRanges(MachineFunction &MF, Colouring &Problem,
             function_ref<bool(const MachineInstr &)> IsOfInterest);

  /// The node of an operand that names a general register.
  NodeId getNode(const MachineOperand &MO) const {
    return OfOperand.lookup_or(&MO, Immovable);
  }
  ArrayRef<NodeId> getDefined(const MachineInstr &MI) const {
    return lookup(Defined, MI);
  }
  ArrayRef<NodeId> getLiveAfter(const MachineInstr &MI) const {
    return lookup(LiveAfter, MI);
  }
  ColourSet getAllocatable() const { return Allocatable; }

  /// Stands for sp, the other reserved registers, and stack slots.
  static constexpr NodeId Immovable = 0;

  /// Gives every operand its node's colour.
  void rewrite();

private:
  using NodeLists = DenseMap<const MachineInstr *, SmallVector<NodeId, 2>>;
  static ArrayRef<NodeId> lookup(const NodeLists &Lists,
                                 const MachineInstr &MI) {
    auto Found = Lists.find(&MI);
    return Found == Lists.end() ? ArrayRef<NodeId>() : Found->second;
  }

  class Builder;

  MachineFunction &MF;
  Colouring &Problem;
  ColourSet Allocatable = 0;
  DenseMap<const MachineOperand *, NodeId> OfOperand;
  NodeLists Defined, LiveAfter;
};

} // namespace llvm::Epiphany

#endif
