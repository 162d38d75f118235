//===- EpiphanySubtarget.cpp - Features of a function's target ------------===//

#include "EpiphanySubtarget.h"
#include "Compat/LLVM.h"
#include "EpiphanyInterface.h"
#include "EpiphanyPasses.h"
#include "llvm/CodeGen/SelectionDAGISel.h"
#include "llvm/CodeGen/SelectionDAGTargetInfo.h"
#include "llvm/Target/TargetMachine.h"

#define DEBUG_TYPE "epiphany-subtarget"

#define GET_SUBTARGETINFO_TARGET_DESC
#define GET_SUBTARGETINFO_CTOR
#include "EpiphanyGenSubtargetInfo.inc"

#define GET_SDNODE_DESC
#include "EpiphanyGenSDNodeInfo.inc"

using namespace llvm;

namespace {
struct EpiphanySelectionDAGInfo : SelectionDAGGenTargetInfo {
  EpiphanySelectionDAGInfo()
      : SelectionDAGGenTargetInfo(EpiphanyGenSDNodeInfo) {}
};
} // namespace

const EpiphanySubtarget &EpiphanySubtarget::withFeatures(StringRef Features) {
  ParseSubtargetFeatures(Epiphany::CPUName, Epiphany::CPUName, Features);
  return *this;
}

EpiphanySubtarget::EpiphanySubtarget(const TargetMachine &TM,
                                     StringRef Features, bool ForSize)
    : EpiphanyGenSubtargetInfo(TM.getTargetTriple(), Epiphany::CPUName,
                               Epiphany::CPUName, Features),
      ForSize(ForSize), Instructions(withFeatures(Features)),
      Lowering(TM, *this),
      DAGInfo(std::make_unique<EpiphanySelectionDAGInfo>()) {}

EpiphanySubtarget::~EpiphanySubtarget() = default;

void EpiphanySubtarget::initLibcallLoweringInfo(
    LibcallLoweringInfo &Info) const {
  eze::compat::addUsualLibcalls(Info);
}

RegisterScheduler::FunctionPassCtor
EpiphanySubtarget::getDAGScheduler(CodeGenOptLevel Level) const {
  if (!ForSize || Level == CodeGenOptLevel::None)
    return nullptr;
  return [](SelectionDAGISel *Selector, CodeGenOptLevel Level) {
    return Epiphany::hasVariant(Selector->MF->getFunction(), "source-order")
               ? createSourceListDAGScheduler(Selector, Level)
               : createBURRListDAGScheduler(Selector, Level);
  };
}
