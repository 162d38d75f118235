//===- Formats.cpp - Objects as text --------------------------------------===//

#include "Debug/Evaluator.h"
#include "Device/Error.h"
#include "Sim/Machine.h"
#include <bitset>
#include <cinttypes>

using namespace eze::debug;

static constexpr uint32_t ElementsShown = 64, LongestString = 200;
static constexpr const char *Gone = "<optimised out>";

static std::string showCharacter(uint64_t Code) {
  return Code >= ' ' && Code <= '~'
             ? format("%u '%c'", unsigned(Code), int(Code))
             : std::to_string(Code);
}

/// Integer formats show a float's bits.
static std::string showBits(uint64_t Bits, uint32_t Size, char Format) {
  unsigned Unused = 64 - (8 * std::clamp(Size, 1U, 8U));
  Bits = Bits << Unused >> Unused;
  switch (Format) {
  case 'x':
    return format("0x%" PRIx64, Bits);
  case 'o':
    return format("%#" PRIo64, Bits);
  case 't':
    return std::bitset<64>(Bits).to_string().substr(__builtin_clzll(Bits | 1));
  case 'd':
    return std::to_string(int64_t(Bits << Unused) >> Unused);
  case 'u':
    return std::to_string(Bits);
  case 'c':
    return showCharacter(Bits & 255);
  case 'f':
    return Size == 8 ? format("%.17g", bitCast<double>(Bits))
                     : format("%.9g", bitCast<float>(uint32_t(Bits)));
  default:
    throw Error(format("there is no format '%c'; try x, d, u, o, t, c, f or s",
                       Format));
  }
}

std::string Evaluator::showScalar(const Object &Target, char Format) const {
  std::optional<uint64_t> Bits = bitsOf(Target);
  if (!Bits)
    return Gone;
  if (Format && Format != 's')
    return showBits(*Bits, Target.Contents->Size, Format);
  switch (Target.Contents->Form) {
  case Type::Signed:
    return std::to_string(int64_t(*Bits));
  case Type::Float:
    return showBits(*Bits, Target.size(), 'f');
  case Type::Character:
    return showCharacter(*Bits);
  case Type::Pointer: {
    uint32_t Length = 0;
    if (*Bits &&
        (Format || Target.Contents->Pointee()->Form == Type::Character))
      while (Length < LongestString && find(*Bits + Length, 1) &&
             *find(*Bits + Length, 1))
        ++Length;
    std::optional<std::string> Text = showString(*Bits, Length, Format);
    return format("0x%08x", uint32_t(*Bits)) + (Text ? " " + *Text : "");
  }
  default:
    return std::to_string(*Bits);
  }
}

/// Without a format, nothing unless the range holds printable text and then
/// only zeros.
std::optional<std::string>
Evaluator::showString(uint32_t Address, uint32_t Size, char Format) const {
  const uint8_t *First = find(Address, Size);
  if (!First)
    return std::nullopt;
  std::string Bytes(First, First + Size), Text;
  Bytes.resize(Format ? std::strlen(Bytes.c_str())
                      : Bytes.find_last_not_of('\0') + 1);
  for (char Letter : Bytes) {
    if (Letter != '\n' && (Letter < ' ' || Letter > '~')) {
      if (!Format)
        return std::nullopt;
      Text += format("\\%03o", uint8_t(Letter));
      continue;
    }
    if (Letter == '\n' || Letter == '"' || Letter == '\\')
      Text += '\\';
    Text += Letter == '\n' ? 'n' : Letter;
  }
  return Text.empty() ? std::nullopt : std::optional('"' + Text + '"');
}

std::string Evaluator::showArray(const Object &Target, char Format) const {
  if (Target.Address &&
      (Format ? Format == 's'
              : Target.Contents->Element->Form == Type::Character))
    if (std::optional<std::string> Text =
            showString(*Target.Address, Target.size(), Format))
      return *Text;
  uint32_t Length = Target.Contents->length();
  std::string Text;
  for (uint32_t Index = 0; Index < std::min(Length, ElementsShown); ++Index)
    Text += (Index ? ", " : "") + show(Target.element(Index), Format);
  return "{" + Text + (Length > ElementsShown ? ", ...}" : "}");
}

std::string Evaluator::show(const Object &Target, char Format) const {
  if (!Target.Address && Target.Held.empty())
    return Gone;
  if (Target.Contents->Form == Type::Array)
    return showArray(Target, Format);
  if (Target.Contents->Form != Type::Record)
    return showScalar(Target, Format);
  std::string Text;
  for (const Type::Member &Member : Target.Contents->Members)
    Text += (Text.empty() ? "" : ", ") +
            (Member.Name.empty() ? "" : Member.Name + " = ") +
            show(Target.member(Member), Format);
  return "{" + Text + "}";
}
