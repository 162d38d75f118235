//===- Evaluator.cpp - The debugger's view of data ------------------------===//

#include "Debug/Evaluator.h"
#include "Device/Error.h"
#include "Device/Text.h"
#include "Sim/Machine.h"
#include <utility>

using namespace eze::debug;

static constexpr uint32_t ElementsShown = 64;

static std::shared_ptr<const Type> integer(uint32_t Size) {
  return std::make_shared<Type>(
      Type{Size == 1 ? Type::Character : Type::Signed, Size, {}, {}});
}

static std::shared_ptr<const Type> guessType(uint32_t Size) {
  if (Size == 0 || Size == 1 || Size == 2 || Size == 4)
    return integer(Size ? Size : 4);
  return std::make_shared<Type>(
      Type{Type::Array, Size, integer(Size % 4 ? 1 : 4), {}});
}

static uint32_t lengthOf(const Type &Array) {
  return Array.Element->Size ? Array.Size / Array.Element->Size : 0;
}

static Object elementOf(const Object &Array, uint32_t Index) {
  const std::shared_ptr<const Type> &Element = Array.Contents->Element;
  return {Array.Address + Index * Element->Size, Element};
}

static Object memberOf(const Object &Record, const Type::Member &Member) {
  return {Record.Address + Member.BitOffset / 8, Member.Contents,
          Member.BitOffset % 8, Member.BitSize};
}

static std::optional<Object> findMember(const Object &Record,
                                        std::string_view Name) {
  for (const Type::Member &Member : Record.Contents->Members) {
    if (Member.Name == Name)
      return memberOf(Record, Member);
    if (Member.Name.empty())
      if (auto Inner = findMember(memberOf(Record, Member), Name))
        return Inner;
  }
  return std::nullopt;
}

static bool isPointer(const Object &Target) {
  return Target.Contents->Form == Type::Pointer;
}

Object Evaluator::pointee(const Object &Pointer) const {
  std::shared_ptr<const Type> Contents = Pointer.Contents->Pointee();
  return {globalAddress(Id, Sim.readWord(Pointer.Address)),
          Contents->Size ? Contents : integer(4)};
}

/// Applies one "[index]" or ".member". Both go through a pointer.
Object Evaluator::select(const Object &Whole, const std::string &Step) const {
  Object Target = isPointer(Whole) ? pointee(Whole) : Whole;
  if (Step[0] == '.') {
    if (std::optional<Object> Member = findMember(Target, Step.substr(1)))
      return *Member;
    throw Error("no member named '" + Step.substr(1) + "'");
  }
  std::optional<uint64_t> Index = parseNumber(Step.substr(1, Step.size() - 2));
  if (!Index || Step.back() != ']')
    throw Error("'" + Step + "' is not an index");
  if (isPointer(Whole))
    return {uint32_t(Target.Address + *Index * Target.size()), Target.Contents};
  if (Whole.Contents->Form != Type::Array)
    throw Error("only an array or a pointer can be indexed");
  uint32_t Length = lengthOf(*Whole.Contents);
  if (Length != 0 && *Index >= Length)
    throw Error(format("%s is outside an array of %u", Step.c_str(), Length));
  return elementOf(Whole, *Index);
}

Evaluator::Evaluator(Chip &Sim, CoreId Id, Symbolizer &Names)
    : Sim(Sim), Id(Id), Names(Names),
      Program(*Sim.machine().core(Id).program()) {}

Object Evaluator::variable(const std::string &Name) const {
  auto Own = [&](uint32_t Linked) {
    return globalAddress(Id, Program.fit().getOwnAddress(Id, Linked));
  };
  if (DebugInfo *Dwarf = Names.debugInfo(&Program))
    if (std::optional<Variable> Found = Dwarf->findVariable(Name))
      return {Own(Found->Address), Found->Contents};
  if (const Symbol *Found = findBySourceName(Program, Name))
    return {Own(Found->Address), guessType(Found->Size)};
  throw Error("no global variable named '" + Name + "'");
}

