//===- EpiphanyRegisterInfo.h - Registers -----------------------*- C++ -*-===//

#ifndef EZE_TARGET_EPIPHANY_EPIPHANYREGISTERINFO_H
#define EZE_TARGET_EPIPHANY_EPIPHANYREGISTERINFO_H

#include "MCTargetDesc/EpiphanyMCTargetDesc.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"

#define GET_REGINFO_HEADER
#include "EpiphanyGenRegisterInfo.inc"

namespace llvm {
namespace Epiphany {

inline constexpr MCPhysReg SP = R13, LR = R14, FP = R15;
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

/// A set of general registers, by number.
using RegSet = uint64_t;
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
/// What any function may overwrite, other than lr: r0-r3, r12, r16-r27,
/// r44-r63.
inline constexpr RegSet CallerSaved = 0xfffff0000fff100f;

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
  static const uint32_t *getHelperPreservedMask();
  static const uint32_t *getDividePreservedMask();
  static const uint32_t *getModeSwitchPreservedMask();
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
};

} // namespace llvm

#endif
