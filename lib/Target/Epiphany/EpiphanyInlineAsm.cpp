//===- EpiphanyInlineAsm.cpp - Inline assembly constraints ----------------===//

#include "EpiphanyISelLowering.h"
#include "EpiphanyRegisterInfo.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace llvm::Epiphany;

static MCRegister findRegister(StringRef Name) {
  unsigned Number = 0;
  if (Name.starts_with_insensitive("r") &&
      !Name.drop_front().getAsInteger(10, Number))
    return Number < NumGPRs ? getGPR(Number) : MCRegister();
  return StringSwitch<MCRegister>(Name)
      .CaseLower("ip", R12)
      .CaseLower("sp", SP)
      .CaseLower("lr", LR)
      .CaseLower("fp", FP)
      .CaseLower("cc", FLAGS)
      .CaseLower("status", FLAGS)
      .CaseLower("config", CONFIG)
      .CaseLower("lc", LC)
      .CaseLower("ls", LS)
      .CaseLower("le", LE)
      .Default(MCRegister());
}

MCRegister Epiphany::findConstraintRegister(StringRef Constraint) {
  return Constraint.consume_front("{") && Constraint.consume_back("}")
             ? findRegister(Constraint)
             : MCRegister();
}

TargetLowering::ConstraintType
EpiphanyTargetLowering::getConstraintType(StringRef Constraint) const {
  if (Constraint == "l")
    return C_RegisterClass;
  if (Constraint == "K" || Constraint == "L")
    return C_Immediate;
  return TargetLowering::getConstraintType(Constraint);
}

std::pair<unsigned, const TargetRegisterClass *>
EpiphanyTargetLowering::getRegForInlineAsmConstraint(const TargetRegisterInfo *,
                                                     StringRef Constraint,
                                                     MVT VT) const {
  bool IsPair = VT != MVT::Other && VT.getSizeInBits() == 64;
  if (Constraint == "r" || Constraint == "l") {
    if (IsPair)
      return {0, &PairRegClass};
    return {0, Constraint == "l" ? &LowGPRRegClass : &GPRRegClass};
  }
  MCRegister Reg = findConstraintRegister(Constraint);
  if (Reg && !isGPR(Reg))
    return {Reg, &StateRegClass};
  if (Reg && IsPair)
    Reg = getPair(Reg, Reg + 1);
  if (!Reg)
    return {0, nullptr};
  return {Reg, IsPair ? &PairRegClass : &GPRRegClass};
}

void EpiphanyTargetLowering::LowerAsmOperandForConstraint(
    SDValue Op, StringRef Constraint, std::vector<SDValue> &Ops,
    SelectionDAG &DAG) const {
  if (Constraint != "K" && Constraint != "L") {
    TargetLowering::LowerAsmOperandForConstraint(Op, Constraint, Ops, DAG);
    return;
  }
  auto *Constant = dyn_cast<ConstantSDNode>(Op);
  if (!Constant)
    return;
  int64_t Value = Constant->getSExtValue();
  if (Constraint == "K" ? isUInt<5>(Value) : isInt<11>(Value))
    Ops.push_back(DAG.getSignedTargetConstant(Value, SDLoc(Op), MVT::i32));
}

// A 64-bit operand is one even pair, so that ldrd and strd can take it.

unsigned
EpiphanyTargetLowering::getNumRegisters(LLVMContext &Context, EVT VT,
                                        std::optional<MVT> RegisterVT) const {
  return RegisterVT == MVT::Untyped
             ? 1
             : TargetLowering::getNumRegisters(Context, VT);
}

bool EpiphanyTargetLowering::splitValueIntoRegisterParts(
    SelectionDAG &DAG, const SDLoc &DL, SDValue Value, SDValue *Parts, unsigned,
    MVT PartVT, std::optional<CallingConv::ID>) const {
  if (PartVT != MVT::Untyped)
    return false;
  Parts[0] = packPair(Value, DL, DAG);
  return true;
}

SDValue EpiphanyTargetLowering::joinRegisterPartsIntoValue(
    SelectionDAG &DAG, const SDLoc &DL, const SDValue *Parts, unsigned,
    MVT PartVT, EVT VT, std::optional<CallingConv::ID>) const {
  if (PartVT != MVT::Untyped)
    return {};
  return DAG.getBitcast(VT, unpackPair(Parts[0], DL, DAG));
}

/// Only a register that is never allocated can be a global variable.
Register
EpiphanyTargetLowering::getRegisterByName(const char *Name, LLT,
                                          const MachineFunction &MF) const {
  MCRegister Reg = findRegister(Name);
  bool IsReserved =
      isGPR(Reg) &&
      MF.getSubtarget().getRegisterInfo()->getReservedRegs(MF).test(Reg);
  return IsReserved ? Reg : MCRegister();
}
