//===- Effects.h - What allocated code reads and writes ---------*- C++ -*-===//
//
// The passes of this folder move and share instructions after register
// allocation. These are the questions that they have in common.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_PASSES_COMPACTION_EFFECTS_H
#define EZE_PASSES_COMPACTION_EFFECTS_H

#include "EpiphanyInstrInfo.h"
#include <bitset>

namespace llvm::Epiphany {

/// A general register's number, or one of the two sets of flags.
using Unit = uint8_t;
inline constexpr Unit FlagsUnit = NumGPRs, FloatFlagsUnit = NumGPRs + 1,
                      NumUnits = NumGPRs + 2;
using UnitSet = std::bitset<NumUnits>;

MCRegister getRegister(Unit U);

struct Effects {
  explicit Effects(MachineInstr &MI);

  /// Turns what is live after the instruction into what is live before it.
  void stepBackward(UnitSet &Live) const { Live = (Live & ~Written) | Read; }
  /// Whether its first two uses may change places.
  bool commutes() const;

  MachineInstr *MI;
  /// In the order of the operands. A pair is two units.
  SmallVector<Unit, 4> Uses, Defs;
  /// Written includes what a call clobbers.
  UnitSet Read, Written;
};

/// Those of the block's instructions before \p End, without debug instructions,
/// and the last \p Limit of them at most.
SmallVector<Effects, 8> getEffects(MachineBasicBlock &MBB,
                                   MachineBasicBlock::iterator End,
                                   size_t Limit = SIZE_MAX);

/// The reserved registers, and the callee-saved ones that are not saved. The
/// next two include them.
UnitSet getAlwaysLive(const MachineFunction &MF);
UnitSet getLiveIns(const MachineBasicBlock &MBB);
UnitSet getLiveBefore(MachineBasicBlock &MBB, MachineBasicBlock::iterator At);

/// Whether \p MI may be shared with a like instruction elsewhere.
bool isShareable(const MachineInstr &MI);
/// An operation on registers alone, which cannot fault.
bool isPure(const MachineInstr &MI);

/// Whether two neighbours may change places, given what is live after both.
bool areIndependent(const Effects &First, const Effects &Second,
                    const UnitSet &LiveAfter);

/// Whether two instructions are the same, but for the registers that allocation
/// was free to choose.
bool haveSameShape(const MachineInstr &A, const MachineInstr &B);
hash_code hashShape(const MachineInstr &MI);

/// Copies between general registers that are to happen at once.
class ParallelCopy {
public:
  void add(Unit Dest, Unit Source) {
    if (Dest != Source)
      Copies.emplace_back(Dest, Source);
  }
  /// Finds an order in which to make them. Fails on a cycle.
  bool schedule();
  int getBytes() const;
  UnitSet getWritten() const;
  void emit(MachineBasicBlock &MBB, MachineBasicBlock::iterator At) const;

private:
  SmallVector<std::pair<Unit, Unit>, 4> Copies;
};

/// Code after \p From has moved, so a register may not hold what the debug
/// instructions there say.
void forgetDebugValues(MachineInstr &From, MachineBasicBlock::iterator End);

} // namespace llvm::Epiphany

#endif
