//===- EpiphanyMCLayer.h - MC without a compiler ----------------*- C++ -*-===//

#ifndef EZE_TARGET_EPIPHANY_MCTARGETDESC_EPIPHANYMCLAYER_H
#define EZE_TARGET_EPIPHANY_MCTARGETDESC_EPIPHANYMCLAYER_H

#include "EpiphanyInterface.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/MC/TargetRegistry.h"

namespace llvm::Epiphany {

/// The descriptions and the context that an assembler or a disassembler needs.
struct MCLayer {
  explicit MCLayer(const SourceMgr *Sources = nullptr)
      : Context(TargetTriple, AsmInfo.get(), Registers.get(), Subtarget.get(),
                Sources, &Options) {
    Context.setObjectFileInfo(ObjectFileInfo.get());
  }

  const Target &TheTarget = getTheEpiphanyTarget();
  Triple TargetTriple{TripleName};
  MCTargetOptions Options;
  std::unique_ptr<MCRegisterInfo> Registers{
      TheTarget.createMCRegInfo(TargetTriple)};
  std::unique_ptr<MCInstrInfo> Instructions{TheTarget.createMCInstrInfo()};
  std::unique_ptr<MCAsmInfo> AsmInfo{
      TheTarget.createMCAsmInfo(*Registers, TargetTriple, Options)};
  std::unique_ptr<MCSubtargetInfo> Subtarget{
      TheTarget.createMCSubtargetInfo(TargetTriple, CPUName, "")};
  MCContext Context;
  std::unique_ptr<MCObjectFileInfo> ObjectFileInfo{
      TheTarget.createMCObjectFileInfo(Context, /*PIC=*/false)};
};

} // namespace llvm::Epiphany

#endif
