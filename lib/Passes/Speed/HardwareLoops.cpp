//===- HardwareLoops.cpp - Let the core count and branch ------------------===//
//
//   1: ...                    movts lc,r0 ; and ls and le
//      sub r0,r0,#1     =>    .balign 8
//      bne 1b                 ...
//
// That saves 5 cycles a round. The chip wants interrupts off throughout, and a
// body that starts at a multiple of 8 and has an even number of 32-bit
// instructions, at least 8. Interrupts are known to be off in a `disinterrupt`
// function that runs no foreign code. Under -mhardware-loops, they are turned
// off for each such loop, and on again after it if they were on.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyIR.h"
#include "EpiphanyInterface.h"
#include "EpiphanyMachinePass.h"
#include "llvm/CodeGen/LivePhysRegs.h"
#include "llvm/CodeGen/MachineJumpTableInfo.h"
#include "llvm/MC/MCContext.h"

#define DEBUG_TYPE "eze-hardware-loops"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumHardwareLoops, "hardware loops");

namespace {

struct CountedLoop {
  MachineBasicBlock *Body, *Exit;
  MachineInstr *Decrement, *Branch;
  /// All but those two.
  SmallVector<MachineInstr *> Work;
};

class HardwareLoops : public MachinePass<HardwareLoops> {
public:
  bool run();

private:
  bool areInterruptsOff() const;
  std::optional<CountedLoop> match(MachineBasicBlock &Body) const;
  bool isWorthIt(const CountedLoop &Loop) const;
  MachineInstrBuilder append(MachineBasicBlock &MBB, unsigned Opcode) const {
    return BuildMI(&MBB, Where, TII->get(Opcode));
  }
  void shapeBody(CountedLoop &Loop);
  void setLoopRegister(MachineBasicBlock &SetUp, SpecialRegister Special,
                       MachineInstr &Target);
  void restoreInterrupts(MachineBasicBlock &Body, Register Status);
  void convert(CountedLoop &Loop);

  bool MustMask = false;
  DebugLoc Where;
};

const RegisterPass<HardwareLoops> Registered(DEBUG_TYPE,
                                             "Epiphany hardware loops");

} // namespace

static constexpr unsigned MinInstructions = 8;
/// Padding a shorter body would cost more than the branch.
static constexpr unsigned MinWork = 4;
/// The set-up takes about 15 cycles.
static constexpr unsigned MinRounds = 6;

bool HardwareLoops::areInterruptsOff() const {
  return holdsInterruptsThroughout(MF->getFunction()) &&
         none_of(*MF, [](const MachineBasicBlock &MBB) {
           return any_of(MBB, [](const MachineInstr &MI) {
             // Calls by bare name are of helpers, which keep the state.
             return MI.isCall() && !MI.getOperand(0).isSymbol();
           });
         });
}

std::optional<CountedLoop> HardwareLoops::match(MachineBasicBlock &Body) const {
  MachineBasicBlock *Taken = nullptr, *Exit = nullptr;
  SmallVector<MachineOperand, 1> Cond;
  if (TII->analyzeBranch(Body, Taken, Exit, Cond, false) || Taken != &Body ||
      Cond.empty() || Cond[0].getImm() != CC_NE || Body.succ_size() != 2 ||
      Body.hasAddressTaken() || Body.isEntryBlock())
    return std::nullopt;
  CountedLoop Loop{&Body,
                   Exit ? Exit : Body.getNextNode(),
                   nullptr,
                   &*Body.getFirstTerminator(),
                   {}};
  for (MachineInstr &MI : make_range(Body.begin(), Body.getFirstTerminator())) {
    if (MI.isCall() || MI.isInlineAsm() || MI.hasUnmodeledSideEffects() ||
        MI.hasOrderedMemoryRef())
      return std::nullopt;
    if (MI.modifiesRegister(FLAGS, TRI))
      Loop.Decrement = &MI;
    if (!MI.isMetaInstruction())
      Loop.Work.push_back(&MI);
  }
  if (!Loop.Decrement || getAddedImmediate(*Loop.Decrement) != -1)
    return std::nullopt;
  erase(Loop.Work, Loop.Decrement);

  // Only the branch may depend on the count.
  Register Counter = Loop.Decrement->getOperand(0).getReg();
  LivePhysRegs After(*TRI);
  After.addLiveIns(*Loop.Exit);
  bool IsPrivate =
      Loop.Decrement->getOperand(1).getReg() == Counter &&
      !After.contains(Counter) && !After.contains(FLAGS) &&
      !Body.isLiveIn(FLAGS) &&
      none_of(Loop.Work,
              [&](const MachineInstr *MI) {
                return MI->readsRegister(Counter, TRI) ||
                       MI->modifiesRegister(Counter, TRI);
              }) &&
      none_of(
          make_range(Loop.Decrement->getIterator(), Loop.Branch->getIterator()),
          [&](const MachineInstr &MI) { return MI.readsRegister(FLAGS, TRI); });
  return IsPrivate ? std::optional(Loop) : std::nullopt;
}

