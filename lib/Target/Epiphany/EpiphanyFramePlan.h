//===- EpiphanyFramePlan.h - How a function saves registers -----*- C++ -*-===//
//
// Chooses between saving inline and through the shared routines of
// runtime/builtins/codegen. Register allocation asks too, to learn what a set
// of registers would cost.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_TARGET_EPIPHANY_EPIPHANYFRAMEPLAN_H
#define EZE_TARGET_EPIPHANY_EPIPHANYFRAMEPLAN_H

#include "EpiphanyRegisterInfo.h"

namespace llvm::Epiphany {

/// The shared prologue copies r0-r3 to r4-r7.
inline constexpr unsigned NumCopiedArguments = 4;
bool isSharedPrologue(const MachineInstr &MI);
/// Whether \p MI copies a register that may still hold an argument.
bool copiesArgument(const MachineInstr &MI);

struct SaveSlot {
  /// A register or a pair.
  MCRegister Reg;
  /// From the canonical frame address, which is 8 above sp on entry.
  int Offset;

  unsigned getBytes() const { return isGPR(Reg) ? 4 : 8; }
};

struct FramePlan {
  /// Everything that is saved, which may be more than was asked for.
  RegSet Saved = 0;
  /// What the function's own code stores, highest address first.
  SmallVector<SaveSlot, 4> Slots;
  /// A scratch register that holds the return address, in place of a slot.
  MCRegister ParkedLR;
  /// If set, the function leaves through a shared epilogue, which restores lr,
  /// r15 and this many pairs from r4 up.
  std::optional<unsigned> SharedPairs;
  /// The shared pairs lie below the locals, so that one step opens the frame.
  bool PairsAtBottom = false;
  /// The size of the saves' area below the canonical frame address.
  unsigned SaveBytes = 0;
  /// The size of the prologue and one epilogue.
  unsigned CodeBytes = 0;
};

class FramePlanner {
public:
  explicit FramePlanner(const MachineFunction &MF);

  /// The registers that must be saved if they are written.
  RegSet getCalleeSaved() const { return CalleeSaved; }
  /// The smallest frame for a body whose own instructions write Written.
  FramePlan plan(RegSet Written) const;

private:
  FramePlan planInline(RegSet ToSave, MCRegister ParkedLR) const;
  FramePlan planShared(RegSet ToSave) const;

  RegSet CalleeSaved = 0, WrittenByCalls = 0, Parking = 0;
  unsigned ReservedTopBytes = 0;
  bool IsHandler, HasFP, KeepsEntry, HasCalls, HasLocals, PassesOnStack,
      OpensInOneStep;
  bool MayPair, MayShare, OnlyTailCalls = true, WantsCopies;
};

/// The general registers that MF's instructions name as destinations.
RegSet getWrittenRegs(const MachineFunction &MF);

/// Whether MF calls anything that may use the 8 bytes at sp.
bool callsFunctions(const MachineFunction &MF);

} // namespace llvm::Epiphany

#endif
