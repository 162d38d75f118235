//===- EpiphanyMCAsmInfo.h - Assembly dialect and DWARF ---------*- C++ -*-===//

#ifndef EZE_TARGET_EPIPHANY_MCTARGETDESC_EPIPHANYMCASMINFO_H
#define EZE_TARGET_EPIPHANY_MCTARGETDESC_EPIPHANYMCASMINFO_H

#include "llvm/MC/MCAsmInfoELF.h"

namespace llvm {

class EpiphanyMCAsmInfo : public MCAsmInfoELF {
public:
  EpiphanyMCAsmInfo(const Triple &, const MCTargetOptions &);

  void printSpecifierExpr(raw_ostream &OS,
                          const MCSpecifierExpr &Expr) const override;

  /// The chip has no execute permission for .note.GNU-stack to describe.
  MCSection *getStackSection(MCContext &, bool) const override {
    return nullptr;
  }
};

} // namespace llvm

#endif
