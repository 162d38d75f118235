//===- Evaluator.h - Evaluate script expressions ----------------*- C++ -*-===//
//
// As in GNU ld, a value is a plain number, an absolute address, or an offset in
// an output section. Inside a section the location counter is an offset, which
// is why ". = 0x28" there gives the section 0x28 bytes.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_SCRIPT_EVALUATOR_H
#define EZE_LINK_SCRIPT_EVALUATOR_H

#include "Link/Program.h"

namespace eze::ld {

struct ScriptValue {
  uint64_t Number = 0;
  /// If set, Number is an offset in this section.
  const OutputSection *Section = nullptr;
  bool IsAddress = false;

  static ScriptValue address(uint64_t Address) {
    return {Address, nullptr, true};
  }
  uint64_t absolute() const {
    return Section ? Section->Address + Number : Number;
  }
};

/// One run through the script. What is not yet known in this run has the value
/// that the run before gave it.
class Evaluator {
public:
  explicit Evaluator(Program &P) : P(P) {}

  ScriptValue evaluate(const Expr &E);
  void assign(const Assignment &A);
  Region *findRegion(llvm::StringRef Name, const Location &Where);
  void fail(const Location &Where, const llvm::Twine &Message);

  uint64_t Dot = 0;
  /// The section being laid out, if any.
  OutputSection *Current = nullptr;

private:
  ScriptValue evaluateSymbol(const Expr &E);
  ScriptValue evaluateSectionQuery(const Expr &E);
  ScriptValue evaluateBinary(const Expr &E);
  uint64_t calculate(const Expr &E, uint64_t Left, uint64_t Right);
  bool isDefined(llvm::StringRef Name) const;
  /// An address as seen from here: inside a section it acts as a number.
  ScriptValue fromAddress(uint64_t Address, const OutputSection *In) const;

  Program &P;
  llvm::DenseMap<llvm::StringRef, Assignment::KindType> AssignedInThisRun;
};

} // namespace eze::ld

#endif
