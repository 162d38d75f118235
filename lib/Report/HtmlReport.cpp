//===- HtmlReport.cpp - Sizes as a web page -------------------------------===//

#include "Report/HtmlReport.h"
#include "Image/StackDepth.h"
#include "Report/Comparison.h"
#include "Report/Format.h"
#include "Report/MemoryMap.h"
#include "Report/Treemap.h"
#include "Report/Why.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace eze;
using namespace eze::report;

static constexpr StringLiteral Style =
#include "Report/Attribution.h"
#include "Report/SourceLines.h"
#include "ReportStyle.inc"
    ;

/// All text from the input passes through here.
static std::string escape(StringRef Text) {
  std::string Escaped;
  raw_string_ostream OS(Escaped);
  printHTMLEscaped(toUTF8(Text), OS);
  return Escaped;
}

static std::string formatName(StringRef Name) { return escape(demangle(Name)); }

static std::string formatBytes(uint64_t Bytes) {
  return formatv("{0:N}", Bytes);
}

static std::string formatPercent(double Part, double Whole) {
  return formatv("{0:F3}%", 100 * Part / Whole);
}

namespace {
/// The part of the page that describes one input.
class InputPage {
public:
  InputPage(const Sizes &Input, size_t Number, raw_ostream &OS);
  void print();

private:
  void printFigure(StringRef Class, StringRef Title, const Twine &Figure);
  void printBanks();
  void printBank(uint32_t Begin, uint32_t End);
  void printStack();
  void printTreemap();
  template <typename Category, size_t N>
  void printCategories(StringRef Title, const std::array<Count, N> &Parts);
  void printSources();
  void printShares(StringRef Title, ArrayRef<Attribution::Share> Parts);
  void printItem(const MeasuredItem &Entry);
  void printCause(const Item &Entry);
  void printListing(const Item &Function);

  std::string getAnchor(const MeasuredItem &Entry) const {
    return formatv("i{0}-{1}", Number, &Entry - Input.Items.data());
  }
  /// Opens a coloured link to the item's details.
  void openTile(const MeasuredItem &Entry, const Twine &Position);

  const Sizes &Input;
  size_t Number;
  raw_ostream &OS;
  std::vector<const MeasuredItem *> Largest;
  SourceFinder Sources;
  /// These are for executables only.
  MemoryMap Map;
  StackDepth Stack;
  std::optional<Causes> Why;
};
} // namespace

InputPage::InputPage(const Sizes &Input, size_t Number, raw_ostream &OS)
    : Input(Input), Number(Number), OS(OS) {
  for (const MeasuredItem &Entry : Input.Items)
    if (Entry.Size != 0)
      Largest.push_back(&Entry);
  stable_sort(Largest,
              [](const Item *A, const Item *B) { return A->Size > B->Size; });
  if (const Image *Program = Input.getExecutable()) {
    Map = getMemoryMap(Input);
    Stack = measureStack(*Program);
    Why.emplace(*Program);
  }
}

void InputPage::print() {
  OS << "<h1>" << escape(Input.Path) << "</h1>\n<dl class=\"figures\">\n";
  for (ItemKind Kind : {ItemKind::Code, ItemKind::Data, ItemKind::Bss})
    printFigure(getLabel(Kind).Key, getLabel(Kind).Text,
                formatBytes(Input.getTotal(Kind).Bytes));
  if (Input.getExecutable()) {
    printFigure("stack", "Worst-case stack",
                (Stack.isKnown() ? "" : "&ge; ") + formatBytes(Stack.Bytes));
    uint64_t Used = Map.LocalBytes + Stack.Bytes;
    printFigure("free",
                Used > Map.LocalSize ? "Too big by" : "Left in the core",
                formatBytes(AbsoluteDifference<uint64_t>(Used, Map.LocalSize)));
  }
  OS << "</dl>\n";

  printBanks();
  if (Input.getExecutable())
    printStack();
  printTreemap();
  OS << "<h2>Where the code goes</h2>\n<div class=\"columns\">\n";
  printCategories<InstrKind>("Code for", Input.Code.ByKind);
  printCategories<WideCause>("32 bits because of", Input.Code.ByWideCause);
  OS << "</div>\n";
  printSources();
  OS << "<h2>Functions and data</h2>\n"
        "<p class=\"note\">Open a function for its listing. Each 32-bit "
        "instruction is shaded, and says why it is wide.</p>\n";
  for (const MeasuredItem *Entry : Largest)
    printItem(*Entry);
}

