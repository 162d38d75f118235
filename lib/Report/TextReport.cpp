//===- TextReport.cpp - Sizes for a terminal ------------------------------===//

#include "Report/TextReport.h"
#include "Image/StackDepth.h"
#include "Report/Attribution.h"
#include "Report/Comparison.h"
#include "Report/Format.h"
#include "Report/MemoryMap.h"
#include "Report/SourceLines.h"
#include "Report/Table.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;
using namespace eze::report;

namespace {
/// A name, three columns for each input, and the difference if there are two.
class SizeTable {
public:
  explicit SizeTable(ArrayRef<Sizes> Inputs)
      : NumInputs(Inputs.size()), Lines("lrrrrrrr") {
    for (auto [Index, Input] : enumerate(Inputs))
      Lines.addTitle(1 + 3 * Index, 3 + 3 * Index, Input.Path);
  }

  void addHeading(StringRef Name, bool IsCode) {
    Table::Cells Cells = {Name.str()};
    for (size_t I = 0; I != NumInputs; ++I)
      append_values(Cells, "  Bytes", IsCode ? "Insns" : "",
                    IsCode ? "16-bit" : "");
    if (NumInputs == 2)
      Cells.push_back("Difference");
    Lines.add(Cells);
  }

  void add(StringRef Name, ArrayRef<std::optional<Count>> Counts,
           bool WithDifference = true) {
    Table::Cells Cells = {Name.str()};
    for (const std::optional<Count> &C : Counts) {
      bool HasCode = C && C->Instructions != 0;
      append_values(Cells, C ? utostr(C->Bytes) : "-",
                    HasCode ? utostr(C->Instructions) : "",
                    HasCode ? formatShare(C->Narrow, C->Instructions) : "");
    }
    if (WithDifference && NumInputs == 2 && Counts[0] && Counts[1])
      Cells.push_back(formatDifference(Counts[0]->Bytes, Counts[1]->Bytes));
    Lines.add(Cells);
  }

  void addBlank() { Lines.add({}); }
  void print(raw_ostream &OS) const { Lines.print(OS); }

private:
  size_t NumInputs;
  Table Lines;
};
} // namespace

using Counts = SmallVector<std::optional<Count>, 2>;

/// The difference stands beside the sum, since only that is fair to both.
static void addNeeds(SizeTable &Out, const Row &R) {
  for (const NeedRow &Need : listNeeds(R)) {
    Counts Line;
    for (uint64_t Bytes : Need.Bytes)
      Line.push_back(Bytes ? std::optional(Count{Bytes}) : std::nullopt);
    Out.add("  " + Need.Label, Line, /*WithDifference=*/false);
  }
  Out.add("  needs in all",
          {Count{R.Sides[0].Needed.total()}, Count{R.Sides[1].Needed.total()}});
}

static void addRows(SizeTable &Out, ArrayRef<Row> Rows, bool IsCode) {
  auto Wanted =
      make_filter_range(Rows, [&](const Row &R) { return R.IsCode == IsCode; });
  if (Wanted.empty() && !IsCode)
    return;
  Out.addHeading(IsCode ? "Function" : "Variable", IsCode);
  for (const Row &R : Wanted) {
    Counts Line;
    for (const Row::Side &Side : R.Sides)
      Line.push_back(Side.isPresent() ? std::optional(Side.Total)
                                      : std::nullopt);
    bool ShowsNeeds = R.Sides.size() == 2 && R.isInAll() && R.needsMore();
    Out.add(demangle(R.Name), Line, /*WithDifference=*/!ShowsNeeds);
    if (ShowsNeeds)
      addNeeds(Out, R);
  }
  Out.addBlank();
}

/// The totals say little where one input has functions that the other lacks.
static void addCommonCode(SizeTable &Out, ArrayRef<Row> Rows) {
  Count First, Second;
  bool HasOthers = false;
  for (const Row &R : Rows) {
    if (R.IsCode && R.isInAll()) {
      First += R.Sides.front().Total;
      Second += R.Sides.back().Total;
    }
    HasOthers |= R.IsCode && !R.isInAll();
  }
  if (HasOthers && First.Bytes != 0)
    Out.add("Code in both", {First, Second});
}

