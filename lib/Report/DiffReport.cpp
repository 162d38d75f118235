//===- DiffReport.cpp - What grew and what shrank -------------------------===//

#include "Report/DiffReport.h"
#include "Report/Attribution.h"
#include "Report/Comparison.h"
#include "Report/Format.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace eze::report;

namespace {
struct Change {
  std::string Name;
  std::array<std::optional<uint64_t>, 2> Bytes;

  uint64_t before() const { return Bytes[0].value_or(0); }
  uint64_t after() const { return Bytes[1].value_or(0); }
  int64_t growth() const { return after() - before(); }
};
} // namespace

/// A code span, which no character of Text can end, nor the cell around it.
static std::string formatCode(StringRef Text) {
  std::string Body;
  for (char C : toUTF8(Text))
    Body += C == '|' ? "\\|" : std::string(1, isSpace(C) ? ' ' : C);
  std::string Fence(1 + Text.count('`'), '`');
  std::string Space = Text.contains('`') ? " " : "";
  return Fence + Space + Body + Space + Fence;
}

static void printTable(StringRef Heading, ArrayRef<Change> Rows,
                       raw_ostream &OS) {
  OS << "\n| " << Heading << " | Old | New | Change |\n|---|--:|--:|--:|\n";
  for (const Change &Row : Rows) {
    OS << "| " << Row.Name;
    for (std::optional<uint64_t> Bytes : Row.Bytes)
      OS << " | " << (Bytes ? utostr(*Bytes) : "-");
    OS << " | " << formatDifference(Row.after(), Row.before()) << " |\n";
  }
}

/// One table of what grew and one of what shrank, each with its total.
static void printChanges(StringRef Subject, std::vector<Change> Changes,
                         raw_ostream &OS) {
  stable_sort(Changes, [](const Change &A, const Change &B) {
    return std::abs(A.growth()) > std::abs(B.growth());
  });
  for (int Sign : {1, -1}) {
    std::vector<Change> Rows;
    Change Total = {"**Total**", {0, 0}};
    for (const Change &Row : Changes)
      if (Row.growth() * Sign > 0) {
        Rows.push_back({formatCode(Row.Name), Row.Bytes});
        Total.Bytes = {Total.before() + Row.before(),
                       Total.after() + Row.after()};
      }
    if (Rows.empty())
      continue;
    Rows.push_back(Total);
    printTable((Subject + (Sign > 0 ? " that grew" : " that shrank")).str(),
               Rows, OS);
  }
}

static std::vector<Change> compareSymbols(ArrayRef<Sizes> Builds) {
  std::vector<Change> Changes;
  for (const Row &R : compare(Builds)) {
    Changes.push_back({demangle(R.Name), {}});
    for (auto [Bytes, Side] : zip(Changes.back().Bytes, R.Sides))
      if (Side.isPresent())
        Bytes = Side.Total.Bytes;
  }
  return Changes;
}

/// By name alone, since the two may have been built in different folders.
static std::vector<Change> compareSources(ArrayRef<Sizes> Builds) {
  std::map<std::string, Change> ByName;
  for (auto [Index, Build] : enumerate(Builds)) {
    Attribution Shares = attribute(Build);
    if (Shares.empty())
      return {};
    for (const Attribution::Share &Function : Shares.Functions) {
      Change &Row = ByName[Function.Name];
      Row.Name = Function.Name;
      Row.Bytes[Index] = Row.Bytes[Index].value_or(0) + Function.Bytes;
    }
  }
  auto Rows = make_second_range(ByName);
  return {Rows.begin(), Rows.end()};
}

void eze::report::printDiff(ArrayRef<Sizes> Builds, raw_ostream &OS) {
  const Sizes &Old = Builds[0], &New = Builds[1];
  Change Total = {"**Total**", {Old.getTotalBytes(), New.getTotalBytes()}};
  OS << formatCode(New.Path) << " is ";
  if (Total.growth() == 0)
    OS << "the same size as ";
  else
    OS << formatv("**{0} bytes {1}**", std::abs(Total.growth()),
                  Total.growth() > 0 ? "larger" : "smaller")
       << (Total.before() == 0
               ? ""
               : formatv(" ({0:P1})",
                         std::abs(Total.growth()) / double(Total.before()))
                     .str())
       << " than ";
  OS << formatCode(Old.Path) << ".\n";

  std::vector<Change> Sums;
  for (ItemKind Kind : {ItemKind::Code, ItemKind::Data, ItemKind::Bss})
    Sums.push_back({getLabel(Kind).Text.str(),
                    {Old.getTotal(Kind).Bytes, New.getTotal(Kind).Bytes}});
  Sums.push_back(Total);
  printTable("Bytes", Sums, OS);
  printChanges("Symbols", compareSymbols(Builds), OS);
  printChanges("Source functions", compareSources(Builds), OS);
}
