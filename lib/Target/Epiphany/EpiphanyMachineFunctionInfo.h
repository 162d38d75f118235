//===- EpiphanyMachineFunctionInfo.h - Per-function state -------*- C++ -*-===//

#ifndef EZE_TARGET_EPIPHANY_EPIPHANYMACHINEFUNCTIONINFO_H
#define EZE_TARGET_EPIPHANY_EPIPHANYMACHINEFUNCTIONINFO_H

#include "EpiphanyFramePlan.h"
#include "llvm/CodeGen/MachineFunction.h"

namespace llvm {

struct EpiphanyMachineFunctionInfo : MachineFunctionInfo {
  EpiphanyMachineFunctionInfo(const Function &, const TargetSubtargetInfo *) {}

  /// The first unnamed argument.
  int VarArgsFrameIndex = 0;
  /// Bytes taken by the unnamed arguments that came in registers.
  unsigned VarArgsSaveBytes = 0;
  /// The hidden result pointer, which goes back in r0.
  Register ResultPointer;
  bool HasHalfwordTables = false;
  Epiphany::FramePlan Frame;
};

} // namespace llvm

#endif
