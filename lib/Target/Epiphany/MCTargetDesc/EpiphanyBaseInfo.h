//===- EpiphanyBaseInfo.h - Operand values shared by all layers -*- C++ -*-===//

#ifndef EZE_TARGET_EPIPHANY_MCTARGETDESC_EPIPHANYBASEINFO_H
#define EZE_TARGET_EPIPHANY_MCTARGETDESC_EPIPHANYBASEINFO_H

#include "llvm/MC/MCInstrDesc.h"
#include <cstdint>

namespace llvm::Epiphany {

/// Numbered as the cc field encodes them.
enum CondCode : uint8_t {
  CC_EQ,
  CC_NE,
  CC_GTU,
  CC_GTEU,
  CC_LTEU,
  CC_LTU,
  CC_GT,
  CC_GTE,
  CC_LT,
  CC_LTE,
  CC_BEQ,
  CC_BNE,
  CC_BLT,
  CC_BLTE,
};

/// Operands of movts and movfs: group * 64 + number.
enum SpecialRegister : uint8_t {
  SR_CONFIG = 0,
  SR_STATUS = 1,
  SR_PC = 2,
  SR_LC = 5,
  SR_LS = 6,
  SR_LE = 7,
  SR_IRET = 8,
  SR_COREID = 3 * 64 + 1,
};

/// MCSpecifierExpr specifiers, and the target flags of machine operands.
enum Specifier : uint8_t {
  S_None,
  /// %low(x), with R_EPIPHANY_LOW.
  S_Low,
  /// %high(x), with R_EPIPHANY_HIGH.
  S_High,
  /// %tiny(x): an address below 256 in a 16-bit mov, with R_EPIPHANY_IMM8.
  S_Tiny,
  /// The operand of an instruction written with .s, which layout may not widen.
  S_Short,
};

/// The types of the immediates in EpiphanyOperands.td.
enum OperandType : uint8_t {
  OPERAND_DISP0 = MCOI::OPERAND_FIRST_TARGET,
  OPERAND_DISP1,
  OPERAND_DISP2,
  OPERAND_DISP3,
  OPERAND_SIMM3,
  OPERAND_SIMM11,
  OPERAND_UIMM5,
  OPERAND_UIMM6,
  OPERAND_UIMM8,
  OPERAND_UIMM16,
  OPERAND_SPECIAL,
};

} // namespace llvm::Epiphany

#endif