Object Evaluator::locate(std::string_view Text) const {
  bool IsIndirect = consumePrefix(Text, "*");
  if (IsIndirect && (parseNumber(Text) || Text.substr(0, 1) == "$"))
    return {globalAddress(Id, address(Text)), integer(4)};

  std::string Path(Text);
  for (size_t Arrow; (Arrow = Path.find("->")) != std::string::npos;)
    Path.replace(Arrow, 2, ".");
  size_t End = Path.find_first_of("[.");
  Object Target = variable(Path.substr(0, End));
  while (End != std::string::npos) {
    size_t Begin = std::exchange(End, Path.find_first_of("[.", End + 1));
    Target = select(Target, Path.substr(Begin, End - Begin));
  }
  if (!IsIndirect)
    return Target;
  if (!isPointer(Target) && Target.Contents->Form != Type::Array)
    throw Error("'" + std::string(Text) + "' is not known to be a pointer");
  return select(Target, "[0]");
}

uint32_t Evaluator::address(std::string_view Text) const {
  if (std::optional<uint64_t> Number = parseNumber(Text)) {
    if (*Number > UINT32_MAX)
      throw Error(std::string(Text) + " does not fit in 32 bits");
    return *Number;
  }
  if (consumePrefix(Text, "$")) {
    if (std::optional<uint32_t> Offset = findRegister(Text))
      return Sim.readWord(globalAddress(Id, *Offset));
    throw Error("no register named '" + std::string(Text) + "'");
  }
  bool WantsAddress = consumePrefix(Text, "&");
  Object Target = locate(Text);
  if (isPointer(Target) && !WantsAddress)
    return Sim.readWord(Target.Address);
  uint32_t Global = Target.Address;
  return coreOf(Global) == Id ? offsetOf(Global) : Global;
}

std::string Evaluator::showScalar(const Object &Target) const {
  uint64_t Bits = 0;
  Sim.read(Target.Address, &Bits, std::min(Target.size(), 8U));
  unsigned Width = Target.BitSize ? Target.BitSize : 8 * Target.size();
  unsigned Unused = 64 - std::clamp(Width, 1U, 64U);
  Bits = Bits >> Target.BitOffset << Unused;
  if (Target.Contents->Form == Type::Signed)
    return std::to_string(static_cast<int64_t>(Bits) >> Unused);
  Bits >>= Unused;
  switch (Target.Contents->Form) {
  case Type::Float:
    return Width == 32 ? format("%.9g", bitCast<float>(uint32_t(Bits)))
                       : format("%.17g", bitCast<double>(Bits));
  case Type::Pointer:
    return format("0x%08x", uint32_t(Bits));
  case Type::Character:
    if (Bits >= ' ' && Bits <= '~')
      return format("%u '%c'", unsigned(Bits), int(Bits));
    [[fallthrough]];
  default:
    return std::to_string(Bits);
  }
}

/// Nothing unless the array holds printable text and then only zeros.
std::optional<std::string> Evaluator::showString(const Object &Target) const {
  if (Target.Contents->Element->Form != Type::Character ||
      !Sim.machine().find(Target.Address, Target.size()))
    return std::nullopt;
  std::string Bytes(Target.size(), '\0'), Text;
  Sim.read(Target.Address, Bytes.data(), Bytes.size());
  Bytes.resize(Bytes.find_last_not_of('\0') + 1);
  for (char Letter : Bytes) {
    if (Letter != '\n' && (Letter < ' ' || Letter > '~'))
      return std::nullopt;
    if (Letter == '\n' || Letter == '"' || Letter == '\\')
      Text += '\\';
    Text += Letter == '\n' ? 'n' : Letter;
  }
  return Text.empty() ? std::nullopt : std::optional('"' + Text + '"');
}

std::string Evaluator::showArray(const Object &Target) const {
  if (std::optional<std::string> Text = showString(Target))
    return *Text;
  uint32_t Length = lengthOf(*Target.Contents);
  std::string Text;
  for (uint32_t Index = 0; Index < std::min(Length, ElementsShown); ++Index)
    Text += (Index ? ", " : "") + show(elementOf(Target, Index));
  return "{" + Text + (Length > ElementsShown ? ", ...}" : "}");
}

std::string Evaluator::show(const Object &Target) const {
  if (Target.Contents->Form == Type::Array)
    return showArray(Target);
  if (Target.Contents->Form != Type::Record)
    return showScalar(Target);
  std::string Text;
  for (const Type::Member &Member : Target.Contents->Members)
    Text += (Text.empty() ? "" : ", ") +
            (Member.Name.empty() ? "" : Member.Name + " = ") +
            show(memberOf(Target, Member));
  return "{" + Text + "}";
}
