//===- CheckerTest.cpp - The checker of low-regs must see a wrong colour --===//

#include "Passes/LowRegs/Checker.h"
#include "EpiphanyInstrInfo.h"
#include "EpiphanyInterface.h"
#include "llvm/CodeGen/MIRParser/MIRParser.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Target/TargetMachine.h"
#include <gtest/gtest.h>

using namespace llvm;
using namespace llvm::Epiphany;

namespace {

/// Sums an array into r20, with a bias of 7 for each element.
constexpr StringLiteral Code = R"(
name: sum
tracksRegLiveness: true
body: |
  bb.0:
    liveins: $r0, $r1
    $r20 = MOVi 0
  bb.1:
    liveins: $r0, $r1, $r20
    $r21 = LDRri $r0, 0
    $r22 = MOVi 7
    $r21 = ADDrr $r21, $r22, implicit-def dead $flags
    $r20 = ADDrr $r20, $r21, implicit-def dead $flags
    $r1 = SUBri $r1, 1, implicit-def $flags
    Bcc %bb.1, 1, implicit $flags
  bb.2:
    liveins: $r20
    $r0 = MOVr $r20
    RTS implicit $r0
)";

class CheckerTest : public testing::Test {
protected:
  void SetUp() override {
    auto Parser = createMIRParser(MemoryBuffer::getMemBuffer(Code), Context);
    M = Parser->parseIRModule();
    M->setDataLayout(DataLayoutString);
    ASSERT_FALSE(Parser->parseMachineFunctions(*M, MMI));
    MF = MMI.getMachineFunction(*M->getFunction("sum"));
    Checker = std::make_unique<RecolouringChecker>(*MF);
  }

  void rename(MCRegister From, MCRegister To) {
    for (MachineBasicBlock &MBB : *MF)
      for (MachineInstr &MI : MBB)
        for (MachineOperand &MO : MI.operands())
          if (MO.isReg() && MO.getReg() == From)
            MO.setReg(To);
  }
  MachineInstr &inLoop(unsigned Index) {
    return *std::next(MF->getBlockNumbered(1)->begin(), Index);
  }
  bool passes() { return !errorToBool(Checker->check()); }

private:
  LLVMContext Context;
  std::unique_ptr<TargetMachine> TM{getTheEpiphanyTarget().createTargetMachine(
      Triple(TripleName), CPUName, "", {}, std::nullopt)};
  std::unique_ptr<Module> M;
  MachineModuleInfo MMI{TM.get()};
  MachineFunction *MF = nullptr;
  std::unique_ptr<RecolouringChecker> Checker;
};

TEST_F(CheckerTest, AcceptsFreeRegisters) {
  rename(R20, R2);
  rename(R21, R3);
  EXPECT_TRUE(passes());
}

TEST_F(CheckerTest, AcceptsAConstantThatIsHeld) {
  MachineInstr &Load = inLoop(1);
  Load.getMF()->front().push_back(Load.removeFromParent());
  EXPECT_TRUE(passes());
}

TEST_F(CheckerTest, SeesTwoValuesInOneRegister) {
  rename(R22, R21);
  EXPECT_FALSE(passes());
}

TEST_F(CheckerTest, SeesAValueThatOnlyTheNextIterationMisses) {
  rename(R22, R0);
  EXPECT_FALSE(passes());
}

TEST_F(CheckerTest, SeesAUseThatWasLeftBehind) {
  rename(R20, R2);
  inLoop(3).getOperand(1).setReg(R20);
  EXPECT_FALSE(passes());
}

TEST_F(CheckerTest, SeesAnotherConstant) {
  inLoop(1).getOperand(1).setImm(8);
  EXPECT_FALSE(passes());
}

} // namespace