void InputPage::printFigure(StringRef Class, StringRef Title,
                            const Twine &Figure) {
  OS << "<div class=\"" << Class << "\"><dt>" << Title << "</dt><dd>" << Figure
     << " <small>bytes</small></dd></div>\n";
}

void InputPage::openTile(const MeasuredItem &Entry, const Twine &Position) {
  OS << "<a class=\"" << getLabel(Entry.Kind).Key << "\" href=\"#"
     << getAnchor(Entry) << "\" title=\"" << formatName(Entry.Name) << ": "
     << formatBytes(Entry.Size) << " bytes\" style=\"" << Position << "\">";
}

void InputPage::printBanks() {
  OS << "<h2>Local memory</h2>\n";
  if (!Input.getExecutable()) {
    OS << "<p class=\"note\">Link the program to see its four banks and its "
          "stack.</p>\n";
    return;
  }
  uint32_t BankSize = Map.LocalSize / MemoryMap::NumBanks;
  for (unsigned Bank = 0; Bank != MemoryMap::NumBanks; ++Bank) {
    OS << formatv(
        "<div class=\"bank\"><span>Bank {0} <small>{1:x4}</small></span>", Bank,
        Bank * BankSize);
    printBank(Bank * BankSize, (Bank + 1) * BankSize);
    OS << "</div>\n";
  }
  if (Map.ExternalBytes != 0)
    OS << "<p class=\"note\">Another " << formatBytes(Map.ExternalBytes)
       << " bytes lie outside the core.</p>\n";
}

void InputPage::printBank(uint32_t Begin, uint32_t End) {
  uint64_t Used = 0;
  // The tiles of a small program are too narrow for their names.
  MapVector<StringRef, uint64_t> Contents;
  auto Place = [&](StringRef Kind, uint32_t From, uint32_t To) {
    From = std::max(From, Begin);
    To = std::min(To, End);
    if (From >= To)
      return std::string();
    Used += To - From;
    Contents[Kind] += To - From;
    return "left:" + formatPercent(From - Begin, End - Begin) +
           ";width:" + formatPercent(To - From, End - Begin);
  };

  OS << "<div class=\"map\">\n";
  for (const MeasuredItem &Entry : Input.Items) {
    if (std::string At = Place(Entry.Home ? Entry.Home->Name : "COMMON",
                               Entry.Address, Entry.end());
        !At.empty()) {
      openTile(Entry, At);
      OS << "<span>" << formatName(Entry.Name) << "</span></a>\n";
    }
  }
  uint32_t Top = Map.StackTop.value_or(0);
  if (std::string At = Place("stack", Top - std::min(Top, Stack.Bytes), Top);
      !At.empty())
    OS << "<a class=\"stack\" href=\"#stack" << Number
       << "\" title=\"stack\" style=\"" << At << "\"><span>stack</span></a>\n";
  OS << "</div><span>" << formatBytes(Used) << " <small>of "
     << formatBytes(End - Begin) << "</small></span><small class=\"contents\">";
  ListSeparator Comma;
  for (auto [Name, Bytes] : Contents)
    OS << Comma << escape(Name) << ' ' << formatBytes(Bytes);
  OS << (Contents.empty() ? "empty" : "") << "</small>";
}

void InputPage::printStack() {
  OS << "<h2 id=\"stack" << Number << "\">Stack</h2>\n<p>The worst case is "
     << (Stack.isKnown() ? "" : "unknown, but at least ")
     << formatBytes(Stack.Bytes) << " bytes.";
  if (Map.StackTop)
    OS << (Stack.Bytes > Map.StackRoom ? " <b>It does not fit</b> in the "
                                       : " There is room for ")
       << formatBytes(Map.StackRoom) << '.';
  OS << "</p>\n";
  if (Stack.Bytes != 0)
    OS << "<p><code>" << escape(Stack.describeDeepest()) << "</code></p>\n";
  if (Stack.isKnown())
    return;
  OS << "<ul>\n";
  for (StringRef Cause : Stack.Unknowns)
    OS << "<li>" << escape(Cause) << "</li>\n";
  OS << "</ul>\n";
}