bool HardwareLoops::isWorthIt(const CountedLoop &Loop) const {
  if (Loop.Work.size() < MinWork)
    return false;
  Register Counter = Loop.Decrement->getOperand(0).getReg();
  if (Loop.Body->pred_size() == 2)
    for (const MachineBasicBlock *Before : Loop.Body->predecessors()) {
      auto Def = find_if(reverse(*Before), [&](const MachineInstr &MI) {
        return MI.modifiesRegister(Counter, TRI);
      });
      if (Def != Before->rend())
        if (std::optional<int32_t> Rounds = getLoadedImmediate(*Def))
          return uint32_t(*Rounds) >= MinRounds;
    }
  // A count of 0 means 2^32 rounds to the branch, but one to the hardware. No
  // loop that walks through memory can have so many.
  return any_of(Loop.Work, [](const MachineInstr *MI) {
    std::optional<MemoryForm> Form = getMemoryForm(MI->getOpcode());
    return Form && Form->Mode == Addressing::PostDisplacement;
  });
}

void HardwareLoops::shapeBody(CountedLoop &Loop) {
  // There is no 32-bit nop.
  while (Loop.Work.size() < MinInstructions || Loop.Work.size() % 2)
    Loop.Work.push_back(
        BuildMI(*Loop.Body, Loop.Branch, Where, TII->get(MOVr), Scratch)
            .addReg(SP));
  for (MachineInstr *MI : Loop.Work)
    MI->setAsmPrinterFlag(KeepWide);
  Loop.Decrement->eraseFromParent();
  TII->removeBranch(*Loop.Body);
  Loop.Body->removeSuccessor(Loop.Body, /*NormalizeSuccProbs=*/true);
  Loop.Body->setAlignment(Align(8));
}

void HardwareLoops::setLoopRegister(MachineBasicBlock &SetUp,
                                    SpecialRegister Special,
                                    MachineInstr &Target) {
  MCSymbol *Label = MF->getContext().createTempSymbol();
  Target.setPreInstrSymbol(*MF, Label);
  append(SetUp, MOVi).addDef(Scratch).addSym(Label, S_Low);
  append(SetUp, MOVT).addDef(Scratch).addReg(Scratch).addSym(Label, S_High);
  append(SetUp, MOVTS).addImm(Special).addReg(Scratch);
}

void HardwareLoops::restoreInterrupts(MachineBasicBlock &Body,
                                      Register Status) {
  constexpr unsigned DisabledBit = 1;
  MachineBasicBlock *Exit = *Body.succ_begin();
  MachineBasicBlock *Enable = MF->CreateMachineBasicBlock();
  MF->insert(std::next(Body.getIterator()), Enable);
  append(Body, LSLri).addDef(Status).addReg(Status).addImm(31 - DisabledBit);
  TII->insertBranch(Body, Exit, nullptr, MachineOperand::CreateImm(CC_LT),
                    Where);
  Body.addSuccessor(Enable, BranchProbability::getZero());
  append(*Enable, GIE);
  Enable->addSuccessor(Exit);
  if (!Enable->isLayoutSuccessor(Exit))
    TII->insertUnconditionalBranch(*Enable, Exit, Where);
  recomputeLiveIns(*Enable);
}

void HardwareLoops::convert(CountedLoop &Loop) {
  MachineBasicBlock &Body = *Loop.Body;
  Register Counter = Loop.Decrement->getOperand(0).getReg();
  Where = Loop.Branch->getDebugLoc();
  shapeBody(Loop);

  MachineBasicBlock *SetUp = MF->CreateMachineBasicBlock();
  MF->insert(Body.getIterator(), SetUp);
  for (MachineBasicBlock *Before : to_vector(Body.predecessors()))
    Before->ReplaceUsesOfBlockWith(&Body, SetUp);
  if (MachineJumpTableInfo *Tables = MF->getJumpTableInfo())
    Tables->ReplaceMBBInJumpTables(&Body, SetUp);
  SetUp->addSuccessor(&Body);
  // A handler may use the loop registers too, so interrupts go off first. The
  // counter's register is free to remember the state.
  if (MustMask) {
    append(*SetUp, MOVFS).addDef(Scratch).addImm(SR_STATUS);
    append(*SetUp, GID);
  }
  append(*SetUp, MOVTS).addImm(SR_LC).addReg(Counter);
  if (MustMask)
    append(*SetUp, MOVr).addDef(Counter).addReg(Scratch);
  setLoopRegister(*SetUp, SR_LS, *Loop.Work.front());
  setLoopRegister(*SetUp, SR_LE, *Loop.Work.back());
  recomputeLiveIns(*SetUp);

  if (MustMask)
    restoreInterrupts(Body, Counter);
  else if (!Body.isLayoutSuccessor(Loop.Exit))
    TII->insertUnconditionalBranch(Body, Loop.Exit, Where);
  NumHardwareLoops.note(*Loop.Work.front());
}

bool HardwareLoops::run() {
  // A handler may not have saved the scratch register.
  if (isForSize() || isInterruptHandler(MF->getFunction()))
    return false;
  MustMask = !areInterruptsOff();
  if (MustMask && !MF->getFunction().hasFnAttribute(Attr::HardwareLoops))
    return false;
  bool Changed = false;
  for (MachineBasicBlock *MBB : to_vector(make_pointer_range(*MF)))
    if (std::optional<CountedLoop> Loop = match(*MBB);
        Loop && isWorthIt(*Loop)) {
      convert(*Loop);
      Changed = true;
    }
  return Changed;
}
