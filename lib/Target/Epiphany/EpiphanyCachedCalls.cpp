//===- EpiphanyCachedCalls.cpp - Calls from the code cache ----------------===//
//
// A cached function runs wherever the manager has put it, so it cannot leave by
// a relative branch. Each call takes its target from r12. One that could evict
// the caller goes through the manager, which finds the caller's entry in r15.
//
//===----------------------------------------------------------------------===//

#include "ABI/Fit.h"
#include "EpiphanyInterface.h"
#include "EpiphanyMachinePass.h"
#include "EpiphanyPasses.h"
#include "MCTargetDesc/EpiphanyBaseInfo.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::Epiphany;

namespace {

class CachedCalls : public MachinePass<CachedCalls> {
public:
  static constexpr bool IsOptional = false;
  bool run();

private:
  const GlobalValue *getCallee(const MachineOperand &Target) const;
  void loadAddress(MachineInstr &Before, MachineOperand Target) const;
  bool rewrite(MachineInstr &MI);
};

const RegisterPass<CachedCalls> Registered("eze-cached-calls",
                                           "Epiphany calls from cached code");

} // namespace

const GlobalValue *CachedCalls::getCallee(const MachineOperand &Target) const {
  return Target.isGlobal() ? Target.getGlobal()
                           : MF->getFunction().getParent()->getNamedValue(
                                 Target.getSymbolName());
}

void CachedCalls::loadAddress(MachineInstr &Before,
                              MachineOperand Target) const {
  const GlobalValue *Callee = getCallee(Target);
  const GlobalObject *Object = Callee ? Callee->getAliaseeObject() : nullptr;
  bool IsNear = MF->getSubtarget<EpiphanySubtarget>().hasSmall16() &&
                !(Object && Object->hasMetadata(FarMetadata));
  auto Build = [&](unsigned Opcode) {
    return BuildMI(*Before.getParent(), Before, Before.getDebugLoc(),
                   TII->get(Opcode), Scratch);
  };
  Target.setTargetFlags(IsNear ? NearFlag : unsigned(S_Low));
  Build(MOVi).add(Target);
  Target.setTargetFlags(S_High);
  if (!IsNear)
    Build(MOVT).addReg(Scratch).add(Target);
}

/// True if the call now goes through the manager.
bool CachedCalls::rewrite(MachineInstr &MI) {
  if (!is_contained({BL, JALR, TAIL_B, RETURN_SHARED}, MI.getOpcode()))
    return false;
  MachineOperand &Target = MI.getOperand(0);
  bool MayEvict = true;
  if (Target.isReg()) {
    TII->copyPhysReg(*MI.getParent(), MI, MI.getDebugLoc(), Scratch,
                     Target.getReg(), false);
  } else {
    const GlobalValue *Callee = getCallee(Target);
    const auto *F = Callee
                        ? dyn_cast_or_null<Function>(Callee->getAliaseeObject())
                        : nullptr;
    MayEvict = Callee && (!F || F->hasFnAttribute(Attr::MayEvict));
    loadAddress(MI, Target);
  }

  bool UsesManager = MayEvict && !MI.isReturn();
  MI.setDesc(TII->get(MI.isReturn() ? RETURN_JR : JALR));
  Target.ChangeToRegister(UsesManager ? getGPR(eze::fit::CallRegister)
                                      : MCRegister(Scratch),
                          /*isDef=*/false);
  if (UsesManager)
    MachineInstrBuilder(*MF, MI)
        .addReg(Scratch, RegState::Implicit)
        .addReg(FP, RegState::Implicit);
  return UsesManager;
}

bool CachedCalls::run() {
  const Function &F = MF->getFunction();
  // A cached caller gets back through the manager, which writes these.
  if (F.hasFnAttribute(Attr::MayEvict))
    MRI->addPhysRegsUsedFromRegMask(
        TRI->getPreservedMask(eze::helper::CacheManager));
  if (!F.hasFnAttribute(Attr::CacheEntry))
    return false;

  bool UsesManager = false;
  for (MachineBasicBlock &MBB : *MF)
    for (MachineInstr &MI : MBB)
      UsesManager |= rewrite(MI);
  if (!UsesManager)
    return true;
  if (!keepsCacheEntry(F) || MF->getSubtarget().getFrameLowering()->hasFP(*MF))
    F.getContext().emitError("cached function '" + F.getName() +
                             "' has no register for its entry");
  const GlobalValue *Own = F.getParent()->getNamedValue(
      F.getFnAttribute(Attr::CacheEntry).getValueAsString());
  MachineBasicBlock &Entry = MF->front();
  MachineBasicBlock::iterator Body = Entry.begin();
  for (MachineInstr &MI : Entry)
    if (MI.getFlag(MachineInstr::FrameSetup))
      Body = std::next(MI.getIterator());
  BuildMI(Entry, Body, DebugLoc(), TII->get(MOVi), FP)
      .addGlobalAddress(Own, 0, S_Low)
      .setMIFlag(MachineInstr::FrameSetup);
  return true;
}
