//===- Coverage.cpp - Which source lines have run -------------------------===//

#include "Debug/Coverage.h"
#include "Device/Error.h"
#include "Device/Text.h"
#include "Sim/Core/Core.h"
#include <cinttypes>
#include <utility>

using namespace eze::debug;

void Coverage::executed(const Core &C, const Instruction &I) {
  ++Runs[C.program()][I.Address];
}

namespace {
struct FileCounts {
  std::map<unsigned, uint64_t> Lines;
  /// By name: the line, and the calls.
  std::map<std::string, std::pair<unsigned, uint64_t>> Functions;
};
} // namespace

static std::string writeRecord(const std::string &Path,
                               const FileCounts &File) {
  std::string Text = "TN:\nSF:" + oneLine(Path) + "\n";
  size_t Hit = 0;
  for (const auto &[Name, Facts] : File.Functions)
    Text += format("FN:%u,%s\n", Facts.first, Name.c_str());
  for (const auto &[Name, Facts] : File.Functions) {
    Text += format("FNDA:%" PRIu64 ",%s\n", Facts.second, Name.c_str());
    Hit += Facts.second != 0;
  }
  Text += format("FNF:%zu\nFNH:%zu\n", File.Functions.size(),
                 std::exchange(Hit, 0));
  for (auto [Line, Count] : File.Lines) {
    Text += format("DA:%u,%" PRIu64 "\n", Line, Count);
    Hit += Count != 0;
  }
  return Text +
         format("LF:%zu\nLH:%zu\nend_of_record\n", File.Lines.size(), Hit);
}

std::string Coverage::lcov(Symbolizer &Names) const {
  std::map<std::string, FileCounts> Files;
  for (const auto &[Program, Counts] : Runs) {
    DebugInfo *Dwarf = Names.debugInfo(Program);
    if (!Dwarf)
      continue;
    auto CountAt = [&Runs = Counts](uint32_t Address) {
      auto Found = Runs.find(Address);
      return Found == Runs.end() ? 0 : Found->second;
    };
    // A line has run as often as its busiest piece, in each function that has
    // it.
    std::map<std::tuple<std::string, unsigned, const Symbol *>, uint64_t>
        Copies;
    for (const auto &[Address, Place] : Dwarf->statements()) {
      uint64_t &Most =
          Copies[{Place.path(), Place.Line, Program->findFunction(Address)}];
      Most = std::max(Most, CountAt(Address));
    }
    for (const auto &[Copy, Count] : Copies)
      Files[std::get<0>(Copy)].Lines[std::get<1>(Copy)] += Count;
    for (const Symbol &Function : Program->symbols())
      if (std::optional<SourceLine> Place =
              Function.IsCode && Function.Size ? Dwarf->lineAt(Function.Address)
                                               : std::nullopt) {
        auto &[Line, Calls] =
            Files[Place->path()].Functions[oneLine(std::string(Function.Name))];
        Line = Place->Line;
        Calls += CountAt(Function.Address);
      }
  }
  if (Files.empty())
    throw Error(
        "--coverage: the program has no source lines; compile it with -g");
  std::string Text;
  for (const auto &[Path, File] : Files)
    Text += writeRecord(Path, File);
  return Text;
}
