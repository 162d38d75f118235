//===- EpiphanyMCTargetDesc.cpp - MC tables and registration --------------===//

#include "MCTargetDesc/EpiphanyMCTargetDesc.h"
#include "EpiphanyInterface.h"
#include "MCTargetDesc/EpiphanyInstPrinter.h"
#include "MCTargetDesc/EpiphanyMCAsmInfo.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"

using namespace llvm;

#define GET_INSTRINFO_MC_DESC
#define GET_INSTRMAP_INFO
#include "EpiphanyGenInstrInfo.inc"
#define GET_REGINFO_MC_DESC
#include "EpiphanyGenRegisterInfo.inc"
#define GET_SUBTARGETINFO_MC_DESC
#include "EpiphanyGenSubtargetInfo.inc"

namespace {
class EpiphanyObjectFileInfo : public MCObjectFileInfo {
public:
  EpiphanyObjectFileInfo(MCContext &Ctx, bool PIC, bool LargeCodeModel) {
    initMCObjectFileInfo(Ctx, PIC, LargeCodeModel);
  }

  unsigned getTextSectionAlignment() const override { return 2; }
};
} // namespace

static MCInstrInfo *createInstrInfo() {
  auto *Info = new MCInstrInfo;
  InitEpiphanyMCInstrInfo(Info);
  return Info;
}

const MCInstrDesc &Epiphany::getDesc(unsigned Opcode) {
  static const std::unique_ptr<MCInstrInfo> Info(createInstrInfo());
  return Info->get(Opcode);
}

static MCRegisterInfo *createRegisterInfo(const Triple &) {
  auto *Info = new MCRegisterInfo;
  InitEpiphanyMCRegisterInfo(Info, Epiphany::R14);
  return Info;
}

static MCSubtargetInfo *createSubtargetInfo(const Triple &TT, StringRef CPU,
                                            StringRef Features) {
  if (CPU.empty())
    CPU = Epiphany::CPUName;
  return createEpiphanyMCSubtargetInfoImpl(TT, CPU, CPU, Features);
}

static MCInstPrinter *createInstPrinter(const Triple &, unsigned,
                                        const MCAsmInfo &MAI,
                                        const MCInstrInfo &MII,
                                        const MCRegisterInfo &MRI) {
  return new EpiphanyInstPrinter(MAI, MII, MRI);
}

static bool registerMCLayer() {
  Target &T = getTheEpiphanyTarget();
  RegisterMCAsmInfo<EpiphanyMCAsmInfo> AsmInfo(T);
  RegisterMCObjectFileInfo<EpiphanyObjectFileInfo> ObjectFileInfo(T);
  TargetRegistry::RegisterMCInstrInfo(T, createInstrInfo);
  TargetRegistry::RegisterMCRegInfo(T, createRegisterInfo);
  TargetRegistry::RegisterMCSubtargetInfo(T, createSubtargetInfo);
  TargetRegistry::RegisterMCInstPrinter(T, createInstPrinter);
  TargetRegistry::RegisterMCCodeEmitter(
      T, [](const MCInstrInfo &, MCContext &Ctx) {
        return createEpiphanyMCCodeEmitter(Ctx);
      });
  TargetRegistry::RegisterMCAsmBackend(
      T, [](const Target &, const MCSubtargetInfo &, const MCRegisterInfo &,
            const MCTargetOptions &) { return createEpiphanyAsmBackend(); });
  return true;
}

[[maybe_unused]] static const bool Registered = registerMCLayer();
