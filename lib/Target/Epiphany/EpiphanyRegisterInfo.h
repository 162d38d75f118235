//===- EpiphanyRegisterInfo.h - Registers -----------------------*- C++ -*-===//

#ifndef EZE_TARGET_EPIPHANY_EPIPHANYREGISTERINFO_H
#define EZE_TARGET_EPIPHANY_EPIPHANYREGISTERINFO_H

#include "MCTargetDesc/EpiphanyMCTargetDesc.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"

#define GET_REGINFO_HEADER
#include "ABI/Helpers.h"
#include "EpiphanyGenRegisterInfo.inc"
#include <map>

namespace llvm {
namespace Epiphany {

inline constexpr MCPhysReg SP = R13, LR = R14, FP = R15;
/// The bytes at sp that belong to whatever is called next.
inline constexpr int FreeBytes = 8;
/// Never allocated: frame code and the linker's veneers may write it anywhere.
inline constexpr MCPhysReg Scratch = R12;

inline constexpr unsigned NumGPRs = 64;
inline MCRegister getGPR(unsigned Number) { return R0 + Number; }
inline bool isGPR(Register Reg) { return Reg >= R0 && Reg <= R63; }
inline unsigned getGPRNumber(Register Reg) { return Reg - R0; }

/// The pair that Lo and Hi form, or no register.
inline MCRegister getPair(Register Lo, Register Hi) {
  if (!isGPR(Lo) || getGPRNumber(Lo) % 2 || Hi != Lo + 1)
    return {};
  return D0 + (getGPRNumber(Lo) / 2);
}

using eze::RegSet;
inline RegSet toRegSet(Register Reg) { return RegSet(1) << getGPRNumber(Reg); }
/// The general registers that any register consists of.
inline RegSet getRegSet(Register Reg) {
  if (Reg >= D0 && Reg <= D62)
    return RegSet(3) << (2 * (Reg - D0));
  return isGPR(Reg) ? toRegSet(Reg) : 0;
}
/// The numbers in a set, from the lowest.
inline SmallVector<uint8_t, NumGPRs> members(RegSet Set) {
  SmallVector<uint8_t, NumGPRs> Numbers;
  for (; Set; Set &= Set - 1)
    Numbers.push_back(countr_zero(Set));
  return Numbers;
}
/// The register that a constraint such as {r4} names, if any.
MCRegister findConstraintRegister(StringRef Constraint);

/// The general registers that a call with this mask may write.
RegSet getClobbered(const uint32_t *RegMask);

} // namespace Epiphany

class EpiphanyRegisterInfo : public EpiphanyGenRegisterInfo {
public:
  EpiphanyRegisterInfo();

  const MCPhysReg *getCalleeSavedRegs(const MachineFunction *MF) const override;
  const uint32_t *getCallPreservedMask(const MachineFunction &MF,
                                       CallingConv::ID) const override;
  const uint32_t *getPreservedMask(const eze::Helper &Callee) const;
  ArrayRef<MCPhysReg>
  getIntraCallClobberedRegs(const MachineFunction *) const override;
  BitVector getReservedRegs(const MachineFunction &MF) const override;

  const TargetRegisterClass *getPointerRegClass(unsigned) const override {
    return &Epiphany::GPRRegClass;
  }
  unsigned getRegisterCostTableIndex(const MachineFunction &MF) const override;
  bool getRegAllocationHints(Register Reg, ArrayRef<MCPhysReg> Order,
                             SmallVectorImpl<MCPhysReg> &Hints,
                             const MachineFunction &MF, const VirtRegMap *VRM,
                             const LiveRegMatrix *Matrix) const override;

  bool eliminateFrameIndex(MachineBasicBlock::iterator MI, int SPAdj,
                           unsigned OpNo, RegScavenger *) const override;
  Register getFrameRegister(const MachineFunction &MF) const override;

private:
  mutable std::map<const eze::Helper *, std::vector<uint32_t>> HelperMasks;
};

} // namespace llvm

#endif
