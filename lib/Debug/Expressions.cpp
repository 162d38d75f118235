//===- Expressions.cpp - C's operators, for the debugger ------------------===//
//
// An expression is parsed into closures, so that && and || can leave a side
// alone.
//
//===----------------------------------------------------------------------===//

#include "Debug/Evaluator.h"
#include "Device/Bytes.h"
#include "Device/Error.h"
#include "Device/Text.h"
#include <algorithm>
#include <utility>

using namespace eze::debug;

using Computation = std::function<Object()>;

static Object makeValue(uint64_t Bits, std::shared_ptr<const Type> Contents) {
  Object Result = Object::ofBits(Bits, Contents->Size);
  Result.Contents = std::move(Contents);
  return Result;
}

static Object makeInt(int64_t Value) {
  return makeValue(Value, Type::scalar(Type::Signed, 4));
}

static Object makeReal(double Value, uint32_t Size) {
  return makeValue(Size == 4 ? bitCast<uint32_t>(float(Value))
                             : bitCast<uint64_t>(Value),
                   Type::scalar(Type::Float, Size));
}

static Object makePointer(uint32_t Address,
                          const std::shared_ptr<const Type> &To) {
  return makeValue(Address,
                   std::make_shared<Type>(
                       Type{Type::Pointer, 4, {}, {}, [To] { return To; }}));
}

static bool points(const Object &Value) {
  return Value.Contents->Form == Type::Pointer ||
         Value.Contents->Form == Type::Array;
}

static std::optional<Object> findMember(const Object &Record,
                                        std::string_view Name) {
  for (const Type::Member &Member : Record.Contents->Members) {
    if (Member.Name == Name)
      return Record.member(Member);
    if (Member.Name.empty())
      if (auto Inner = findMember(Record.member(Member), Name))
        return Inner;
  }
  return std::nullopt;
}

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

template <typename T>
static std::optional<bool> compare(std::string_view Op, T A, T B) {
  const std::pair<std::string_view, bool> Tests[] = {
      {"==", A == B}, {"!=", A != B}, {"<", A < B},
      {"<=", A <= B}, {">", A > B},   {">=", A >= B}};
  for (auto [Name, Holds] : Tests)
    if (Op == Name)
      return Holds;
  return std::nullopt;
}

static Object applyToReals(std::string_view Op, double A, double B,
                           uint32_t Size) {
  if (std::optional<bool> Holds = compare(Op, A, B))
    return makeInt(*Holds);
  if (Op.find_first_of("+-*/") != 0)
    throw Error("'" + std::string(Op) + "' needs integers");
  return makeReal(Op == "+"   ? A + B
                  : Op == "-" ? A - B
                  : Op == "*" ? A * B
                              : A / B,
                  Size);
}

/// Both are extended as \p IsSigned says.
static uint64_t applyToIntegers(std::string_view Op, uint64_t A, uint64_t B,
                                bool IsSigned) {
  if ((Op == "/" || Op == "%") && B == 0)
    throw Error("division by zero");
  bool Negates = IsSigned && int64_t(B) == -1;
  // clang-format off
  switch (Op[0]) {
  case '+': return A + B;
  case '-': return A - B;
  case '*': return A * B;
  case '&': return A & B;
  case '|': return A | B;
  case '^': return A ^ B;
  case '<': return A << B % 64;
  case '>': return IsSigned ? int64_t(A) >> B % 64 : A >> B % 64;
  case '/': return Negates ? -A : IsSigned ? int64_t(A) / int64_t(B) : A / B;
  default:  return Negates ? 0 : IsSigned ? int64_t(A) % int64_t(B) : A % B;
  }
  // clang-format on
}

static Object applyBinary(const Evaluator &Data, std::string_view Op,
                          const Object &A, const Object &B) {
  if (Op == "+" && points(B) && !points(A))
    return applyBinary(Data, Op, B, A);
  if (points(A) && (Op == "+" || Op == "-")) {
    std::shared_ptr<const Type> Element = Data.pointee(A).Contents;
    int64_t Size = std::max(Element->Size, 1U), Step = Op == "+" ? Size : -Size;
    return points(B) ? makeInt((Data.integerOf(A) - Data.integerOf(B)) / Size)
                     : makePointer(Data.integerOf(A) +
                                       (uint64_t(Step) * Data.integerOf(B)),
                                   Element);
  }
  auto SizeAs = [](const Object &Value, bool Real) {
    return (Value.Contents->Form == Type::Float) == Real && !points(Value)
               ? Value.Contents->Size
               : 0;
  };
  if (uint32_t Size = std::max(SizeAs(A, true), SizeAs(B, true)))
    return applyToReals(Op, Data.realOf(A), Data.realOf(B), Size);

  // The usual arithmetic conversions. A shift has the type of its left side.
  const Object &Other = Op == "<<" || Op == ">>" ? A : B;
  uint32_t Size =
      std::min(std::max({SizeAs(A, false), SizeAs(Other, false), 4U}), 8U);
  auto IsUnsigned = [&](const Object &Value) {
    return points(Value) || (Value.Contents->Form != Type::Signed &&
                             Value.Contents->Size == Size);
  };
  bool IsSigned = !IsUnsigned(A) && !IsUnsigned(Other);
  uint64_t Mask = IsSigned || Size == 8 ? UINT64_MAX : UINT32_MAX;
  uint64_t Left = Data.integerOf(A) & Mask, Right = Data.integerOf(B) & Mask;
  if (std::optional<bool> Holds =
          IsSigned ? compare(Op, int64_t(Left), int64_t(Right))
                   : compare(Op, Left, Right))
    return makeInt(*Holds);
  return makeValue(
      applyToIntegers(Op, Left, Right, IsSigned),
      Type::scalar(IsSigned ? Type::Signed : Type::Unsigned, Size));
}

