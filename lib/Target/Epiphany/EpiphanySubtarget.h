//===- EpiphanySubtarget.h - Features of a function's target ----*- C++ -*-===//

#ifndef EZE_TARGET_EPIPHANY_EPIPHANYSUBTARGET_H
#define EZE_TARGET_EPIPHANY_EPIPHANYSUBTARGET_H

#include "EpiphanyFrameLowering.h"
#include "EpiphanyISelLowering.h"
#include "EpiphanyInstrInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

#define GET_SUBTARGETINFO_HEADER
#include "EpiphanyGenSubtargetInfo.inc"

namespace llvm {

class EpiphanySubtarget : public EpiphanyGenSubtargetInfo {
#define GET_SUBTARGETINFO_MACRO(FIELD, DEFAULT, GETTER) bool FIELD = DEFAULT;
#include "EpiphanyGenSubtargetInfo.inc"

  bool ForSize;
  EpiphanyInstrInfo Instructions;
  EpiphanyFrameLowering Frames;
  EpiphanyTargetLowering Lowering;
  std::unique_ptr<const SelectionDAGTargetInfo> DAGInfo;

  void ParseSubtargetFeatures(StringRef CPU, StringRef TuneCPU, StringRef FS);
  const EpiphanySubtarget &withFeatures(StringRef Features);

public:
  EpiphanySubtarget(const TargetMachine &TM, StringRef Features, bool ForSize);
  ~EpiphanySubtarget() override;

  bool hasSmall16() const { return Small16; }
  bool hasHalfRegFile() const { return HalfRegFile; }
  bool callsInIntMode() const { return FPInt; }
  bool callsInTruncateMode() const { return FPTruncate; }
  bool callsInCallersMode() const { return FPCaller; }

  const EpiphanyInstrInfo *getInstrInfo() const override {
    return &Instructions;
  }
  const EpiphanyRegisterInfo *getRegisterInfo() const override {
    return &Instructions.getRegisterInfo();
  }
  const EpiphanyFrameLowering *getFrameLowering() const override {
    return &Frames;
  }
  const EpiphanyTargetLowering *getTargetLowering() const override {
    return &Lowering;
  }
  const SelectionDAGTargetInfo *getSelectionDAGInfo() const override {
    return DAGInfo.get();
  }

  void initLibcallLoweringInfo(LibcallLoweringInfo &Info) const override;
  /// For size, the order with the fewest live values is best, which selection
  /// finds.
  bool isForSize() const { return ForSize; }
  bool enableMachineScheduler() const override { return !ForSize; }
  bool enablePostRAMachineScheduler() const override { return !ForSize; }
  RegisterScheduler::FunctionPassCtor
      getDAGScheduler(CodeGenOptLevel) const override;
  bool useAA() const override { return !ForSize; }
  bool enableJoinGlobalCopies() const override { return true; }
};

} // namespace llvm

#endif
