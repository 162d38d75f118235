//===- ExpressionParser.cpp - Parse script expressions --------------------===//
//
// C's operators by precedence climbing, and the script language's functions.
// Depth is bounded here, so that nothing later can run out of stack.
//
//===----------------------------------------------------------------------===//

#include "Link/Script/Scanner.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace eze::ld {
namespace {

constexpr unsigned MaxDepth = 200;

struct BinaryOperator {
  StringLiteral Spelling;
  Expr::KindType Kind;
  int Precedence;
};

// A spelling comes before any that is its prefix.
constexpr BinaryOperator BinaryOperators[] = {
    {"*", Expr::Multiply, 10},     {"/", Expr::Divide, 10},
    {"%", Expr::Remainder, 10},    {"+", Expr::Add, 9},
    {"-", Expr::Subtract, 9},      {"<<", Expr::ShiftLeft, 8},
    {">>", Expr::ShiftRight, 8},   {"<=", Expr::LessEqual, 7},
    {">=", Expr::GreaterEqual, 7}, {"<", Expr::Less, 7},
    {">", Expr::Greater, 7},       {"==", Expr::Equal, 6},
    {"!=", Expr::NotEqual, 6},     {"&&", Expr::And, 2},
    {"||", Expr::Or, 1},           {"&", Expr::BitAnd, 5},
    {"^", Expr::BitXor, 4},        {"|", Expr::BitOr, 3},
};

using Spelt = std::pair<StringLiteral, Expr::KindType>;
constexpr Spelt UnaryOperators[] = {
    {"-", Expr::Negate}, {"~", Expr::Complement}, {"!", Expr::Not}};
constexpr Spelt FunctionsOfNames[] = {
    {"DEFINED", Expr::Defined},      {"ORIGIN", Expr::Origin},
    {"LENGTH", Expr::Length},        {"ADDR", Expr::Address},
    {"LOADADDR", Expr::LoadAddress}, {"SIZEOF", Expr::SizeOf},
    {"ALIGNOF", Expr::AlignOf}};
constexpr Spelt FunctionsOfValues[] = {
    {"MIN", Expr::Min},          {"MAX", Expr::Max},
    {"ALIGN", Expr::Align},      {"BLOCK", Expr::Align},
    {"NEXT", Expr::Align},       {"LOG2CEIL", Expr::Log2Ceiling},
    {"ABSOLUTE", Expr::Absolute}};

class ExpressionParser {
public:
  ExpressionParser(Scanner &In, Script &Into) : In(In), Into(Into) {}

  Expr parse() {
    SaveAndRestore Deeper(Nesting, Nesting + 1);
    Expr Condition = parseBinary(1);
    if (!In.consume("?"))
      return Condition;
    Expr Then = parse();
    In.expect(":");
    return operation(Expr::Conditional, std::move(Condition), std::move(Then),
                     parse());
  }

private:
  void limitDepth(unsigned Depth) {
    if (Depth > MaxDepth)
      In.fail("the expression is more than " + Twine(MaxDepth) + " deep");
  }

  template <typename... Exprs>
  Expr operation(Expr::KindType Kind, Exprs... Operands) {
    std::vector<Expr> List;
    (List.push_back(std::move(Operands)), ...);
    Expr Result = makeOperation(Kind, std::move(List));
    limitDepth(Result.Depth);
    return Result;
  }

  const BinaryOperator *peekOperator() {
    // A fill value, which has no terminator, may come right before this name.
    if (In.rest().starts_with("/DISCARD/"))
      return nullptr;
    for (const BinaryOperator &Op : BinaryOperators)
      if (In.rest().starts_with(Op.Spelling))
        return &Op;
    return nullptr;
  }

  Expr parseBinary(int MinPrecedence) {
    Expr Left = parseUnary();
    for (const BinaryOperator *Op = peekOperator();
         Op && Op->Precedence >= MinPrecedence; Op = peekOperator()) {
      In.consume(Op->Spelling);
      Left =
          operation(Op->Kind, std::move(Left), parseBinary(Op->Precedence + 1));
    }
    return Left;
  }

