//===- Format.cpp - The words and numbers of every report -----------------===//

#include "Report/Format.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace eze::report;

Label eze::report::getLabel(ItemKind Kind) {
  static constexpr Label Labels[] = {
      {"code", "Code"}, {"data", "Data"}, {"bss", "Bss"}};
  return Labels[unsigned(Kind)];
}

Label eze::report::getLabel(InstrKind Use) {
  static constexpr Label Labels[] = {
      {"frames", "frames"},
      {"stack_slots", "stack slots"},
      {"memory", "other loads and stores"},
      {"copies", "copies"},
      {"conditional_moves", "conditional moves"},
      {"constants", "constants"},
      {"addresses", "addresses"},
      {"arithmetic", "arithmetic and comparisons"},
      {"fpu", "float and multiply"},
      {"mode_switches", "mode switches"},
      {"calls", "calls"},
      {"branches", "branches"},
      {"returns", "returns"},
      {"other", "other instructions"},
      {"filler", "padding and tables"}};
  static_assert(std::size(Labels) == NumInstrKinds);
  return Labels[unsigned(Use)];
}

Label eze::report::getLabel(WideCause Cause) {
  static constexpr Label Labels[] = {
      {"no_short_form", "no 16-bit form"},
      {"sp", "sp"},
      {"lr", "lr"},
      {"address", "an unlinked address"},
      {"distance", "a far target"},
      {"register_and_immediate", "a register and an immediate"},
      {"register", "a register"},
      {"immediate", "an immediate"},
      {"needless", "nothing (would fit)"}};
  static_assert(std::size(Labels) == NumWideCauses);
  return Labels[unsigned(Cause)];
}

std::string eze::report::formatShare(uint64_t Part, uint64_t Whole) {
  return Whole ? std::to_string(divideNearest(100 * Part, Whole)) + "%" : "-";
}

std::string eze::report::formatDifference(uint64_t Value, uint64_t Reference) {
  return (Value > Reference ? "+" : "") +
         std::to_string(int64_t(Value - Reference));
}

std::string eze::report::toUTF8(StringRef Text) {
  return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
}
