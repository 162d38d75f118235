//===- Generator.cpp - Inputs from a signature ----------------------------===//

#include "Check/Generator.h"

namespace eze::check {

using namespace llvm;

static constexpr uint32_t SmallBuffer = 1024, NestedBuffer = 256, Gap = 64;
static constexpr unsigned MostObjects = 24;

Generator::Generator(const Harness &Program, Runner &Chip,
                     const Function &Callee, uint64_t Seed)
    : Program(Program), Chip(Chip), Callee(Callee), Random(Seed) {
  for (const std::vector<uint32_t> &Code : Callee.Code)
    mineConstants(Code);
  Constants.push_back(0);
  sort(Constants);
  Constants.erase(unique(Constants), Constants.end());
}

void Generator::mineConstants(const std::vector<uint32_t> &Code) {
  using sim::Opcode;
  std::array<uint32_t, 64> Low = {};
  for (uint32_t Address : Code) {
    sim::Instruction I = sim::decode(Chip.read(Address, 4), Address);
    if (I.Op == Opcode::MovImm)
      Constants.push_back(Low[I.D] = I.Imm);
    else if (I.Op == Opcode::MovTop)
      Constants.push_back(int32_t(I.Imm << 16 | Low[I.D]));
    else if (I.Op == Opcode::SubImm)
      Constants.push_back(int32_t(I.Imm));
    else if (I.Op == Opcode::AddImm)
      Constants.push_back(-int32_t(I.Imm));
  }
}

uint64_t Generator::makeInteger(const Type &Kind, Style How) {
  const unsigned Width = 8 * Kind.Size;
  if (Kind.Kind == Type::Boolean)
    return below(2);
  if (!Kind.Enumerators.empty())
    return pick(Kind.Enumerators);
  switch (How) {
  case Style::Small:
    return below(oneIn(8) ? 300 : oneIn(2) ? 40 : 6);
  case Style::Edges: {
    uint64_t Power = uint64_t{1} << (oneIn(2) ? Width - 1 : below(Width));
    uint64_t Base = oneIn(3) ? 0 : oneIn(4) ? -Power : Power;
    return Base + below(3) - 1;
  }
  case Style::Mined:
    return pick(Constants) + (oneIn(3) ? below(3) - int64_t{1} : 0);
  case Style::Text:
    return oneIn(2) ? pick(Constants) + below(10) * oneIn(2)
                    : pick(StringRef("0123456789abcdefxyzABFZ  \t\n+-.,"));
  default:
    return oneIn(4) ? Random() >> (64 - Width + below(Width)) : Random();
  }
}

uint64_t Generator::makeFloat(const Type &Kind, Style How) {
  using Limits = std::numeric_limits<float>;
  static constexpr double Edges[] = {0,
                                     1,
                                     2,
                                     0.5,
                                     Limits::min(),
                                     Limits::max(),
                                     Limits::epsilon(),
                                     Limits::infinity(),
                                     Limits::quiet_NaN()};
  double Value = std::ldexp(double(Random() >> 11), -52 - int(below(4)));
  if (How == Style::Small)
    Value = below(9) / 4.0;
  else if (How == Style::Edges)
    Value = pick(Edges);
  else if (How == Style::Mined && oneIn(2))
    Value = std::ldexp(Value, int(below(64)) - 24);
  else if (float Known = bit_cast<float>(uint32_t(pick(Constants)));
           How == Style::Mined && std::isnormal(Known))
    Value = Known;
  Value = oneIn(2) ? -Value : Value;
  return Kind.Size == 4 ? bit_cast<uint32_t>(float(Value))
                        : bit_cast<uint64_t>(Value);
}

uint64_t Generator::makeScalar(const Type &Kind, Style How,
                               function_ref<std::string()> Name,
                               unsigned Depth) {
  if (How == Style::Mixed)
    How = Style(below(unsigned(Style::Mixed)));
  if (Kind.Kind == Type::Float)
    return makeFloat(Kind, How);
  if (Kind.Kind != Type::Pointer)
    return makeInteger(Kind, How);

  const Type *Target = Kind.Element;
  // A list or a tree ends somewhere.
  bool IsNode = Target && Target->Kind == Type::Record;
  if (ObjectsLeft == 0 || (Target && Target->Kind == Type::Function) ||
      (IsNode && below(8) < Depth))
    return 0;
  --ObjectsLeft;
  return makeBuffer(Name(), Target, NestedBuffer, Depth + 1);
}

void Generator::fill(const View &Buffer, unsigned Depth) {
  const Type Word = {Type::Unsigned, 4}, Byte = {Type::Unsigned, 1};
  const Type &Element = Buffer.Element && Buffer.Element->Size != 0
                            ? *Buffer.Element
                        : oneIn(2) ? Word
                                   : Byte;
  std::vector<Scalar> Parts;
  forEachScalar(Element, [&](const Scalar &Part) { Parts.push_back(Part); });
  auto How = Style(below(unsigned(Style::Equal) + 1));
  if (Element.Size == 1 && oneIn(2))
    How = Style::Text;
  // The fields of a record are often counts and indices.
  else if (Element.Kind == Type::Record && oneIn(2))
    How = Style::Small;
  const uint64_t Repeated = Random();

  std::vector<uint8_t> Bytes(Buffer.Extent.size());
  for (uint32_t Start = 0; Start + Element.Size <= Bytes.size();
       Start += Element.Size)
    for (const Scalar &Part : Parts) {
      auto GetName = [&] {
        return Input
            .findCell(Buffer.Extent.Begin + Start + Part.Offset, Program)
            .Name;
      };
      uint64_t Bits = 0;
      if (How == Style::Equal && Part.Contents->Kind <= Type::Unsigned &&
          Part.Contents->Enumerators.empty())
        Bits = Repeated % 2 ? ~uint64_t{0} : Repeated >> 1;
      else
        Bits = makeScalar(*Part.Contents, How, GetName, Depth);
      std::memcpy(&Bytes[Start + Part.Offset], &Bits, Part.Contents->Size);
    }
  // It may be a string, or a list that ends in zero.
  if (Element.Kind <= Type::Unsigned && !Buffer.IsVariable && !oneIn(4)) {
    uint32_t End = Buffer.Address - Buffer.Extent.Begin +
                   below(oneIn(2) ? 8 : 48) * Element.Size;
    if (End + Element.Size <= Bytes.size())
      std::fill_n(&Bytes[End], Element.Size, 0);
  }
  Chip.write(Buffer.Extent.Begin, Bytes.data(), Bytes.size());
}

uint32_t Generator::makeBuffer(const std::string &Name, const Type *Element,
                               uint32_t Bytes, unsigned Depth) {
  uint32_t Size = Element && Element->Size != 0 ? Element->Size : 8;
  Bytes = std::max(Bytes / Size, 1U) * Size;
  // No more aligned than its type must be.
  uint32_t Begin = alignTo(Free.Begin + Gap, 8);
  if (Element && Element->isScalar())
    Begin += below(8) / Size * Size;
  if (uint64_t{Begin} + Bytes + Gap > Free.End)
    return 0;
  Free.Begin = Begin + Bytes;
  Input.Views.push_back({Name, Begin, {Begin, Begin + Bytes}, Element});
  fill(View(Input.Views.back()), Depth);
  return Begin;
}

uint32_t Generator::makePointerArgument(const Parameter &P, Reach Room) {
  const Type *Element = P.Contents->Element;
  if (oneIn(48))
    return 0;
  if (Room == Reach::Plain)
    return makeBuffer(P.Name, Element, SmallBuffer, 0);

  uint32_t Size = Element && Element->Size != 0 ? Element->Size : 8;
  // It may be the end of a range that another begins.
  for (const View &Other : Input.Views)
    if (Other.Element && Element && Other.Element->Size == Size && oneIn(3))
      return Other.Address + below(24) * Size;
  size_t Count = count_if(Callee.Types->Parameters, [](const Parameter &Other) {
    return Other.Contents->Kind == Type::Pointer;
  });
  size_t Index = Input.Views.size();
  uint32_t Bytes = Program.Arena.size() * 7 / 8 / Count;
  if (makeBuffer(P.Name, Element, Bytes, 0) == 0)
    return 0;
  return Input.Views[Index].Address += Bytes / 16 / Size * Size;
}

Call Generator::next(Reach Room) {
  Input = {};
  Input.Callee = &Callee;
  Input.IsGenerated = true;
  Input.Seed = Random();
  Input.DisablesInterrupts = oneIn(4);
  Input.TimerEvents = Random() & sim::config::TimerEvents * oneIn(2);
  Input.Arguments.resize(Callee.Types->ArgumentBytes);
  Free = Program.Arena;

  // Beside a buffer, a number is likely to be a count or an index.
  bool HasBuffer = any_of(Callee.Types->Parameters, [](const Parameter &P) {
    return P.Contents->Kind == Type::Pointer;
  });
  Style How = oneIn(HasBuffer ? 2 : 6) ? Style::Small : Style::Mixed;
  SmallVector<uint64_t> Earlier;
  for (const Parameter &P : Callee.Types->Parameters) {
    ObjectsLeft = MostObjects;
    forEachScalar(*P.Contents, [&](const Scalar &Part) {
      const Type &Kind = *Part.Contents;
      auto GetName = [&] { return P.Name + Part.Path; };
      uint64_t Bits = 0;
      if (P.Contents->Kind == Type::Pointer) {
        Bits = makePointerArgument(P, Room);
      } else if (Kind.Kind > Type::Unsigned || !Kind.Enumerators.empty()) {
        Bits = makeScalar(Kind, Style::Mixed, GetName, 0);
      } else {
        // Numbers that are equal, or nearly, are edge cases too.
        Bits = !Earlier.empty() && oneIn(6)
                   ? pick(Earlier) ^ uint64_t { oneIn(2) }
                                         << below(8 * Kind.Size)
                   : makeScalar(Kind, How, GetName, 0);
        Earlier.push_back(Bits);
      }
      Input.setArgument(P, Part, Bits);
    });
  }
  // The rest of the time they hold what earlier calls left.
  for (const Variable &Global : Program.Variables) {
    ObjectsLeft = MostObjects;
    if (!Global.IsInput)
      continue;
    const Type *Element = Global.Contents;
    while (Element->Kind == Type::Array)
      Element = Element->Element;
    if (oneIn(2))
      fill({Global.Name, Global.Place.Begin, Global.Place, Element, true}, 0);
  }
  return std::move(Input);
}

} // namespace eze::check