void InputPage::printTreemap() {
  // The aspect ratio is that of .treemap in the style sheet.
  constexpr Rectangle Bounds = {0, 0, 5, 2};
  std::vector<uint64_t> Weights;
  Weights.reserve(Largest.size());
  for (const Item *Entry : Largest)
    Weights.push_back(Entry->Size);
  std::vector<Rectangle> Tiles = layOutTreemap(Weights, Bounds);

  OS << "<h2>Treemap</h2>\n<div class=\"map treemap\">\n";
  for (auto [Entry, Tile] : zip(Largest, Tiles)) {
    openTile(*Entry,
             "left:" + formatPercent(Tile.X, Bounds.Width) +
                 ";top:" + formatPercent(Tile.Y, Bounds.Height) +
                 ";width:" + formatPercent(Tile.Width, Bounds.Width) +
                 ";height:" + formatPercent(Tile.Height, Bounds.Height));
    OS << "<span>" << formatName(Entry->Name) << "<br><small>"
       << formatBytes(Entry->Size) << "</small></span></a>\n";
  }
  OS << "</div>\n";
}

template <typename Category, size_t N>
void InputPage::printCategories(StringRef Title,
                                const std::array<Count, N> &Parts) {
  uint64_t CodeBytes = Input.getTotal(ItemKind::Code).Bytes;
  OS << "<table class=\"numbers\"><tr><th>" << Title
     << "</th><th>Bytes</th><th>Share</th><th></th></tr>\n";
  for (unsigned Index : rankByBytes(Parts))
    OS << "<tr><td>" << getLabel(Category(Index)).Text << "</td><td>"
       << formatBytes(Parts[Index].Bytes) << "</td><td>"
       << formatShare(Parts[Index].Bytes, CodeBytes)
       << "</td><td class=\"bar\"><div class=\"code\" style=\"width:"
       << formatPercent(Parts[Index].Bytes, CodeBytes)
       << "\"></div></td></tr>\n";
  OS << "</table>\n";
}

void InputPage::printShares(StringRef Title,
                            ArrayRef<Attribution::Share> Parts) {
  OS << "<table class=\"numbers\"><tr><th>" << Title
     << "</th><th>Bytes</th><th>Inlined</th></tr>\n";
  for (const Attribution::Share &Part : Parts) {
    OS << "<tr><td>";
    if (Part.Line != 0)
      OS << "<small>" << escape(Part.Path) << ':' << Part.Line << "</small> ";
    OS << "<code>" << escape(Part.Name) << "</code></td><td>"
       << formatBytes(Part.Bytes) << "</td><td>"
       << (Part.Inlined ? formatBytes(Part.Inlined) : "") << "</td></tr>\n";
  }
  OS << "</table>\n";
}

void InputPage::printSources() {
  constexpr size_t LargestLines = 40;
  Attribution Shares = attribute(Input);
  if (Shares.empty())
    return;
  if (Shares.Unknown != 0)
    Shares.Files.push_back({"(no debug information)", "", 0, Shares.Unknown});
  OS << "<h2>Where the code comes from</h2>\n<div class=\"columns\">\n";
  printShares("Source file", Shares.Files);
  printShares("Source function", Shares.Functions);
  printShares("Largest lines", ArrayRef(Shares.Lines).take_front(LargestLines));
  OS << "</div>\n";
}

void InputPage::printItem(const MeasuredItem &Entry) {
  const Count &Total = Entry.Total;
  OS << "<details class=\"" << getLabel(Entry.Kind).Key << "\"><summary><code>"
     << formatName(Entry.Name) << "</code><small>";
  if (Total.Instructions != 0)
    OS << Total.Instructions << " instructions, "
       << formatShare(Total.Narrow, Total.Instructions) << " 16-bit";
  OS << "</small><b>" << formatBytes(Entry.Size) << "</b></summary>\n";

  // Following a link to something within a <details> opens it.
  OS << "<p class=\"note\" id=\"" << getAnchor(Entry) << "\">"
     << formatv("At {0:x} in ", Entry.Address)
     << escape(Entry.Home ? Entry.Home->Name : "COMMON");
  if (Entry.File->Name != Input.Path)
    OS << " of " << escape(Entry.File->Name);
  OS << '.';
  printCause(Entry);
  OS << "</p>\n";
  if (Entry.Kind == ItemKind::Code)
    printListing(Entry);
  OS << "</details>\n";
}

