//===- Plan.h - Choices that a search may vary ------------------*- C++ -*-===//
//
// A plan is a set of words. With none, the compiler makes its usual choices.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_WHOLEPROGRAM_PLAN_H
#define EZE_LINK_WHOLEPROGRAM_PLAN_H

#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <set>
#include <string>

namespace eze::ld {

namespace Choice {
/// Reverse the choice of whether LLVM's link-time pipeline runs first.
inline constexpr llvm::StringLiteral LinkTimePipeline = "lto";
inline constexpr llvm::StringLiteral OptimizeTwice = "twice";
/// Use integer mode although some code needs float.
inline constexpr llvm::StringLiteral IntegerMode = "int-mode";
/// Try every variant of every function, and choose registers for longer.
inline constexpr llvm::StringLiteral Thorough = "thorough";
/// These are followed by a number, a switch or a function.
inline constexpr llvm::StringLiteral InlineLimit = "limit:";
inline constexpr llvm::StringLiteral Off = "off:";
inline constexpr llvm::StringLiteral Inline = "inline:";
inline constexpr llvm::StringLiteral NoInline = "noinline:";
/// Followed by a function's linked name: compile it for speed.
inline constexpr llvm::StringLiteral Fast = "fast:";
} // namespace Choice

class Plan {
public:
  /// Reads what str() gives.
  static llvm::Expected<Plan> parse(llvm::StringRef Text);
  std::string str() const;

  bool has(const llvm::Twine &Word) const { return Words.count(Word.str()); }
  std::optional<int> getInlineLimit() const;
  /// This plan with \p Word added, or removed if it is there.
  Plan toggle(const std::string &Word) const;

private:
  std::set<std::string> Words;
};

} // namespace eze::ld

#endif