void eze::report::printSizes(ArrayRef<Sizes> Inputs, raw_ostream &OS) {
  std::vector<Row> Rows = compare(Inputs);
  SizeTable Out(Inputs);
  addRows(Out, Rows, /*IsCode=*/true);
  addRows(Out, Rows, /*IsCode=*/false);
  addCommonCode(Out, Rows);
  for (ItemKind Kind : {ItemKind::Code, ItemKind::Data, ItemKind::Bss}) {
    Counts Line;
    for (const Sizes &Input : Inputs)
      Line.push_back(Input.getTotal(Kind));
    Out.add(getLabel(Kind).Text, Line);
  }
  Counts Line;
  for (const Sizes &Input : Inputs)
    Line.push_back(Count{Input.getTotalBytes()});
  Out.add("Total", Line);
  Out.print(OS);
}

/// One long line of source would push the columns after it off the screen.
static std::string shorten(StringRef Text) {
  constexpr size_t Longest = 60;
  return Text.size() <= Longest ? toUTF8(Text)
                                : toUTF8(Text.take_front(Longest - 3)) + "...";
}

static std::vector<Table::Cells> listCode(const Row::Side &Side,
                                          SourceFinder &Sources) {
  std::vector<Table::Cells> Lines;
  for (const Item *Part : Side.Parts) {
    for (const DecodedInst &I : decode(*Part)) {
      if (std::string Source = Sources.announce(I, *Part->File);
          !Source.empty())
        Lines.push_back({"", "", "; " + shorten(Source), ""});
      std::string Text = format(I, *Part->File);
      // The function's own name would only repeat the heading.
      if (std::optional<uint32_t> Target = I.getTarget();
          Target && Part->contains(*Target))
        Text = StringRef(Text).split(" <").first.str();
      replace(Text, '\t', ' ');
      std::optional<Wideness> Wide = explainWidth(I);
      Lines.push_back({utohexstr(I.Address, /*LowerCase=*/true) + ":",
                       utostr(I.size()), Text,
                       Wide ? "; " + Wide->Explanation : ""});
    }
  }
  return Lines;
}

static void printFunction(ArrayRef<Sizes> Inputs, const Row &R,
                          SourceFinder &Sources, raw_ostream &OS) {
  Table Out("rrlllrrll");
  SmallVector<std::vector<Table::Cells>, 2> Columns;
  size_t Height = 0;
  for (auto [Input, Side] : zip(Inputs, R.Sides)) {
    if (!Side.isPresent())
      continue;
    size_t First = 5 * Columns.size();
    Out.addTitle(First + 2, First + 3,
                 Input.Path + ": " + utostr(Side.Total.Bytes) + " bytes");
    Height =
        std::max(Height, Columns.emplace_back(listCode(Side, Sources)).size());
  }
  for (size_t Line = 0; Line != Height; ++Line) {
    Table::Cells Cells;
    for (const std::vector<Table::Cells> &Column : Columns) {
      if (!Cells.empty())
        Cells.push_back("|");
      append_range(Cells,
                   Line < Column.size() ? Column[Line] : Table::Cells(4));
    }
    Out.add(Cells);
  }
  OS << demangle(R.Name) << ":\n";
  Out.print(OS);
  OS << '\n';
}

static bool hasName(const Row &R, StringRef Name) {
  return R.Name == Name || any_of(R.Sides, [&](const Row::Side &Side) {
           return Side.isPresent() && Side.Parts.front()->hasName(Name);
         });
}

Error eze::report::printListing(ArrayRef<Sizes> Inputs, StringRef Only,
                                raw_ostream &OS) {
  std::vector<Row> Rows = compare(Inputs);
  erase_if(Rows, [&](const Row &R) {
    return !R.IsCode || (!Only.empty() && !hasName(R, Only));
  });
  if (Rows.empty() && !Only.empty())
    return createStringError("there is no function '" + Only + "'");
  SourceFinder Sources;
  for (const Row &R : Rows)
    printFunction(Inputs, R, Sources, OS);
  return Error::success();
}

