//===- EpiphanyNarrowing.h - The choice of width ----------------*- C++ -*-===//
//
// When an instruction takes its 16-bit form. The compiler, the assembler and
// the size reports all decide here, from the twins in EpiphanyInstrInfo.td.
// Opcodes are those of the 32-bit forms.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_TARGET_EPIPHANY_MCTARGETDESC_EPIPHANYNARROWING_H
#define EZE_TARGET_EPIPHANY_MCTARGETDESC_EPIPHANYNARROWING_H

#include "llvm/MC/MCRegister.h"
#include <cstdint>

namespace llvm {
class MCInst;

namespace Epiphany {

/// Whether narrow() ever changes this opcode. It leaves FABS alone, since its
/// 16-bit form is unproven on silicon.
bool hasNarrowForm(unsigned Opcode);

/// Whether the 16-bit form holds this immediate, displacement (in bytes),
/// branch offset or special register. True if the opcode has none of them.
bool fitsNarrowImmediate(unsigned Opcode, int64_t Imm);

/// Whether a 16-bit instruction can name this register or pair.
bool isLowRegister(MCRegister Reg);

bool hasOnlyLowRegisters(const MCInst &Inst);

/// Gives Inst its 16-bit opcode where that applies. A branch to a symbol always
/// gets it, and layout widens it again if need be.
void narrow(MCInst &Inst);

/// The 32-bit twin of a 16-bit opcode; any other opcode is returned as it is.
unsigned getWideOpcode(unsigned Opcode);

} // namespace Epiphany
} // namespace llvm

#endif
