//===- EpiphanyTargetMachine.h - The target machine -------------*- C++ -*-===//

#ifndef EZE_TARGET_EPIPHANY_EPIPHANYTARGETMACHINE_H
#define EZE_TARGET_EPIPHANY_EPIPHANYTARGETMACHINE_H

#include "llvm/ADT/StringMap.h"
#include "llvm/CodeGen/CodeGenTargetMachineImpl.h"

namespace llvm {

class EpiphanySubtarget;

class EpiphanyTargetMachine : public CodeGenTargetMachineImpl {
  std::unique_ptr<TargetLoweringObjectFile> ObjectFile;
  /// By whether size comes first, and by feature string.
  mutable std::array<StringMap<std::unique_ptr<EpiphanySubtarget>>, 2>
      Subtargets;

public:
  EpiphanyTargetMachine(const Target &T, const Triple &TT, StringRef CPU,
                        StringRef Features, const TargetOptions &Options,
                        std::optional<Reloc::Model>,
                        std::optional<CodeModel::Model>, CodeGenOptLevel Level,
                        bool);
  ~EpiphanyTargetMachine() override;

  const TargetSubtargetInfo *getSubtargetImpl(const Function &F) const override;
  TargetLoweringObjectFile *getObjFileLowering() const override {
    return ObjectFile.get();
  }
  MachineFunctionInfo *
  createMachineFunctionInfo(BumpPtrAllocator &Allocator, const Function &F,
                            const TargetSubtargetInfo *STI) const override;
  bool useIPRA() const override {
    return getOptLevel() != CodeGenOptLevel::None;
  }

  // In EpiphanyTargetTransformInfo.cpp.
  TargetTransformInfo getTargetTransformInfo(const Function &F) const override;
  // In EpiphanyIRPipeline.cpp.
  void registerPassBuilderCallbacks(PassBuilder &Builder) override;
  // In lib/Passes/Speed/Scheduler.cpp.
  ScheduleDAGInstrs *
  createMachineScheduler(MachineSchedContext *C) const override;
  // In EpiphanyPipeline.cpp.
  TargetPassConfig *createPassConfig(PassManagerBase &PM) override;
};

} // namespace llvm

#endif
