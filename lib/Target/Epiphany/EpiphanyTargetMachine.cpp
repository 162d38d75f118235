//===- EpiphanyTargetMachine.cpp - The target machine ---------------------===//

#include "EpiphanyTargetMachine.h"
#include "Compat/LLVM.h"
#include "EpiphanyChecks.h"
#include "EpiphanyInterface.h"
#include "EpiphanyMachineFunctionInfo.h"
#include "EpiphanySubtarget.h"
#include "llvm/CodeGen/TargetLoweringObjectFileImpl.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/TargetRegistry.h"

using namespace llvm;

namespace {

struct EpiphanyObjectFile : TargetLoweringObjectFileELF {
  /// No data layout gives ELF symbols a prefix, so it is added here.
  MCSymbol *getTargetSymbol(const GlobalValue *GV,
                            const TargetMachine &TM) const override {
    if (!TM.getMCSubtargetInfo()->hasFeature(
            Epiphany::FeatureLeadingUnderscore) ||
        GV->hasPrivateLinkage() || !GV->hasName() ||
        GV->getName().starts_with("\1"))
      return nullptr;
    return getContext().getOrCreateSymbol("_" + GV->getName());
  }
};

} // namespace

/// Settings of LLVM's own passes that only its command line can reach. The
/// user's -mllvm options win.
static void tuneGenericPasses() {
  const std::pair<StringRef, StringRef> Settings[] = {
      {"verify-machineinstrs", Epiphany::isChecked() ? "true" : "false"},
      // Lay out size-optimised functions for the fewest branches.
      {"apply-ext-tsp-for-size", "true"},
      {"ext-tsp-block-placement-max-blocks", "1000"},
      {"lsr-drop-solution", "true"},
      // Each line of inline assembly counts as an instruction, not as nothing.
      {"inline-asm-instr-cost", "5"},
  };
  for (auto [Name, Value] : Settings)
    eze::compat::setDefaultOption(Name, Value);
}

EpiphanyTargetMachine::EpiphanyTargetMachine(const Target &T, const Triple &TT,
                                             StringRef, StringRef Features,
                                             const TargetOptions &Requested,
                                             std::optional<Reloc::Model>,
                                             std::optional<CodeModel::Model>,
                                             CodeGenOptLevel Level, bool)
    : CodeGenTargetMachineImpl(T, Epiphany::DataLayoutString, TT,
                               Epiphany::CPUName, Features, Requested,
                               Reloc::Static, CodeModel::Small, Level),
      ObjectFile(std::make_unique<EpiphanyObjectFile>()) {
  Options.EmulatedTLS = false;
  Options.EnableMachineOutliner = false; // We have our own.
  tuneGenericPasses();
  initAsmInfo();
}

EpiphanyTargetMachine::~EpiphanyTargetMachine() = default;

const TargetSubtargetInfo *
EpiphanyTargetMachine::getSubtargetImpl(const Function &F) const {
  Attribute Own = F.getFnAttribute("target-features");
  StringRef Features =
      Own.isValid() ? Own.getValueAsString() : getTargetFeatureString();
  std::unique_ptr<EpiphanySubtarget> &Subtarget =
      Subtargets[F.hasOptSize()][Features];
  if (!Subtarget)
    Subtarget =
        std::make_unique<EpiphanySubtarget>(*this, Features, F.hasOptSize());
  return Subtarget.get();
}

MachineFunctionInfo *EpiphanyTargetMachine::createMachineFunctionInfo(
    BumpPtrAllocator &Allocator, const Function &F,
    const TargetSubtargetInfo *STI) const {
  return MachineFunctionInfo::create<EpiphanyMachineFunctionInfo>(Allocator, F,
                                                                  STI);
}

static const RegisterTargetMachine<EpiphanyTargetMachine>
    Registered(getTheEpiphanyTarget());