static Object applyUnary(const Evaluator &Data, char Op, const Object &Value,
                         std::string_view Text) {
  if (Op == '&')
    return makePointer(Data.addressOf(Value), Value.Contents);
  if (Op == '!')
    return makeInt(Data.realOf(Value) == 0);
  if (Op != '*')
    return applyBinary(Data, Op == '-' ? "*" : "^", Value, makeInt(-1));
  if (!points(Value) && Value.Address)
    throw Error("'" + std::string(Text) + "' is not known to be a pointer");
  return Data.pointee(Value);
}

static Object applyCast(const Evaluator &Data,
                        const std::shared_ptr<const Type> &To,
                        const Object &Value) {
  return To->Form == Type::Float ? makeReal(Data.realOf(Value), To->Size)
                                 : makeValue(Data.integerOf(Value), To);
}

static Object applyIndex(const Evaluator &Data, const Object &Whole,
                         int64_t Index) {
  if (!points(Whole))
    throw Error("only an array or a pointer can be indexed");
  if (Whole.Contents->Form == Type::Pointer)
    return Data.pointee(applyBinary(Data, "+", Whole, makeInt(Index)));
  uint32_t Length = Whole.Contents->length();
  if (Length != 0 && (Index < 0 || Index >= Length))
    throw Error(format("[%s] is outside an array of %u",
                       std::to_string(Index).c_str(), Length));
  return Whole.element(Index);
}

//===----------------------------------------------------------------------===//
// Syntax
//===----------------------------------------------------------------------===//

namespace {

class Parser {
public:
  Parser(const Evaluator &Data, std::string_view Text)
      : Data(Data), Rest(Text) {}
  Computation parseAll();

private:
  Computation parseBinary(unsigned Least);
  Computation parseUnary();
  Computation parsePrimary();
  Computation parseSuffixes(Computation Base);
  /// After its parenthesis. Null if none begins here.
  std::shared_ptr<const Type> parseCast();
  Object parseNumber();
  std::string parseName();
  bool accept(std::string_view Token);
  void expect(std::string_view Token);
  [[noreturn]] void fail(const std::string &Wanted) const;

  const Evaluator &Data;
  std::string_view Rest;
};

} // namespace

void Parser::fail(const std::string &Wanted) const {
  throw Error(
      "expected " + Wanted +
      (Rest.empty() ? " at the end" : " before '" + std::string(Rest) + "'"));
}

bool Parser::accept(std::string_view Token) {
  Rest.remove_prefix(std::min(Rest.find_first_not_of(" \t"), Rest.size()));
  return consumePrefix(Rest, Token);
}

void Parser::expect(std::string_view Token) {
  if (!accept(Token))
    fail("'" + std::string(Token) + "'");
}

std::string Parser::parseName() {
  accept("");
  const auto *End =
      std::find_if(Rest.begin(), Rest.end(), [](unsigned char Letter) {
        return !std::isalnum(Letter) && Letter != '_' && Letter != ':' &&
               Letter < 128;
      });
  std::string Name(Rest.begin(), End);
  if (Name.empty())
    fail("a name or a number");
  Rest.remove_prefix(Name.size());
  return Name;
}

Object Parser::parseNumber() {
  std::string Text(Rest);
  char *AfterInteger = nullptr, *AfterReal = nullptr;
  errno = 0;
  uint64_t Integer = std::strtoull(Text.c_str(), &AfterInteger, 0);
  bool IsTooLarge = errno == ERANGE;
  double Real = std::strtod(Text.c_str(), &AfterReal);
  Rest.remove_prefix(std::max(AfterInteger, AfterReal) - Text.c_str());
  if (AfterReal > AfterInteger)
    return makeReal(Real, consumePrefix(Rest, "f") ? 4 : 8);
  if (IsTooLarge)
    throw Error("a number does not fit in 64 bits");
  bool IsUnsigned = consumePrefix(Rest, "u") || consumePrefix(Rest, "U") ||
                    Integer >> 31 == 1 || Integer >> 63;
  return makeValue(Integer,
                   Type::scalar(IsUnsigned ? Type::Unsigned : Type::Signed,
                                Integer >> 32 ? 8 : 4));
}