  Expr parseUnary() {
    SaveAndRestore Deeper(Nesting, Nesting + 1);
    limitDepth(Nesting);
    for (auto [Spelling, Kind] : UnaryOperators)
      if (In.consume(Spelling))
        return operation(Kind, parseUnary());
    if (In.consume("+"))
      return parseUnary();
    if (In.consume("("))
      return closeParenthesis(parse());
    if (!In.atEnd() && isDigit(In.rest()[0]))
      return parseNumber();
    return parseName();
  }

  Expr closeParenthesis(Expr Inside) {
    In.expect(")");
    return Inside;
  }

  Expr parseNumber() {
    Expr Result = makeNamed(Expr::Number, "", In.location());
    StringRef Spelling = In.symbol(), Digits = Spelling;
    unsigned Shift = Digits.consume_back_insensitive("k")   ? 10
                     : Digits.consume_back_insensitive("m") ? 20
                                                            : 0;
    unsigned Radix = Digits.consume_back_insensitive("h") ? 16 : 0;
    if (Digits.getAsInteger(Radix, Result.Value))
      In.fail("'" + Spelling + "' is not a number");
    Result.Value <<= Shift;
    return Result;
  }

  Expr parseName() {
    Location Where = In.location();
    for (auto [Spelling, Kind] : FunctionsOfNames)
      if (In.consumeCall(Spelling))
        return closeParenthesis(makeNamed(Kind, In.word("a name"), Where));
    for (auto [Spelling, Kind] : FunctionsOfValues)
      if (In.consumeCall(Spelling))
        return closeParenthesis(parseArguments(Kind, Where));
    if (In.consumeCall("ASSERT"))
      return closeParenthesis(parseAssertion());
    // No header is ever loaded.
    if (In.consumeKeyword("SIZEOF_HEADERS"))
      return makeNamed(Expr::Number, "", Where);

    StringRef Name = In.symbol("an expression");
    if (In.rest().starts_with("(") &&
        is_contained({"CONSTANT", "SEGMENT_START", "DATA_SEGMENT_ALIGN",
                      "DATA_SEGMENT_END", "DATA_SEGMENT_RELRO_END"},
                     Name))
      In.fail(Name + " is not supported");
    if (Name == ".")
      return makeNamed(Expr::Dot, Name, Where);
    Into.Read.push_back(Name);
    return makeNamed(Expr::Symbol, Name, Where);
  }

  Expr parseArguments(Expr::KindType Kind, Location Where) {
    Expr First = parse();
    if (Kind == Expr::Absolute || Kind == Expr::Log2Ceiling)
      return operation(Kind, std::move(First));
    if (Kind == Expr::Align && !In.rest().starts_with(","))
      return operation(Kind, makeNamed(Expr::Dot, ".", Where),
                       std::move(First));
    In.expect(",");
    return operation(Kind, std::move(First), parse());
  }

  Expr parseAssertion() {
    Expr Result = operation(Expr::Assert, parse());
    In.expect(",");
    Result.Name = In.word("a message");
    return Result;
  }

  Scanner &In;
  Script &Into;
  unsigned Nesting = 0;
};

} // namespace

Expr makeOperation(Expr::KindType Kind, std::vector<Expr> Operands) {
  Expr Result = makeNamed(Kind, "", Operands.front().Where);
  for (const Expr &Operand : Operands)
    Result.Depth = std::max(Result.Depth, Operand.Depth + 1);
  Result.Operands = std::move(Operands);
  return Result;
}

Expr makeNamed(Expr::KindType Kind, StringRef Name, Location Where) {
  Expr Result;
  Result.Kind = Kind;
  Result.Name = Name;
  Result.Where = Where;
  return Result;
}

Expr parseExpression(Scanner &In, Script &Into) {
  return ExpressionParser(In, Into).parse();
}

} // namespace eze::ld