template <typename Category, size_t N>
static void addCategories(Table &Out, const std::array<Count, N> &Parts,
                          uint64_t CodeBytes) {
  for (unsigned Index : rankByBytes(Parts)) {
    const Count &C = Parts[Index];
    bool MayBeNarrow = std::is_same_v<Category, InstrKind>;
    Out.add({getLabel(Category(Index)).Text.str(), utostr(C.Bytes),
             formatShare(C.Bytes, CodeBytes), utostr(C.Instructions),
             MayBeNarrow ? formatShare(C.Narrow, C.Instructions) : ""});
  }
}

void eze::report::printSummary(ArrayRef<Sizes> Inputs, raw_ostream &OS) {
  Breakdown Sums;
  Count Code;
  for (const Sizes &Input : Inputs) {
    Sums += Input.Code;
    Code += Input.getTotal(ItemKind::Code);
  }

  Table Out("lrrrr");
  Out.add({"Code for", "Bytes", "Share", "Insns", "16-bit"});
  addCategories<InstrKind>(Out, Sums.ByKind, Code.Bytes);
  Out.add({"All code", utostr(Code.Bytes), formatShare(Code.Bytes, Code.Bytes),
           utostr(Code.Instructions),
           formatShare(Code.Narrow, Code.Instructions)});
  Out.add({});
  Out.add({"32 bits because of", "Bytes", "Share", "Insns"});
  addCategories<WideCause>(Out, Sums.ByWideCause, Code.Bytes);
  Out.print(OS);
}

bool eze::report::printSources(const Sizes &Input, bool AllLines,
                               raw_ostream &OS) {
  constexpr size_t LargestLines = 10;
  Attribution Shares = attribute(Input);
  if (Shares.empty())
    return false;
  Table Out("lrrl");
  auto AddRow = [&](const std::string &Name, const Attribution::Share &Part,
                    const std::string &Note) {
    Out.add({Name, utostr(Part.Bytes), Part.Inlined ? utostr(Part.Inlined) : "",
             Note});
  };
  Out.add({"Source file of " + Input.Path, "Bytes", "Inlined"});
  for (const Attribution::Share &File : Shares.Files)
    AddRow(File.Name, File, "");
  if (Shares.Unknown != 0)
    Out.add({"(no debug information)", utostr(Shares.Unknown)});
  Out.add({});
  Out.add({"Source function", "Bytes", "Inlined"});
  for (const Attribution::Share &Function : Shares.Functions)
    AddRow(Function.Name, Function, Function.Path);
  Out.add({});
  Out.add({"Source line", "Bytes", "Inlined"});
  size_t Shown = AllLines ? Shares.Lines.size() : LargestLines;
  for (const Attribution::Share &Line :
       ArrayRef(Shares.Lines).take_front(Shown))
    AddRow(Line.Path + ":" + utostr(Line.Line), Line, shorten(Line.Name));
  Out.print(OS << '\n');
  if (Shown < Shares.Lines.size())
    OS << "--lines lists the other " << Shares.Lines.size() - Shown << ".\n";
  return true;
}

void eze::report::printMemory(const Sizes &Input, raw_ostream &OS) {
  MemoryMap Map = getMemoryMap(Input);
  OS << Input.Path << ":\n  Local memory: " << Map.LocalBytes << " of "
     << Map.LocalSize << " bytes ("
     << formatShare(Map.LocalBytes, Map.LocalSize) << ")\n";
  if (Map.ExternalBytes != 0)
    OS << "  External memory: " << Map.ExternalBytes << " bytes\n";

  StackDepth Stack = measureStack(*Input.getExecutable());
  OS << "  Worst-case stack: " << (Stack.isKnown() ? "" : "unknown, at least ")
     << Stack.Bytes << " bytes";
  if (Map.StackTop)
    OS << ", with room for " << Map.StackRoom;
  OS << '\n';
  if (Stack.Bytes != 0)
    OS << "    " << Stack.describeDeepest() << '\n';
  for (StringRef Cause : Stack.Unknowns)
    OS << "    " << Cause << '\n';
}
