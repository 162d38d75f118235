//===- Checker.h - Confirm that recolouring kept every value ----*- C++ -*-===//
//
// An independent check of LowRegs, after regalloc2's. It knows nothing of webs
// or colours. It remembers the code before the change, then runs the old and
// the new code side by side on symbols, and confirms that each operand still
// reads the value that it read.
//
// LowRegs may add and remove copies and loads of constants, and add a constant
// to a base. Every other instruction stays, in order, and is an anchor at which
// the two runs meet.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_PASSES_LOWREGS_CHECKER_H
#define EZE_PASSES_LOWREGS_CHECKER_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/CodeGen/MachineOperand.h"
#include "llvm/Support/Error.h"
#include <vector>

namespace llvm {
class MachineFunction;

namespace Epiphany {

class RecolouringChecker {
public:
  /// Remembers \p MF as it is now.
  explicit RecolouringChecker(const MachineFunction &MF);

  /// Names the first operand that has come to read another value.
  Error check() const;

  /// An instruction as it was.
  struct Snapshot {
    /// Null unless it is an anchor.
    const MachineInstr *Anchor;
    unsigned Opcode;
    SmallVector<MachineOperand, 4> Operands;
  };

private:
  const MachineFunction &MF;
  /// By block number.
  std::vector<std::vector<Snapshot>> Before;
};

} // namespace Epiphany
} // namespace llvm

#endif
