//===- Comparison.cpp - Items paired across inputs ------------------------===//

#include "Report/Comparison.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;
using namespace eze::report;

bool Row::isInAll() const {
  return all_of(Sides, [](const Side &S) { return S.isPresent(); });
}

bool Row::needsMore() const {
  return any_of(Sides,
                [](const Side &S) { return S.Needed.total() != S.Needed.Own; });
}

/// Whether more of Input's names match Other's without their first underscore.
static bool hasPrefix(const Sizes &Input, const Sizes &Other) {
  StringSet<> Names;
  for (const Item &Entry : Other.Items)
    Names.insert(Entry.Name);
  int Lead = 0;
  for (const Item &Entry : Input.Items) {
    StringRef Name = Entry.Name;
    if (Name.starts_with("_"))
      Lead += Names.contains(Name.drop_front()) - Names.contains(Name);
  }
  return Lead > 0;
}

namespace {
class RowBuilder {
public:
  explicit RowBuilder(size_t NumInputs) : NumInputs(NumInputs) {}

  void add(size_t Input, const MeasuredItem &Entry, StringRef Name) {
    Row::Side &Side = findRow(Input, Entry, Name).Sides[Input];
    Side.Parts.push_back(&Entry);
    Side.Total += Entry.Total;
    Side.Needed = Entry.Needed;
    Side.Needed.Own = Side.Total.Bytes;
  }

  std::vector<Row> take() { return std::move(Rows); }

private:
  /// Static functions that share a name get a row each, in order.
  Row &findRow(size_t Input, const Item &Entry, StringRef Name) {
    bool IsCode = Entry.Kind == ItemKind::Code;
    Namesakes &Group = Groups[IsCode][Name];
    size_t Position = Entry.IsNamed ? Group.Seen[Input]++ : 0;
    if (Position == Group.Rows.size()) {
      Group.Rows.push_back(Rows.size());
      Rows.push_back({Name.str(), IsCode, {}});
      Rows.back().Sides.resize(NumInputs);
    }
    return Rows[Group.Rows[Position]];
  }

  struct Namesakes {
    SmallVector<size_t, 1> Rows;
    std::array<size_t, 2> Seen = {};
  };

  size_t NumInputs;
  std::vector<Row> Rows;
  std::array<StringMap<Namesakes>, 2> Groups;
};
} // namespace

std::vector<Row> eze::report::compare(ArrayRef<Sizes> Inputs) {
  RowBuilder Builder(Inputs.size());
  for (auto [Index, Input] : enumerate(Inputs)) {
    bool Strip = Inputs.size() == 2 && hasPrefix(Input, Inputs[1 - Index]);
    for (const MeasuredItem &Entry : Input.Items) {
      StringRef Name = Entry.Name;
      if (Strip)
        Name.consume_front("_");
      Builder.add(Index, Entry, Name);
    }
  }

  std::vector<Row> Rows = Builder.take();
  auto Rank = [](const Row &R) {
    return std::pair(R.Sides.front().Total.Bytes, R.Sides.back().Total.Bytes);
  };
  stable_sort(Rows,
              [&](const Row &A, const Row &B) { return Rank(A) > Rank(B); });
  return Rows;
}

std::vector<NeedRow> eze::report::listNeeds(const Row &Function) {
  // Beyond this many, the names would bury the comparison.
  constexpr size_t MostNamed = 4;
  std::vector<NeedRow> Rows;
  auto Add = [&](const std::string &Label, size_t Side, uint64_t Bytes) {
    auto It = find_if(Rows, [&](const NeedRow &R) { return R.Label == Label; });
    (It == Rows.end() ? Rows.emplace_back(NeedRow{Label}) : *It).Bytes[Side] +=
        Bytes;
  };
  for (auto [Index, Side] : enumerate(Function.Sides))
    if (Side.Needed.Borrowed != 0)
      Add("borrowed from neighbours", Index, Side.Needed.Borrowed);
  for (auto [Kind, List] : {std::pair(StringRef("helper"), &Needs::Helpers),
                            std::pair(StringRef("table"), &Needs::Tables)})
    for (auto [Index, Side] : enumerate(Function.Sides))
      for (auto [Position, Part] : enumerate(Side.Needed.*List))
        Add(Position < MostNamed ? Kind.str() + " " + demangle(Part.Name)
                                 : "other " + Kind.str() + "s",
            Index, Part.Bytes);
  return Rows;
}
