//===- EpiphanyExpandISel.cpp - Make flags and helper calls explicit ------===//
//
// Nearly every instruction writes the flags, so selection passes comparisons
// around as tokens. This pass puts the real comparison directly in front of
// each branch or conditional move, and turns divisions into helper calls.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyMachinePass.h"

using namespace llvm;
using namespace llvm::Epiphany;

namespace {

class ExpandISel : public MachinePass<ExpandISel> {
public:
  static constexpr bool IsOptional = false;
  bool run();

private:
  void expandBlock(MachineBasicBlock &MBB);
  MachineInstr *emitComparison(const MachineInstr &Comparison,
                               MachineInstr &Before);
  void emitConsumer(MachineInstr &MI, CondCode CC);
};

const RegisterPass<ExpandISel> Registered("eze-expand-isel",
                                          "Epiphany flags and helper calls");

} // namespace

MachineInstr *ExpandISel::emitComparison(const MachineInstr &Comparison,
                                         MachineInstr &Before) {
  MachineBasicBlock &MBB = *Before.getParent();
  const DebugLoc &DL = Comparison.getDebugLoc();
  Register A = Comparison.getOperand(1).getReg(),
           B = Comparison.getOperand(2).getReg();
  MRI->clearKillFlags(A);
  MRI->clearKillFlags(B);
  if (Comparison.getOpcode() == COMPARE_FLOAT)
    return TII->callHelper(MBB, Before, DL, eze::helper::CompareSF, {}, {A, B})
        .addDef(FLAGS, RegState::Implicit);
  if (Comparison.getOpcode() == COMPARE_FINITE)
    return BuildMI(MBB, Before, DL, TII->get(FSUB), createGPR())
        .addReg(A)
        .addReg(B);
  if (std::optional<int32_t> Bound = getConstantValue(B, *MRI))
    if (std::optional<ImmStep> Step = getAddStep(-int64_t(*Bound)))
      return BuildMI(MBB, Before, DL, TII->get(Step->Opcode), createGPR())
          .addReg(A)
          .addImm(Step->Imm);
  return BuildMI(MBB, Before, DL, TII->get(SUBrr), createGPR())
      .addReg(A)
      .addReg(B);
}

void ExpandISel::emitConsumer(MachineInstr &MI, CondCode CC) {
  MachineInstrBuilder MIB = BuildMI(*MI.getParent(), MI, MI.getDebugLoc(),
                                    TII->get(MI.isBranch() ? Bcc : MOVcc));
  for (const MachineOperand &MO : drop_end(MI.explicit_operands()))
    MIB.add(MO);
  MIB.addReg(getFlagsFor(CC), RegState::Implicit);
  MI.eraseFromParent();
}

void ExpandISel::expandBlock(MachineBasicBlock &MBB) {
  // The token whose comparison the flags hold now.
  Register Current;
  for (MachineInstr &MI : make_early_inc_range(MBB)) {
    switch (MI.getOpcode()) {
    case SELECT_IF:
    case BRANCH_IF: {
      unsigned Last = MI.getNumExplicitOperands() - 1;
      Register Token = MI.getOperand(Last).getReg();
      if (Token != Current)
        emitComparison(*MRI->getVRegDef(Token), MI);
      Current = Token;
      emitConsumer(MI, CondCode(MI.getOperand(Last - 1).getImm()));
      break;
    }
    case SDIVMOD:
    case UDIVMOD:
      TII->callHelper(MBB, MI, MI.getDebugLoc(),
                      eze::helper::Id((isForSize() ? eze::helper::SDivMod
                                                   : eze::helper::FastSDivMod) +
                                      (MI.getOpcode() == UDIVMOD)),
                      {MI.getOperand(0).getReg(), MI.getOperand(1).getReg()},
                      {MI.getOperand(2).getReg(), MI.getOperand(3).getReg()});
      MI.eraseFromParent();
      Current = Register();
      break;
    default:
      if (MI.isInlineAsm() || MI.modifiesRegister(FLAGS, TRI) ||
          MI.modifiesRegister(BFLAGS, TRI))
        Current = Register();
    }
  }
}

bool ExpandISel::run() {
  for (MachineBasicBlock &MBB : *MF) {
    expandBlock(MBB);
    for (MachineInstr &MI : make_early_inc_range(MBB))
      if (is_contained({COMPARE, COMPARE_FLOAT, COMPARE_FINITE},
                       MI.getOpcode()))
        MI.eraseFromParent();
  }
  return true;
}
