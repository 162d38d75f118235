//===- EpiphanyNarrowing.cpp - The choice of width ------------------------===//

#include "MCTargetDesc/EpiphanyNarrowing.h"
#include "MCTargetDesc/EpiphanyFields.h"
#include "MCTargetDesc/EpiphanyMCTargetDesc.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/MC/MCInst.h"
#include <vector>

using namespace llvm;
using namespace llvm::Epiphany;

namespace {
struct NarrowForm {
  int Opcode;
  /// Of the narrow form, or else of the only one.
  std::optional<ImmediateOperand> Immediate;
};
} // namespace

/// The size passes ask this more than anything else.
static const NarrowForm &getNarrowForm(unsigned Opcode) {
  static const auto Forms = [] {
    std::vector<NarrowForm> Table;
    for (unsigned Wide = 0; Wide != INSTRUCTION_LIST_END; ++Wide) {
      int Twin = lookUpNarrowTwin(Wide);
      Table.push_back({Twin, getImmediateOperand(Twin < 0 ? Wide : Twin)});
    }
    return Table;
  }();
  return Forms[Opcode];
}

bool Epiphany::hasNarrowForm(unsigned Opcode) {
  return Opcode != FABS && getNarrowForm(Opcode).Opcode >= 0;
}

bool Epiphany::fitsNarrowImmediate(unsigned Opcode, int64_t Imm) {
  const auto &[Twin, Op] = getNarrowForm(Opcode);
  return !Op || (Twin >= 0 && Op->scale(Op->unscale(Imm)) == Imm &&
                 fitsField(Op->Kind, Op->unscale(Imm)));
}

bool Epiphany::isLowRegister(MCRegister Reg) {
  return (R0 <= Reg.id() && Reg.id() <= R7) ||
         (D0 <= Reg.id() && Reg.id() <= D6);
}

bool Epiphany::hasOnlyLowRegisters(const MCInst &Inst) {
  return all_of(Inst, [](const MCOperand &Op) {
    return !Op.isReg() || isLowRegister(Op.getReg());
  });
}

static bool hasNarrowImmediate(const MCInst &Inst) {
  std::optional<ImmediateOperand> Imm = getImmediateOperand(Inst.getOpcode());
  if (!Imm)
    return true;
  const MCOperand &Op = Inst.getOperand(Imm->Index);
  if (Op.isImm())
    return fitsNarrowImmediate(Inst.getOpcode(), Op.getImm());
  // A value that is not known yet gets the width that GNU as gives it.
  return Imm->Kind == F_Branch24 || Imm->Kind == F_Disp11 ||
         Imm->Kind == F_UImm5 || getSpecifier(Op) == S_Tiny;
}

void Epiphany::narrow(MCInst &Inst) {
  if (hasNarrowForm(Inst.getOpcode()) && hasOnlyLowRegisters(Inst) &&
      hasNarrowImmediate(Inst))
    Inst.setOpcode(lookUpNarrowTwin(Inst.getOpcode()));
}

unsigned Epiphany::getWideOpcode(unsigned Opcode) {
  int Twin = lookUpWideTwin(Opcode);
  return Twin < 0 ? Opcode : Twin;
}
