//===- Attribution.cpp - The bytes that each piece of source costs --------===//

#include "Report/Attribution.h"
#include "Report/SourceLines.h"
#include "llvm/Demangle/Demangle.h"
#include <map>

using namespace llvm;
using namespace eze::report;

namespace {
class Tally {
public:
  void add(const Attribution::Share &Part) {
    auto [It, IsNew] =
        Shares.try_emplace({Part.Path, Part.Line, Part.Name}, Part);
    if (!IsNew) {
      It->second.Bytes += Part.Bytes;
      It->second.Inlined += Part.Inlined;
    }
  }

  std::vector<Attribution::Share> rank() const {
    std::vector<Attribution::Share> Ranked;
    append_range(Ranked, make_second_range(Shares));
    stable_sort(Ranked,
                [](const auto &A, const auto &B) { return A.Bytes > B.Bytes; });
    return Ranked;
  }

private:
  std::map<std::tuple<std::string, unsigned, std::string>, Attribution::Share>
      Shares;
};
} // namespace

Attribution eze::report::attribute(const Sizes &Input) {
  Attribution Result;
  Tally Files, Functions, Lines;
  SourceFinder Sources;
  for (const Item &Entry : Input.Items) {
    if (Entry.Kind != ItemKind::Code)
      continue;
    SourceLines &Source = Sources.get(*Entry.File);
    for (const DecodedInst &I : decode(Entry)) {
      std::optional<SourceOrigin> From = Source.findOrigin(*I.Home, I.Address);
      if (!From) {
        Result.Unknown += I.size();
        continue;
      }
      std::string Path = getShortPath(From->Line.Path);
      std::string Name =
          demangle(From->Function.empty() ? Entry.Name : From->Function);
      uint64_t Inlined = From->IsInlined ? I.size() : 0;
      Files.add({Path, Path, 0, I.size(), Inlined});
      Functions.add({Name, Path, 0, I.size(), Inlined});
      if (From->Line.Number != 0)
        Lines.add({Source.getText(From->Line).str(), Path, From->Line.Number,
                   I.size(), Inlined});
    }
  }
  Result.Files = Files.rank();
  Result.Functions = Functions.rank();
  Result.Lines = Lines.rank();
  return Result;
}
