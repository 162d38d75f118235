//===- EpiphanyFields.cpp - Immediate fields ------------------------------===//

#include "MCTargetDesc/EpiphanyFields.h"
#include "EpiphanyChecks.h"
#include "MCTargetDesc/EpiphanyMCTargetDesc.h"
#include "llvm/ADT/Twine.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstrDesc.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/Support/Casting.h"

using namespace llvm;
using namespace llvm::Epiphany;

namespace {
struct FieldInfo {
  const char *Description;
  int64_t Min;
  int64_t Max;
  /// The bits of the instruction that it fills, from the lowest up.
  uint32_t Mask;
};
} // namespace

static FieldInfo getInfo(Field Kind) {
  switch (Kind) {
  case F_Branch8:
    return {"branch offset", -256, 254, 0x0000FF00};
  case F_Branch24:
    return {"branch offset", -(1 << 24), (1 << 24) - 2, 0xFFFFFF00};
  case F_Disp3:
    return {"displacement", 0, 7, 0x00000380};
  case F_Disp11:
    return {"displacement", -2047, 2047, 0x01FF0380};
  // A special register is always a constant, so nothing places it.
  case F_Special3:
    return {"special register", 0, 7, 0};
  case F_Special8:
    return {"special register", 0, 255, 0};
  case F_SImm3:
    return {"immediate", -4, 3, 0x00000380};
  case F_SImm11:
    return {"immediate", -1024, 1023, 0x00FF0380};
  case F_UImm5:
    return {"shift count", 0, 31, 0x000003E0};
  case F_UImm6:
    return {"trap number", 0, 63, 0x0000FC00};
  case F_UImm8:
    return {"immediate", 0, 255, 0x00001FE0};
  case F_Mov:
  case F_Movt:
    return {"immediate", 0, 65535, 0x0FF01FE0};
  case F_Low:
  case F_High:
    return {"value", INT64_MIN, INT64_MAX, 0x0FF01FE0};
  }
  EZE_UNREACHABLE("unknown field");
}

static bool isBranch(Field Kind) {
  return Kind == F_Branch8 || Kind == F_Branch24;
}

static bool isDisplacement(Field Kind) {
  return Kind == F_Disp3 || Kind == F_Disp11;
}

std::optional<ImmediateOperand> Epiphany::getImmediateOperand(unsigned Opcode) {
  const MCInstrDesc &Desc = getDesc(Opcode);
  bool IsNarrow = Desc.getSize() == 2;
  for (unsigned I = 0; I != Desc.getNumOperands(); ++I) {
    switch (unsigned Type = Desc.operands()[I].OperandType) {
    case MCOI::OPERAND_PCREL:
      return {{I, IsNarrow ? F_Branch8 : F_Branch24, 0}};
    case OPERAND_DISP0:
    case OPERAND_DISP1:
    case OPERAND_DISP2:
    case OPERAND_DISP3:
      return {{I, IsNarrow ? F_Disp3 : F_Disp11, Type - OPERAND_DISP0}};
    case OPERAND_SPECIAL:
      return {{I, IsNarrow ? F_Special3 : F_Special8, 0}};
    case OPERAND_SIMM3:
      return {{I, F_SImm3, 0}};
    case OPERAND_SIMM11:
      return {{I, F_SImm11, 0}};
    case OPERAND_UIMM5:
      return {{I, F_UImm5, 0}};
    case OPERAND_UIMM6:
      return {{I, F_UImm6, 0}};
    case OPERAND_UIMM8:
      return {{I, F_UImm8, 0}};
    case OPERAND_UIMM16:
      return {{I, Opcode == MOVT ? F_Movt : F_Mov, 0}};
    default:
      break;
    }
  }
  return std::nullopt;
}

Specifier Epiphany::getSpecifier(const MCOperand &Op) {
  if (Op.isExpr())
    if (const auto *Expr = dyn_cast<MCSpecifierExpr>(Op.getExpr()))
      return Specifier(Expr->getSpecifier());
  return S_None;
}

bool Epiphany::fitsField(Field Kind, int64_t Value) {
  if (isDisplacement(Kind) && Value == NegativeZero)
    return true;
  if (isBranch(Kind) && Value % 2 != 0)
    return false;
  FieldInfo Info = getInfo(Kind);
  return Info.Min <= Value && Value <= Info.Max;
}

std::string Epiphany::describeMisfit(Field Kind, int64_t Value) {
  FieldInfo Info = getInfo(Kind);
  std::string Subject = (Twine(Info.Description) + " " + Twine(Value)).str();
  if (Info.Min <= Value && Value <= Info.Max)
    return Subject + " is odd";
  const char *Hint = Kind == F_Mov || Kind == F_Movt
                         ? "; %low() and %high() give the halves of a word"
                         : "";
  return (Subject + " is out of range (" + Twine(Info.Min) + " to " +
          Twine(Info.Max) + ")" + Hint)
      .str();
}

uint32_t Epiphany::encodeField(Field Kind, int64_t Value) {
  if (isBranch(Kind))
    return Value >> 1;
  if (Kind == F_High)
    return Value >> 16;
  if (isDisplacement(Kind) && Value < 0) {
    constexpr uint32_t SubtractBit = 1 << 11;
    return SubtractBit | (Value == NegativeZero ? 0 : -Value);
  }
  return Value;
}

uint32_t Epiphany::placeField(Field Kind, int64_t Value) {
  uint32_t Bits = encodeField(Kind, Value);
  uint32_t Placed = 0;
  for (uint32_t Mask = getInfo(Kind).Mask; Mask; Mask &= Mask - 1, Bits >>= 1)
    if (Bits & 1)
      Placed |= Mask & -Mask;
  return Placed;
}

unsigned Epiphany::getFieldBytes(Field Kind) {
  return getInfo(Kind).Mask > UINT16_MAX ? 4 : 2;
}

bool Epiphany::loadsOwnBase(const MCInst &Inst,
                            const MCRegisterInfo &Registers) {
  const MCInstrDesc &Desc = getDesc(Inst.getOpcode());
  return Desc.mayLoad() && Desc.getNumDefs() == 2 &&
         Registers.regsOverlap(Inst.getOperand(0).getReg(),
                               Inst.getOperand(1).getReg());
}
