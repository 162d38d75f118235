//===- EpiphanyNames.cpp - Spellings in assembly --------------------------===//

#include "MCTargetDesc/EpiphanyNames.h"
#include "ABI/Registers.h"
#include "MCTargetDesc/EpiphanyMCTargetDesc.h"

using namespace llvm;
using namespace llvm::Epiphany;

namespace {
/// Where a value has several names, the first is printed.
template <typename T> struct Named {
  StringLiteral Name;
  T Value;
};
} // namespace

static constexpr Named<CondCode> CondCodes[] = {
    {"eq", CC_EQ},     {"ne", CC_NE},     {"gtu", CC_GTU}, {"gteu", CC_GTEU},
    {"lteu", CC_LTEU}, {"ltu", CC_LTU},   {"gt", CC_GT},   {"gte", CC_GTE},
    {"lt", CC_LT},     {"lte", CC_LTE},   {"beq", CC_BEQ}, {"bne", CC_BNE},
    {"blt", CC_BLT},   {"blte", CC_BLTE},
};

// GNU's names, then the other ones in Adapteva's manual.
static constexpr Named<unsigned> SpecialRegisters[] = {
    {"config", 0},       {"status", 1},
    {"pc", 2},           {"debug", 3},
    {"iab", 4},          {"lc", 5},
    {"ls", 6},           {"le", 7},
    {"iret", 8},         {"imask", 9},
    {"ilat", 10},        {"ilatst", 11},
    {"ilatcl", 12},      {"ipend", 13},
    {"ctimer0", 14},     {"ctimer1", 15},
    {"hstatus", 16},     {"dma0config", 64},
    {"dma0stride", 65},  {"dma0count", 66},
    {"dma0srcaddr", 67}, {"dma0dstaddr", 68},
    {"dma0auto0", 69},   {"dma0auto1", 70},
    {"dma0status", 71},  {"dma1config", 72},
    {"dma1stride", 73},  {"dma1count", 74},
    {"dma1srcaddr", 75}, {"dma1dstaddr", 76},
    {"dma1auto0", 77},   {"dma1auto1", 78},
    {"dma1status", 79},  {"memconfig", 128},
    {"memstatus", 129},  {"memprotect", 130},
    {"memreserve", 131}, {"meshconfig", 192},
    {"coreid", 193},     {"meshmulticast", 194},
    {"swreset", 195},    {"debugstatus", 3},
    {"fstatus", 16},     {"debugcmd", 18},
    {"multicast", 194},  {"resetcore", 195},
    {"cmeshroute", 196}, {"xmeshroute", 197},
    {"rmeshroute", 198},
};

static constexpr Named<Specifier> Specifiers[] = {
    {"low", S_Low}, {"high", S_High}, {"tiny", S_Tiny}};

template <typename T, size_t N>
static StringRef findName(const Named<T> (&Table)[N], T Value) {
  for (const Named<T> &Entry : Table)
    if (Entry.Value == Value)
      return Entry.Name;
  return {};
}

template <typename T, size_t N>
static std::optional<T> findValue(const Named<T> (&Table)[N], StringRef Name) {
  for (const Named<T> &Entry : Table)
    if (Entry.Name == Name)
      return Entry.Value;
  return std::nullopt;
}

MCRegister Epiphany::parseRegisterName(StringRef Name) {
  for (auto [Alias, Number] : eze::RegisterAliases)
    if (Name == Alias)
      return R0 + Number;
  unsigned Number = 0;
  if (!Name.consume_front("r") || Name.getAsInteger(10, Number) || Number > 63)
    return {};
  return R0 + Number;
}

StringRef Epiphany::getCondCodeName(CondCode CC) {
  return findName(CondCodes, CC);
}

std::optional<CondCode> Epiphany::parseCondCode(StringRef Name) {
  return findValue(CondCodes, Name);
}

StringRef Epiphany::getSpecialRegisterName(unsigned Number) {
  return findName(SpecialRegisters, Number);
}

std::optional<unsigned> Epiphany::parseSpecialRegister(StringRef Name) {
  return findValue(SpecialRegisters, Name);
}

StringRef Epiphany::getSpecifierName(Specifier Spec) {
  return findName(Specifiers, Spec);
}

std::optional<Specifier> Epiphany::parseSpecifier(StringRef Name) {
  return findValue(Specifiers, Name);
}
