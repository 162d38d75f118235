//===- EpiphanyMCAsmInfo.cpp - Assembly dialect and DWARF -----------------===//

#include "MCTargetDesc/EpiphanyMCAsmInfo.h"
#include "MCTargetDesc/EpiphanyNames.h"
#include "llvm/MC/MCDwarf.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

EpiphanyMCAsmInfo::EpiphanyMCAsmInfo(const Triple &, const MCTargetOptions &) {
  CommentString = ";";
  SeparatorString = "`";
  AlignmentIsInBytes = false;
  UseAtForSpecifier = false;
  Data16bitsDirective = "\t.hword\t";
  Data32bitsDirective = "\t.word\t";

  SupportsDebugInformation = true;
  UsesCFIWithoutEH = true;
  // The 8 bytes above sp belong to the callee.
  constexpr unsigned DwarfSP = 13;
  addInitialFrameState(MCCFIInstruction::cfiDefCfa(nullptr, DwarfSP, 8));
  // Without this, most unwinders take the CFA itself for the caller's sp.
  addInitialFrameState(MCCFIInstruction::createValOffset(nullptr, DwarfSP, -8));
}

void EpiphanyMCAsmInfo::printSpecifierExpr(raw_ostream &OS,
                                           const MCSpecifierExpr &Expr) const {
  // The instruction's .s suffix stands for this one.
  if (Expr.getSpecifier() == Epiphany::S_Short) {
    printExpr(OS, *Expr.getSubExpr());
    return;
  }
  OS << '%'
     << Epiphany::getSpecifierName(Epiphany::Specifier(Expr.getSpecifier()))
     << '(';
  printExpr(OS, *Expr.getSubExpr());
  OS << ')';
}