std::shared_ptr<const Type> Parser::parseCast() {
  static constexpr std::tuple<std::string_view, Type::Kind, uint32_t> Names[] =
      {{"char", Type::Character, 1},
       {"signed char", Type::Signed, 1},
       {"unsigned char", Type::Unsigned, 1},
       {"short", Type::Signed, 2},
       {"unsigned short", Type::Unsigned, 2},
       {"long long", Type::Signed, 8},
       {"unsigned long long", Type::Unsigned, 8},
       {"int", Type::Signed, 4},
       {"unsigned int", Type::Unsigned, 4},
       {"unsigned", Type::Unsigned, 4},
       {"float", Type::Float, 4},
       {"double", Type::Float, 8}};
  std::string_view Before = Rest;
  for (auto [Name, Form, Size] : Names) {
    if (accept(Name)) {
      std::shared_ptr<const Type> Result = Type::scalar(Form, Size);
      while (accept("*"))
        Result = makePointer(0, Result).Contents;
      if (accept(")"))
        return Result;
    }
    Rest = Before;
  }
  return nullptr;
}

Computation Parser::parsePrimary() {
  if (accept("(")) {
    if (std::shared_ptr<const Type> To = parseCast())
      return [this, To, Operand = parseUnary()] {
        return applyCast(Data, To, Operand());
      };
    Computation Inner = parseBinary(0);
    expect(")");
    return Inner;
  }
  if (accept("$"))
    return [Value = Data.machineRegister(parseName())] { return Value; };
  if (Rest.size() > 2 && Rest[0] == '\'' && Rest[2] == '\'')
    return [Letter = std::exchange(Rest, Rest.substr(3))[1]] {
      return makeInt(Letter);
    };
  if (!Rest.empty() && std::isdigit(static_cast<unsigned char>(Rest[0])))
    return [Value = parseNumber()] { return Value; };
  std::string Name = parseName();
  if (Name == "sizeof")
    return [Operand = parseUnary()] { return makeInt(Operand().size()); };
  return [Value = Data.variable(Name)] { return Value; };
}

Computation Parser::parseSuffixes(Computation Base) {
  for (;;) {
    if (accept("[")) {
      Base = [this, Base, Index = parseBinary(0)] {
        return applyIndex(Data, Base(), Data.integerOf(Index()));
      };
      expect("]");
    } else if (accept(".") || accept("->")) {
      Base = [this, Base, Name = parseName()] {
        Object Whole = Base();
        if (auto Member =
                findMember(points(Whole) ? Data.pointee(Whole) : Whole, Name))
          return *Member;
        throw Error("no member named '" + Name + "'");
      };
    } else {
      return Base;
    }
  }
}

Computation Parser::parseUnary() {
  for (std::string_view Op : {"-", "!", "~", "*", "&"})
    if (accept(Op)) {
      std::string_view Text = Rest;
      Computation Operand = parseUnary();
      Text.remove_suffix(Rest.size());
      return [=] { return applyUnary(Data, Op[0], Operand(), Text); };
    }
  return parseSuffixes(parsePrimary());
}

Computation Parser::parseBinary(unsigned Least) {
  // With their precedence. Each comes before any that it begins with.
  static constexpr std::pair<std::string_view, unsigned> Operators[] = {
      {"||", 0}, {"&&", 1}, {"|", 2},  {"^", 3},  {"&", 4},  {"==", 5},
      {"!=", 5}, {"<<", 7}, {">>", 7}, {"<=", 6}, {">=", 6}, {"<", 6},
      {">", 6},  {"+", 8},  {"-", 8},  {"*", 9},  {"/", 9},  {"%", 9}};
  Computation Left = parseUnary();
  for (;;) {
    std::string_view Before = Rest;
    const auto *Found =
        std::find_if(std::begin(Operators), std::end(Operators),
                     [&](const auto &Each) { return accept(Each.first); });
    if (Found == std::end(Operators) || Found->second < Least) {
      Rest = Before;
      return Left;
    }
    Left = [this, Left, Op = Found->first,
            Right = parseBinary(Found->second + 1)] {
      if (Op != "&&" && Op != "||")
        return applyBinary(Data, Op, Left(), Right());
      bool First = Data.realOf(Left()) != 0;
      return makeInt(First == (Op == "||") ? First : Data.realOf(Right()) != 0);
    };
  }
}

Computation Parser::parseAll() {
  // This bounds the recursion.
  constexpr size_t Longest = 1000;
  if (Rest.size() > Longest)
    throw Error(
        format("an expression may have at most %zu characters", Longest));
  Computation Whole = parseBinary(0);
  if (accept("") && !Rest.empty())
    fail("an operator");
  return Whole;
}

Object Evaluator::evaluate(std::string_view Expression) const {
  Parser Syntax(*this, Expression);
  return Syntax.parseAll()();
}
