//===- EpiphanyInstPrinter.cpp - Instructions as text ---------------------===//

#include "MCTargetDesc/EpiphanyInstPrinter.h"
#include "MCTargetDesc/EpiphanyFields.h"
#include "MCTargetDesc/EpiphanyMCTargetDesc.h"
#include "MCTargetDesc/EpiphanyNames.h"
#include "MCTargetDesc/EpiphanyNarrowing.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/Support/Format.h"

using namespace llvm;
using namespace llvm::Epiphany;

#define PRINT_ALIAS_INSTR
#include "EpiphanyGenAsmWriter.inc"

/// The suffix that makes the assembler give Inst the width that it has.
static StringRef getWidthSuffix(const MCInst &Inst) {
  unsigned WideOpcode = getWideOpcode(Inst.getOpcode());
  MCInst Default = Inst;
  Default.setOpcode(WideOpcode);
  std::optional<ImmediateOperand> Imm = getImmediateOperand(WideOpcode);
  MCOperand Op = Imm ? Inst.getOperand(Imm->Index) : MCOperand();
  if (getSpecifier(Op) == S_Short)
    return ".s";

  bool IsWide = Inst.getOpcode() == WideOpcode;
  // The assembler may find a small constant in a difference of labels.
  if (IsWide && Op.isExpr() && getSpecifier(Op) == S_None)
    Default.getOperand(Imm->Index) = MCOperand::createImm(0);
  narrow(Default);
  if (Default.getOpcode() == Inst.getOpcode())
    return "";
  return IsWide ? ".l" : ".s";
}

void EpiphanyInstPrinter::printInst(const MCInst *MI, uint64_t Address,
                                    StringRef Annotation,
                                    const MCSubtargetInfo &, raw_ostream &OS) {
  MCInst Wide = *MI;
  Wide.setOpcode(getWideOpcode(MI->getOpcode()));
  SmallString<64> Text;
  raw_svector_ostream TextStream(Text);
  if (!printAliasInstr(&Wide, Address, TextStream))
    printInstruction(&Wide, Address, TextStream);

  size_t MnemonicEnd = Text.find('\t', 1);
  OS << Text.substr(0, MnemonicEnd) << getWidthSuffix(*MI)
     << Text.substr(MnemonicEnd);
  printAnnotation(OS, Annotation);
}

void EpiphanyInstPrinter::printRegName(raw_ostream &OS, MCRegister Reg) {
  OS << getRegisterName(Reg);
}

void EpiphanyInstPrinter::printOperand(const MCInst *MI, unsigned OpNo,
                                       raw_ostream &OS) {
  printRegName(OS, MI->getOperand(OpNo).getReg());
}

void EpiphanyInstPrinter::printImmediate(const MCInst *MI, unsigned OpNo,
                                         raw_ostream &OS) {
  const MCOperand &Op = MI->getOperand(OpNo);
  if (Op.isImm()) {
    // Only mov and movt hold such values, which are mostly masks and addresses.
    if (Op.getImm() > 1023)
      OS << '#' << formatHex(Op.getImm());
    else
      OS << '#' << Op.getImm();
    return;
  }
  // Without the #, a symbol named like a register would be read as one.
  if (getSpecifier(Op) == S_None || getSpecifier(Op) == S_Short)
    OS << '#';
  MAI.printExpr(OS, *Op.getExpr());
}

template <unsigned Log2Size>
void EpiphanyInstPrinter::printDisplacement(const MCInst *MI, unsigned OpNo,
                                            raw_ostream &OS) {
  const MCOperand &Op = MI->getOperand(OpNo);
  if (!Op.isImm())
    printImmediate(MI, OpNo, OS);
  else if (Op.getImm() == NegativeZero)
    OS << "#-0";
  else
    OS << '#' << Op.getImm() / (1 << Log2Size);
}

void EpiphanyInstPrinter::printCondCode(const MCInst *MI, unsigned OpNo,
                                        raw_ostream &OS) {
  OS << getCondCodeName(CondCode(MI->getOperand(OpNo).getImm()));
}

void EpiphanyInstPrinter::printSpecialRegister(const MCInst *MI, unsigned OpNo,
                                               raw_ostream &OS) {
  StringRef Name = getSpecialRegisterName(MI->getOperand(OpNo).getImm());
  if (Name.empty())
    printImmediate(MI, OpNo, OS);
  else
    OS << Name;
}

void EpiphanyInstPrinter::printTarget(const MCInst *MI, uint64_t Address,
                                      unsigned OpNo, raw_ostream &OS) {
  const MCOperand &Op = MI->getOperand(OpNo);
  if (Op.isExpr())
    MAI.printExpr(OS, *Op.getExpr());
  else if (PrintBranchImmAsAddress)
    OS << formatHex(uint64_t(uint32_t(Address + Op.getImm())));
  else
    OS << Op.getImm();
}
