//===- EpiphanyOperand.h - A parsed operand ---------------------*- C++ -*-===//

#ifndef EZE_TARGET_EPIPHANY_ASMPARSER_EPIPHANYOPERAND_H
#define EZE_TARGET_EPIPHANY_ASMPARSER_EPIPHANYOPERAND_H

#include "MCTargetDesc/EpiphanyBaseInfo.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCParser/MCParsedAsmOperand.h"
#include "llvm/Support/Casting.h"
#include "llvm/Support/raw_ostream.h"
#include <variant>

namespace llvm {

/// A token, register, condition or expression, as TableGen's matcher wants it.
class EpiphanyOperand : public MCParsedAsmOperand {
public:
  using Content =
      std::variant<StringRef, MCRegister, Epiphany::CondCode, const MCExpr *>;

  EpiphanyOperand(Content Value, SMLoc Loc) : Value(Value), Loc(Loc) {}

  bool isToken() const override { return holds<StringRef>(); }
  bool isReg() const override { return holds<MCRegister>(); }
  bool isCondCode() const { return holds<Epiphany::CondCode>(); }
  bool isImm() const override { return holds<const MCExpr *>(); }
  bool isMem() const override { return false; }

  StringRef getToken() const { return std::get<StringRef>(Value); }
  MCRegister getReg() const override { return std::get<MCRegister>(Value); }
  const MCExpr *getExpr() const { return std::get<const MCExpr *>(Value); }
  SMLoc getStartLoc() const override { return Loc; }
  SMLoc getEndLoc() const override { return Loc; }

  void addRegOperands(MCInst &Inst, unsigned) const {
    Inst.addOperand(MCOperand::createReg(getReg()));
  }

  void addCondCodeOperands(MCInst &Inst, unsigned) const {
    Inst.addOperand(MCOperand::createImm(std::get<Epiphany::CondCode>(Value)));
  }

  void addImmOperands(MCInst &Inst, unsigned) const {
    if (const auto *Constant = dyn_cast<MCConstantExpr>(getExpr()))
      Inst.addOperand(MCOperand::createImm(Constant->getValue()));
    else
      Inst.addOperand(MCOperand::createExpr(getExpr()));
  }

  void print(raw_ostream &OS, const MCAsmInfo &MAI) const override {
    if (isToken())
      OS << getToken();
    else if (isImm())
      MAI.printExpr(OS, *getExpr());
    else
      OS << (isReg() ? "<register>" : "<condition>");
  }

private:
  template <typename T> bool holds() const {
    return std::holds_alternative<T>(Value);
  }

  Content Value;
  SMLoc Loc;
};

} // namespace llvm

#endif
