//===- EpiphanyFrameLowering.h - Prologues and epilogues --------*- C++ -*-===//

#ifndef EZE_TARGET_EPIPHANY_EPIPHANYFRAMELOWERING_H
#define EZE_TARGET_EPIPHANY_EPIPHANYFRAMELOWERING_H

#include "llvm/CodeGen/TargetFrameLowering.h"

namespace llvm {

/// Stack objects have offsets from the canonical frame address: sp on entry
/// plus 8, since the 8 bytes at sp belong to the function that was called.
class EpiphanyFrameLowering : public TargetFrameLowering {
public:
  /// Over-aligned locals become dynamic allocations, so sp is never realigned.
  EpiphanyFrameLowering()
      : TargetFrameLowering(StackGrowsDown, Align(8), 0, Align(8),
                            /*StackReal=*/false) {}

  void determineCalleeSaves(MachineFunction &MF, BitVector &Saved,
                            RegScavenger *) const override;
  void getCalleeSaves(const MachineFunction &MF,
                      BitVector &Saved) const override;
  bool isProfitableForNoCSROpt(const Function &) const override {
    return false;
  }
  bool
  assignCalleeSavedSpillSlots(MachineFunction &MF, const TargetRegisterInfo *,
                              std::vector<CalleeSavedInfo> &CSI) const override;

  // The saves are woven into the prologue and the epilogue.
  bool spillCalleeSavedRegisters(MachineBasicBlock &,
                                 MachineBasicBlock::iterator,
                                 ArrayRef<CalleeSavedInfo>,
                                 const TargetRegisterInfo *) const override {
    return true;
  }
  bool restoreCalleeSavedRegisters(MachineBasicBlock &,
                                   MachineBasicBlock::iterator,
                                   MutableArrayRef<CalleeSavedInfo>,
                                   const TargetRegisterInfo *) const override {
    return true;
  }
  void emitPrologue(MachineFunction &MF, MachineBasicBlock &MBB) const override;
  void emitEpilogue(MachineFunction &MF, MachineBasicBlock &MBB) const override;

  StackOffset getFrameIndexReference(const MachineFunction &MF, int Slot,
                                     Register &Base) const override;
  MachineBasicBlock::iterator
  eliminateCallFramePseudoInstr(MachineFunction &MF, MachineBasicBlock &MBB,
                                MachineBasicBlock::iterator MI) const override;

protected:
  bool hasFPImpl(const MachineFunction &MF) const override;
};

} // namespace llvm

#endif
