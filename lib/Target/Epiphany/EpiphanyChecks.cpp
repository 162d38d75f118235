//===- EpiphanyChecks.cpp - Assertions, counters and traces ---------------===//

#include "EpiphanyChecks.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/IR/Function.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Process.h"

using namespace llvm;
using namespace llvm::Epiphany;

static cl::list<std::string>
    Traced("eze-trace", cl::CommaSeparated,
           cl::desc("Print each change that the named passes make, or 'all'"));

bool Epiphany::isChecked() {
  static const bool Checked =
      sys::Process::GetEnv("EZE_CHECKED").value_or(EZE_CHECKED_DEFAULT) != "0";
  return Checked;
}

bool Counter::isTraced() const {
  StringRef Pass = Count.getDebugType();
  Pass.consume_front("eze-");
  return is_contained(Traced, Pass) || is_contained(Traced, "all");
}

void Counter::note(StringRef Place, const Twine &Detail) {
  if (IsMuted)
    return;
  ++Count;
  if (!isTraced())
    return;
  std::string Text = Detail.str();
  errs() << Count.getDebugType() << ": " << Place << ": " << Count.getDesc()
         << (Text.empty() ? "" : ": ") << StringRef(Text).trim() << '\n';
}

void Counter::note(const MachineInstr &Changed) {
  std::string Text;
  if (raw_string_ostream OS(Text); isTraced())
    Changed.print(OS, /*IsStandalone=*/true);
  note(Changed.getMF()->getName(), Text);
}

void Counter::note(const Value &Changed, const Twine &Detail) {
  const Value *Owner = &Changed;
  std::string Text;
  raw_string_ostream OS(Text);
  if (const auto *I = dyn_cast<Instruction>(&Changed)) {
    Owner = I->getFunction();
    if (isTraced())
      I->print(OS);
  } else if (const auto *Block = dyn_cast<BasicBlock>(&Changed)) {
    Owner = Block->getParent();
    if (isTraced())
      Block->printAsOperand(OS, /*PrintType=*/false);
  }
  note(Owner->getName(), Text + " " + Detail);
}

void Epiphany::printCounters() {
  if (!AreStatisticsEnabled())
    return;
  PrintStatistics(errs());
  // LLVM would go on to say that it has no statistics.
  cl::getRegisteredOptions().lookup("stats")->reset();
}