void InputPage::printCause(const Item &Entry) {
  if (!Why || !Why->contains(Entry.Name))
    return;
  constexpr size_t MaxShown = 8;
  std::vector<StringRef> Chain = Why->trace(Entry.Name);
  OS << " Here because of ";
  ListSeparator Arrow(" &larr; ");
  for (StringRef Cause : ArrayRef(Chain).take_front(MaxShown))
    OS << Arrow << formatName(Cause);
  OS << (Chain.size() > MaxShown ? " &hellip;" : ".");
}

void InputPage::printListing(const Item &Function) {
  OS << "<table class=\"listing\">\n";
  for (const DecodedInst &I : decode(Function)) {
    if (std::string Source = Sources.announce(I, *Function.File);
        !Source.empty())
      OS << "<tr class=\"source\"><td></td><td colspan=\"2\">" << escape(Source)
         << "</td></tr>\n";
    std::optional<Wideness> Wide = explainWidth(I);
    OS << (Wide ? "<tr class=\"wide\">" : "<tr>")
       << formatv("<td>{0:x-}</td><td>", I.Address)
       << escape(format(I, *Function.File)) << "</td><td>"
       << (Wide ? escape(Wide->Explanation) : "") << "</td></tr>\n";
  }
  OS << "</table>\n";
}

static void printPair(StringRef Class, StringRef Label,
                      std::array<std::optional<uint64_t>, 2> Bytes,
                      bool WithDifference, raw_ostream &OS) {
  OS << (Class.empty() ? "<tr>" : "<tr class=\"" + Class.str() + "\">")
     << "<td>" << Label << "</td>";
  for (std::optional<uint64_t> Side : Bytes)
    OS << "<td>" << (Side ? formatBytes(*Side) : "-") << "</td>";
  OS << "<td>";
  if (WithDifference && Bytes[0] && Bytes[1])
    OS << formatDifference(*Bytes[0], *Bytes[1]);
  OS << "</td></tr>\n";
}

static void printFunctionPair(const Row &R, raw_ostream &OS) {
  auto IfAny = [](uint64_t Bytes) {
    return Bytes ? std::optional(Bytes) : std::nullopt;
  };
  const Needs &First = R.Sides[0].Needed, &Second = R.Sides[1].Needed;
  bool ShowsNeeds = R.isInAll() && R.needsMore();
  printPair("", "<code>" + formatName(R.Name) + "</code>",
            {IfAny(First.Own), IfAny(Second.Own)}, !ShowsNeeds, OS);
  if (!ShowsNeeds)
    return;
  for (const NeedRow &Need : listNeeds(R))
    printPair("need", escape(Need.Label),
              {IfAny(Need.Bytes[0]), IfAny(Need.Bytes[1])},
              /*WithDifference=*/false, OS);
  printPair("need", "needs in all", {First.total(), Second.total()},
            /*WithDifference=*/true, OS);
}

static void printComparison(ArrayRef<Sizes> Inputs, raw_ostream &OS) {
  OS << "<h1>Side by side</h1>\n<table class=\"numbers\"><tr><th>Function</th>";
  for (const Sizes &Input : Inputs)
    OS << "<th>" << escape(Input.Path) << "</th>";
  OS << "<th>Difference</th></tr>\n";
  for (const Row &R : compare(Inputs))
    if (R.IsCode)
      printFunctionPair(R, OS);
  for (ItemKind Kind : {ItemKind::Code, ItemKind::Data, ItemKind::Bss})
    printPair("sum", getLabel(Kind).Text,
              {Inputs[0].getTotal(Kind).Bytes, Inputs[1].getTotal(Kind).Bytes},
              /*WithDifference=*/true, OS);
  printPair("sum", "Total",
            {Inputs[0].getTotalBytes(), Inputs[1].getTotalBytes()},
            /*WithDifference=*/true, OS);
  OS << "</table>\n";
}

void eze::report::printHtml(ArrayRef<Sizes> Inputs, raw_ostream &OS) {
  OS << "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n"
        "<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width\">\n<title>"
     << escape(Inputs.front().Path) << " - eze-size</title>\n<style>\n"
     << Style << "</style>\n</head>\n<body>\n";
  if (Inputs.size() == 2)
    printComparison(Inputs, OS);
  for (auto [Number, Input] : enumerate(Inputs))
    InputPage(Input, Number, OS).print();
  OS << "</body>\n</html>\n";
}
