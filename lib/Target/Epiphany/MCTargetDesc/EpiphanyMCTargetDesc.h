//===- EpiphanyMCTargetDesc.h - The MC layer's parts ------------*- C++ -*-===//

#ifndef EZE_TARGET_EPIPHANY_MCTARGETDESC_EPIPHANYMCTARGETDESC_H
#define EZE_TARGET_EPIPHANY_MCTARGETDESC_EPIPHANYMCTARGETDESC_H

#include "MCTargetDesc/EpiphanyBaseInfo.h"
#include <memory>

#define GET_REGINFO_ENUM
#include "EpiphanyGenRegisterInfo.inc"
#define GET_INSTRINFO_ENUM
#include "EpiphanyGenInstrInfo.inc"
#define GET_SUBTARGETINFO_ENUM
#include "EpiphanyGenSubtargetInfo.inc"

namespace llvm {
class MCAsmBackend;
class MCCodeEmitter;
class MCContext;
class MCObjectTargetWriter;

MCAsmBackend *createEpiphanyAsmBackend();
MCCodeEmitter *createEpiphanyMCCodeEmitter(MCContext &Ctx);
std::unique_ptr<MCObjectTargetWriter> createEpiphanyELFObjectWriter();

namespace Epiphany {

static_assert(R63 - R0 == 63 && D62 - D0 == 31,
              "registers are found by number");

const MCInstrDesc &getDesc(unsigned Opcode);

/// TableGen's pairing of the two widths; -1 where there is no twin.
int lookUpNarrowTwin(uint16_t Opcode);
int lookUpWideTwin(uint16_t Opcode);

} // namespace Epiphany
} // namespace llvm

#endif
