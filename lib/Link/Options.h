//===- Options.h - The linker's command line --------------------*- C++ -*-===//
//
// GNU ld's options as far as they apply to this chip, and our own.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_OPTIONS_H
#define EZE_LINK_OPTIONS_H

#include "ABI/AddressSpace.h"
#include "Link/Script/Script.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <string>
#include <vector>

namespace eze::ld {

/// The names in getSwitches().
namespace Switch {
inline constexpr llvm::StringLiteral ShortAddresses = "short-addresses";
inline constexpr llvm::StringLiteral TinyData = "tiny-data";
inline constexpr llvm::StringLiteral BareMain = "bare-main";
inline constexpr llvm::StringLiteral OneFpuMode = "one-fpu-mode";
inline constexpr llvm::StringLiteral FoldFunctions = "fold-functions";
inline constexpr llvm::StringLiteral Formats = "formats";
inline constexpr llvm::StringLiteral Banks = "banks";
} // namespace Switch

/// In rising precedence, for when objects disagree.
enum class FpuMode { RoundNearest, Caller, Integer, Truncate };

enum class StripLevel { Nothing, Debug, All };

enum class OrphanHandling { Place, Warn, Error, Discard };

enum class BuildId { None, Md5, Sha1 };

struct InputName {
  std::string Name;
  /// From -l, and so still to be searched for.
  bool IsLibrary = false;
  bool WholeArchive = false;
  /// Its bytes become data, whatever they are.
  bool IsBinary = false;
};

struct Options {
  std::vector<InputName> Inputs;
  std::vector<std::string> SearchDirs;
  std::vector<std::string> Scripts;
  /// From --defsym, as NAME=EXPRESSION.
  std::vector<std::string> Definitions;
  std::vector<std::string> Undefined, Required, Wrapped, TracedSymbols;
  llvm::StringMap<uint32_t> SectionStarts;
  std::string Entry;
  std::string Output = "a.out";
  /// "-" is standard output.
  std::string MapFile;
  StripLevel Strip = StripLevel::Nothing;
  bool Relocatable = false;
  bool GcSections = true;
  bool AllowMultipleDefinition = false;
  bool IgnoreUndefined = false;
  bool WarnUndefined = false;
  OrphanHandling Orphans = OrphanHandling::Place;
  /// For patterns that name no order of their own.
  SortOrder SectionOrder = SortOrder::None;
  bool CheckOverlaps = true;
  bool DiscardLocals = false;
  bool EmitRelocations = false;
  BuildId Hash = BuildId::None;
  bool TraceFiles = false;
  bool PrintDropped = false;
  bool CrossReferences = false;
  bool FatalWarnings = false;
  bool WarnFarCalls = false;
  bool PrintMemoryUsage = false;
  bool PrintHelp = false;
  bool PrintVersion = false;

  std::optional<uint32_t> LocalMemory;
  std::optional<uint32_t> MaxCores;
  std::optional<FpuMode> Mode;
  bool LeadingUnderscore = false;
  bool WholeProgram = true;
  llvm::StringSet<> SwitchedOff;
  std::optional<unsigned> SearchEffort;
  std::string Plan;

  bool Fit = false;
  /// A bit for each of fit::NumberedCores that lends its memory.
  uint32_t IdleCores = 0, GroupCores = 0;
  std::optional<uint32_t> CacheSize, SpeedBudget;
  std::string Profile;

  /// How many cores to make room for, where each needs some.
  uint32_t groupSize() const { return MaxCores.value_or(16); }
  /// Whether the user has taken over the low addresses, as with -Ttext=0.
  bool placesSectionAtZero() const {
    return llvm::is_contained(llvm::make_second_range(SectionStarts), 0U);
  }
  /// What a reference to the undefined symbol \p Name means under --wrap.
  std::string wrap(llvm::StringRef Name) const {
    for (const std::string &Inner : Wrapped) {
      if (Name == mangle(Inner))
        return mangle("__wrap_" + Inner);
      if (Name == mangle("__real_" + Inner))
        return mangle(Inner);
    }
    return Name.str();
  }
  /// The symbol of a C name.
  std::string mangle(llvm::StringRef Name) const {
    return (LeadingUnderscore ? "_" : "") + Name.str();
  }
};

llvm::Expected<Options> parseOptions(llvm::ArrayRef<std::string> Args);
void printHelp(llvm::raw_ostream &OS);

} // namespace eze::ld

#endif
