//===- CodeLayout.h - Where code will lie -----------------------*- C++ -*-===//
//
// The assembler gives each branch 2 bytes or 4, by the distance to its target.
// This predicts its choices, for every pass that depends on them.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_PASSES_CODELAYOUT_H
#define EZE_PASSES_CODELAYOUT_H

#include "llvm/CodeGen/MachineFunction.h"

namespace llvm::Epiphany {

/// How far a 2-byte branch or call reaches.
inline constexpr int NearReach = 256;
inline bool isNear(int Distance) {
  return -NearReach <= Distance && Distance < NearReach;
}

/// For passes that run before there is a layout: function order and branch
/// relays make about half of all calls and returns 2 bytes.
inline constexpr unsigned ExpectedTransferBytes = 3;

/// A branch, a direct call or a return.
struct Transfer {
  MachineInstr *MI;
  int Address = 0;
  bool IsFar = false;
};

/// A jump through lr or another high register, which is always 4 bytes.
bool isLongReturn(const MachineInstr &MI);
/// Equal for transfers that end in the same place.
const void *getTransferTarget(const MachineInstr &MI);

/// Functions laid end to end from address 0. Whatever else they call is far.
struct CodeLayout {
  explicit CodeLayout(ArrayRef<MachineFunction *> Functions);

  int Bytes = 0;
  std::vector<Transfer> Transfers;
  /// The end of each block that nothing falls out of.
  std::vector<std::pair<int, MachineBasicBlock *>> Gaps;
};

} // namespace llvm::Epiphany

#endif
