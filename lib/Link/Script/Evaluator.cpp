//===- Evaluator.cpp - Evaluate script expressions ------------------------===//
//
// Errors are only noted, since an early run may see values that are not final.
//
//===----------------------------------------------------------------------===//

#include "Link/Script/Evaluator.h"
#include "Link/Diagnostics.h"

using namespace llvm;

namespace eze::ld {

void Evaluator::fail(const Location &Where, const Twine &Message) {
  // The default map's lines mean nothing to its users.
  P.ScriptErrors.push_back(
      (Where.File.empty() ? Message : Where.str() + ": " + Message).str());
}

Region *Evaluator::findRegion(StringRef Name, const Location &Where) {
  auto *Found = P.Regions.find(P.Map.RegionAliases.contains(Name)
                                   ? P.Map.RegionAliases.lookup(Name)
                                   : Name);
  if (Found != P.Regions.end())
    return &Found->second;
  fail(Where, "there is no memory region '" + Name + "'");
  return nullptr;
}

bool Evaluator::isDefined(StringRef Name) const {
  const Symbol *Sym = P.find(Name);
  return AssignedInThisRun.contains(Name) ||
         (Sym && Sym->Kind == Symbol::Defined);
}

ScriptValue Evaluator::fromAddress(uint64_t Address,
                                   const OutputSection *In) const {
  if (In)
    return {Address - In->Address, In, true};
  return {Address, nullptr, !Current};
}

ScriptValue Evaluator::evaluateSymbol(const Expr &E) {
  const Symbol *Sym = P.find(E.Name);
  if (Sym && Sym->Kind == Symbol::Defined &&
      !AssignedInThisRun.contains(E.Name))
    return Sym->Section ? fromAddress(Sym->Section->addressOf(Sym->Value),
                                      Sym->Section->Output)
                        : fromAddress(Sym->Value, nullptr);
  if (Sym && Sym->Assigned)
    return fromAddress(*Sym->Assigned, Sym->AssignedIn);
  if (E.Name == "__stack_size")
    return {P.StackSize};
  fail(E.Where, "undefined symbol " + quote(E.Name));
  return {};
}

ScriptValue Evaluator::evaluateSectionQuery(const Expr &E) {
  const OutputSection *Section = P.OutputsByName.lookup(E.Name);
  if (!Section) {
    if (E.Kind != Expr::SizeOf)
      fail(E.Where, "there is no output section '" + E.Name + "'");
    return {};
  }
  switch (E.Kind) {
  case Expr::Address:
    return {0, Section, true};
  case Expr::LoadAddress:
    return ScriptValue::address(Section->LoadAddress);
  case Expr::SizeOf:
    return {Section->Size};
  default:
    return {Section->Alignment};
  }
}

uint64_t Evaluator::calculate(const Expr &E, uint64_t Left, uint64_t Right) {
  if ((E.Kind == Expr::Divide || E.Kind == Expr::Remainder) && Right == 0) {
    fail(E.Where, "division by zero");
    return 0;
  }
  // Division is signed, and by -1 it could overflow.
  bool ByMinusOne = int64_t(Right) == -1;
  // clang-format off
  switch (E.Kind) {
  case Expr::Multiply:     return Left * Right;
  case Expr::Divide:       return ByMinusOne ? -Left : int64_t(Left) / int64_t(Right);
  case Expr::Remainder:    return ByMinusOne ? 0 : int64_t(Left) % int64_t(Right);
  case Expr::Add:          return Left + Right;
  case Expr::Subtract:     return Left - Right;
  case Expr::ShiftLeft:    return Right < 64 ? Left << Right : 0;
  case Expr::ShiftRight:   return Right < 64 ? Left >> Right : 0;
  case Expr::Less:         return Left < Right;
  case Expr::LessEqual:    return Left <= Right;
  case Expr::Greater:      return Left > Right;
  case Expr::GreaterEqual: return Left >= Right;
  case Expr::Equal:        return Left == Right;
  case Expr::NotEqual:     return Left != Right;
  case Expr::BitAnd:       return Left & Right;
  case Expr::BitXor:       return Left ^ Right;
  case Expr::BitOr:        return Left | Right;
  case Expr::And:          return Left && Right;
  case Expr::Or:           return Left || Right;
  case Expr::Min:          return std::min(Left, Right);
  default:                 return std::max(Left, Right);
  }
  // clang-format on
}

ScriptValue Evaluator::evaluateBinary(const Expr &E) {
  ScriptValue Left = evaluate(E.Operands[0]), Right = evaluate(E.Operands[1]);
  if (E.Kind == Expr::Align)
    return ScriptValue::address(
        alignTo(Left.absolute(), std::max<uint64_t>(Right.absolute(), 1)));

  bool IsTest = (E.Kind >= Expr::Less && E.Kind <= Expr::NotEqual) ||
                E.Kind == Expr::And || E.Kind == Expr::Or;
  bool TwoAddresses = Left.IsAddress && Right.IsAddress;
  // Only inside a section does a number meet an offset as an offset.
  if (TwoAddresses || !Current) {
    uint64_t Result = calculate(E, Left.absolute(), Right.absolute());
    bool IsDistance = TwoAddresses && E.Kind == Expr::Subtract;
    return {Result, nullptr,
            !IsTest && !IsDistance && (Left.IsAddress || Right.IsAddress)};
  }
  ScriptValue Result = IsTest ? ScriptValue() : Left.IsAddress ? Left : Right;
  Result.Number = calculate(E, Left.Number, Right.Number);
  return Result;
}

ScriptValue Evaluator::evaluate(const Expr &E) {
  auto First = [&] { return evaluate(E.Operands[0]).absolute(); };
  switch (E.Kind) {
  case Expr::Number:
    return {E.Value};
  case Expr::Symbol:
    return evaluateSymbol(E);
  case Expr::Dot:
    return fromAddress(Dot, Current);
  case Expr::Negate:
    return {-First()};
  case Expr::Complement:
    return {~First()};
  case Expr::Not:
    return {!First()};
  case Expr::Conditional:
    return evaluate(E.Operands[First() ? 1 : 2]);
  case Expr::Absolute:
    return ScriptValue::address(First());
  case Expr::Log2Ceiling:
    return {Log2_64_Ceil(std::max<uint64_t>(First(), 1))};
  case Expr::Assert:
    if (!First())
      fail(E.Where, E.Name);
    return fromAddress(Dot, Current);
  case Expr::Defined:
    return {isDefined(E.Name)};
  case Expr::Origin:
  case Expr::Length:
    if (const Region *R = findRegion(E.Name, E.Where))
      return E.Kind == Expr::Origin ? ScriptValue::address(R->Origin)
                                    : ScriptValue{R->Length};
    return {};
  case Expr::Address:
  case Expr::LoadAddress:
  case Expr::SizeOf:
  case Expr::AlignOf:
    return evaluateSectionQuery(E);
  default:
    return evaluateBinary(E);
  }
}

void Evaluator::assign(const Assignment &A) {
  auto Earlier = AssignedInThisRun.find(A.Name);
  if ((A.Kind == Assignment::Provide && isDefined(A.Name)) ||
      (Earlier != AssignedInThisRun.end() &&
       Earlier->second == Assignment::CommandLine && A.Kind != Earlier->second))
    return;

  size_t OldErrors = P.ScriptErrors.size();
  ScriptValue Value = evaluate(A.Value);
  // A PROVIDE that cannot be evaluated matters only to those who use it.
  if (A.Kind == Assignment::Provide && P.ScriptErrors.size() > OldErrors)
    return P.ScriptErrors.resize(OldErrors);
  if (A.Name.empty())
    return;
  if (Current && !Value.IsAddress)
    Value.Section = Current;

  if (A.Name != ".") {
    Symbol &Sym = P.intern(A.Name);
    Sym.Assigned = Value.absolute();
    Sym.AssignedIn = Value.Section;
    AssignedInThisRun[A.Name] = A.Kind;
  } else if (Current && Value.absolute() < Dot) {
    fail(A.Value.Where, "the location counter cannot move back, from " +
                            hex(Dot) + " to " + hex(Value.absolute()) +
                            ", inside section " + Current->name());
  } else {
    Dot = Value.absolute();
  }
}

} // namespace eze::ld
