//===- Plan.cpp - Choices that a search may vary --------------------------===//
//
// The words are joined by '+', which shells and -Wl, both leave alone.
//
//===----------------------------------------------------------------------===//

#include "Link/WholeProgram/Plan.h"
#include "Link/Diagnostics.h"
#include "Link/Linker.h"
#include "Link/Options.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace eze::ld {

static constexpr StringLiteral EmptyPlan = "default";

static bool isChoice(StringRef Word) {
  int Limit = 0;
  if (Word.consume_front(Choice::InlineLimit))
    return !Word.getAsInteger(10, Limit);
  if (Word.consume_front(Choice::Off))
    return isSwitch(Word);
  return Word.starts_with(Choice::Inline) ||
         Word.starts_with(Choice::NoInline) || Word.starts_with(Choice::Fast) ||
         is_contained({Choice::LinkTimePipeline, Choice::OptimizeTwice,
                       Choice::IntegerMode, Choice::Thorough},
                      Word);
}

Expected<Plan> Plan::parse(StringRef Text) {
  Plan Result;
  if (Text.empty() || Text == EmptyPlan)
    return Result;
  for (StringRef Word : split(Text, '+')) {
    if (!isChoice(Word))
      return makeError("the plan has an unknown choice, '" + Word + "'");
    Result.Words.insert(Word.str());
  }
  return Result;
}

std::string Plan::str() const {
  return Words.empty() ? EmptyPlan.str() : join(Words, "+");
}

std::optional<int> Plan::getInlineLimit() const {
  int Limit = 0;
  for (StringRef Word : Words)
    if (Word.consume_front(Choice::InlineLimit) && to_integer(Word, Limit, 10))
      return Limit;
  return std::nullopt;
}

Plan Plan::toggle(const std::string &Word) const {
  Plan Result = *this;
  if (Result.Words.erase(Word))
    return Result;
  std::optional<int> OldLimit = getInlineLimit();
  if (OldLimit && StringRef(Word).starts_with(Choice::InlineLimit))
    Result.Words.erase((Choice::InlineLimit + Twine(*OldLimit)).str());
  Result.Words.insert(Word);
  return Result;
}

} // namespace eze::ld
