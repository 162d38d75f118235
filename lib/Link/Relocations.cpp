//===- Relocations.cpp - Apply relocations --------------------------------===//
//
// Every type that GNU as emits, including those that GNU ld corrupts. All but
// LOW and HIGH are checked for range.
//
//===----------------------------------------------------------------------===//

#include "Link/Relocations.h"
#include "EpiphanyInterface.h"
#include "Link/Program.h"
#include "Link/SectionNames.h"

using namespace llvm;
using namespace llvm::Epiphany;

namespace eze::ld {

// Branch ranges are in bytes.
static constexpr RelocationInfo Infos[] = {
    {"NONE", 0, INT32_MIN, INT32_MAX},
    {"8", 1, INT8_MIN, UINT8_MAX},
    {"16", 2, INT16_MIN, UINT16_MAX},
    {"32", 4, INT32_MIN, INT32_MAX},
    {"8_PCREL", 1, INT8_MIN, UINT8_MAX},
    {"16_PCREL", 2, INT16_MIN, UINT16_MAX},
    {"32_PCREL", 4, INT32_MIN, INT32_MAX},
    {"SIMM8", 2, -256, 254},
    {"SIMM24", 4, -(1 << 24), (1 << 24) - 2},
    {"HIGH", 4, INT32_MIN, INT32_MAX},
    {"LOW", 4, INT32_MIN, INT32_MAX},
    {"SIMM11", 4, -1024, 1023},
    {"IMM11", 4, 0, 2047},
    {"IMM8", 2, 0, 255},
};

const RelocationInfo *getRelocationInfo(unsigned Type) {
  return Type < std::size(Infos) ? &Infos[Type] : nullptr;
}

bool isRelativeToSection(unsigned Type) {
  return Type >= R_EPIPHANY_8_PCREL && Type <= R_EPIPHANY_32_PCREL;
}

StringRef getTargetName(const Relocation &Rel) {
  const Symbol &Target = *Rel.Target;
  if (Target.Type == ELF::STT_SECTION && Target.Section)
    if (const Symbol *Sym = Target.File->symbolAt(*Target.Section, Rel.Addend))
      return Sym->Name;
  return Target.Name;
}

static bool isBranch(unsigned Type) {
  return Type == R_EPIPHANY_SIMM8 || Type == R_EPIPHANY_SIMM24;
}

/// Spreads \p Value over the field of a relocation type.
static uint32_t encode(unsigned Type, uint32_t Value) {
  switch (Type) {
  case R_EPIPHANY_SIMM8:
  case R_EPIPHANY_SIMM24:
    return Value >> 1 << 8;
  case R_EPIPHANY_HIGH:
    return encode(R_EPIPHANY_LOW, Value >> 16);
  case R_EPIPHANY_LOW:
    return (Value & 0xFF) << 5 | (Value >> 8 & 0xFF) << 20;
  case R_EPIPHANY_SIMM11:
  case R_EPIPHANY_IMM11:
    return (Value & 7) << 7 | (Value >> 3 & 0xFF) << 16;
  case R_EPIPHANY_IMM8:
    return (Value & 0xFF) << 5;
  default:
    return Value;
  }
}

static void store(char *Place, unsigned Type, uint32_t Value) {
  uint32_t Bits = encode(Type, Value), Mask = encode(Type, ~0U);
  for (unsigned Byte = 0; Byte < Infos[Type].Bytes; ++Byte)
    Place[Byte] = char((Place[Byte] & ~(Mask >> 8 * Byte)) | Bits >> 8 * Byte);
}

static bool isDropped(const Symbol &Sym) {
  return !Sym.Assigned && Sym.Section && !Sym.Section->IsLive;
}

/// What debug information says of dropped code. Address 0 is a real one here,
/// and in the two lists -1 has a meaning too, so they get an empty range.
static uint32_t getTombstone(const InputSection &Section) {
  return Section.Name == ".debug_ranges" || Section.Name == ".debug_loc" ? 1
                                                                         : ~0U;
}

static int32_t getValue(const Program &P, const InputSection &Section,
                        const Relocation &Rel) {
  const InputSection *Veneer = findVeneer(P, Section, Rel);
  uint32_t Target = Veneer ? Veneer->Address : Rel.Target->address(Rel.Addend);
  if (isBranch(Rel.Type))
    return Target - (Section.Address + Rel.Offset);
  return isRelativeToSection(Rel.Type) ? Target - Section.Address : Target;
}

static std::string describeProblem(const InputSection &Section,
                                   const Relocation &Rel, int32_t Value) {
  const RelocationInfo &Info = Infos[Rel.Type];
  if (isDropped(*Rel.Target))
    return "refers to a discarded section";
  if (isBranch(Rel.Type) && Value % 2 != 0)
    return "branches to an odd address";
  if (Value >= Info.Min && Value <= Info.Max)
    return "";
  std::string Problem = "is out of range: " + std::to_string(Value) +
                        " is not in [" + std::to_string(Info.Min) + ", " +
                        std::to_string(Info.Max) + "]";
  if (findVector(Section.Name))
    Problem += "\n  an interrupt handler must be in local memory";
  return Problem;
}

void relocate(const Program &P, const InputSection &Section, char *Bytes,
              ErrorList &Errors) {
  for (const Relocation &Rel : Section.Relocations) {
    if (!Section.isAllocated() && isDropped(*Rel.Target)) {
      store(Bytes + Rel.Offset, Rel.Type, getTombstone(Section));
      continue;
    }
    int32_t Value = getValue(P, Section, Rel);
    std::string Problem = describeProblem(Section, Rel, Value);
    if (Problem.empty())
      store(Bytes + Rel.Offset, Rel.Type, Value);
    else
      Errors.add(Section.describe(Rel.Offset) + ": R_EPIPHANY_" +
                 Infos[Rel.Type].Name + " against " +
                 quote(getTargetName(Rel)) + " " + Problem);
  }
}

void checkShortAddresses(const ObjectFile &File, ErrorList &Errors,
                         function_ref<bool(const Symbol &)> WillBeNear) {
  for (const InputSection &Section : File.Sections) {
    if (Section.Name != Small16Section)
      continue;
    for (const Relocation &Rel : Section.Relocations) {
      uint32_t Address = Rel.Target->address(Rel.Addend);
      if (Address >= FirstFarAddress && !isDropped(*Rel.Target) &&
          !(WillBeNear && WillBeNear(*Rel.Target)))
        Errors.add(File.Origin->describe() + ": " + quote(getTargetName(Rel)) +
                   " is at " + hex(Address) +
                   ", but -msmall16 promises that every symbol is below 64 KB");
    }
  }
}

} // namespace eze::ld
