//===- ClearRegisters.cpp - Make zeros on both units ----------------------===//
//
// A block of sums starts from a run of movs, while the FPU has nothing to do.
// Zero less zero is zero in each of its modes, so it can clear every other one.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyMachinePass.h"

#define DEBUG_TYPE "eze-clear-registers"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumCleared, "registers cleared by the FPU");

namespace {

class ClearRegisters : public MachinePass<ClearRegisters> {
public:
  bool run();

private:
  bool share(ArrayRef<MachineInstr *> Run);
};

const RegisterPass<ClearRegisters> Registered(DEBUG_TYPE,
                                              "Epiphany clearing of registers");

} // namespace

/// In a shorter run, the FPU's latency takes back what is saved.
static constexpr unsigned MinRun = 12;

bool ClearRegisters::share(ArrayRef<MachineInstr *> Run) {
  if (Run.size() < MinRun)
    return false;
  MachineBasicBlock &MBB = *Run.front()->getParent();
  if (MBB.computeRegisterLiveness(TRI, BFLAGS, Run.back(), MBB.size()) !=
      MachineBasicBlock::LQR_Dead)
    return false;
  Register Zero = Run.front()->getOperand(0).getReg();
  for (size_t Next = 2; Next < Run.size(); Next += 2) {
    MachineInstr &Move = *Run[Next];
    NumCleared.note(Move);
    BuildMI(MBB, Move, Move.getDebugLoc(), TII->get(FSUB),
            Move.getOperand(0).getReg())
        .addReg(Zero)
        .addReg(Zero)
        ->addRegisterDead(BFLAGS, TRI);
    Move.eraseFromParent();
  }
  return true;
}

bool ClearRegisters::run() {
  if (isForSize() || isInterruptHandler(MF->getFunction()))
    return false;
  bool Changed = false;
  for (MachineBasicBlock &MBB : *MF) {
    SmallVector<MachineInstr *, 16> Run;
    for (MachineInstr &MI : instructionsWithoutDebug(MBB.begin(), MBB.end()))
      if (getLoadedImmediate(MI) == 0 && MI.getNumOperands() == 2)
        Run.push_back(&MI);
      else
        Changed |= share(std::exchange(Run, {}));
    Changed |= share(Run);
  }
  return Changed;
}
