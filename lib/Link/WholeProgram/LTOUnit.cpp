//===- LTOUnit.cpp - The merged module ------------------------------------===//
//
// Its names, its constants and its diagnostics.
//
//===----------------------------------------------------------------------===//

#include "Link/WholeProgram/LTOUnit.h"
#include "EpiphanyInterface.h"
#include "Link/Diagnostics.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace eze::ld {

static constexpr StringLiteral OriginMark = ".eze.";

/// Warnings were given when each file was first compiled.
static void keepErrors(const DiagnosticInfo *Info, void *Errors) {
  if (Info->getSeverity() != DS_Error)
    return;
  raw_string_ostream OS(
      static_cast<std::vector<std::string> *>(Errors)->emplace_back());
  DiagnosticPrinterRawOStream Printer(OS);
  Info->print(Printer);
}

LTOUnit::LTOUnit(const Program &First, const Plan &Choices)
    : First(First), Opts(First.Opts), Choices(Choices), M("", Context) {
  Context.setDiagnosticHandlerCallBack(keepErrors, &Errors);
  M.setTargetTriple(Triple(Epiphany::TripleName));
  M.setDataLayout(Epiphany::DataLayoutString);
  Self.Name = "whole-program.o";
}

std::string LTOUnit::getSymbolName(const GlobalValue &GV) const {
  StringRef Name = GV.getName();
  return Name.consume_front("\1") ? Name.str() : Opts.mangle(Name);
}

std::string LTOUnit::getLinkedName(const GlobalValue &GV) const {
  std::string Symbol = getSymbolName(GV);
  StringRef Name = Symbol;
  takeOrigin(Name);
  return Name.str();
}

Error LTOUnit::takeErrors() {
  ErrorList List;
  for (const std::string &Message : std::exchange(Errors, {}))
    List.add("in whole-program compilation: " + StringRef(Message).rtrim());
  return List.toError();
}

bool anyConstant(const Module &M, function_ref<bool(const Constant &)> Test) {
  SetVector<const Constant *> Found;
  auto AddOperands = [&](const User &Holder) {
    for (const Value *Operand : Holder.operand_values())
      if (isa<Constant>(Operand) && !isa<GlobalValue>(Operand))
        Found.insert(cast<Constant>(Operand));
  };
  for_each(M.globals(), AddOperands);
  for (const Function &F : M)
    for_each(instructions(F), AddOperands);
  for (size_t Next = 0; Next != Found.size(); ++Next) {
    const Constant &C = *Found[Next];
    if (Test(C))
      return true;
    AddOperands(C);
  }
  return false;
}

std::string addOrigin(StringRef Name, const Input &Origin) {
  return (Name + OriginMark + Twine(Origin.Id)).str();
}

std::optional<unsigned> takeOrigin(StringRef &Name) {
  // A pass that clones a function or splits a variable adds a further ending.
  auto [Stem, Ending] = Name.rsplit(OriginMark);
  unsigned Id = 0;
  if (Ending.consumeInteger(10, Id))
    return std::nullopt;
  Name = Stem;
  return Id;
}

} // namespace eze::ld
