//===- Sizes.cpp - The measurements of one input --------------------------===//

#include "Report/Sizes.h"

using namespace llvm;
using namespace eze::report;

Count &Count::operator+=(const Count &Other) {
  Bytes += Other.Bytes;
  Instructions += Other.Instructions;
  Narrow += Other.Narrow;
  return *this;
}

Breakdown &Breakdown::operator+=(const Breakdown &Other) {
  for (auto [Sum, Part] : zip(ByKind, Other.ByKind))
    Sum += Part;
  for (auto [Sum, Part] : zip(ByWideCause, Other.ByWideCause))
    Sum += Part;
  return *this;
}

std::vector<unsigned> eze::report::rankByBytes(ArrayRef<Count> Parts) {
  std::vector<unsigned> Order;
  for (auto [Index, Part] : enumerate(Parts))
    if (Part.Bytes != 0)
      Order.push_back(Index);
  stable_sort(Order, [&](unsigned A, unsigned B) {
    return Parts[A].Bytes > Parts[B].Bytes;
  });
  return Order;
}

Count Sizes::getTotal(ItemKind Kind) const {
  Count Sum;
  for (const MeasuredItem &Entry : Items)
    if (Entry.Kind == Kind)
      Sum += Entry.Total;
  return Sum;
}

uint64_t Sizes::getTotalBytes() const {
  uint64_t Sum = 0;
  for (const MeasuredItem &Entry : Items)
    Sum += Entry.Size;
  return Sum;
}

const Image *Sizes::getExecutable() const {
  return Images.size() == 1 && Images[0].IsExecutable ? Images.data() : nullptr;
}

std::vector<DecodedInst> eze::report::decode(const Item &Function) {
  return decodeRange(*Function.Home, Function.Address, Function.end());
}

static Count countCode(const Item &Function, Breakdown &Sums) {
  Count Total;
  std::vector<DecodedInst> Code = decode(Function);
  std::vector<InstrKind> Kinds = findKinds(Function, Code);
  for (auto [I, Use] : zip(Code, Kinds)) {
    bool Counts = Use != InstrKind::Filler;
    Count One{I.size(), Counts, Counts && I.size() == 2};
    Total += One;
    Sums.ByKind[unsigned(Use)] += One;
    if (std::optional<Wideness> Wide = explainWidth(I); Wide && Counts)
      Sums.ByWideCause[unsigned(Wide->Cause)] += One;
  }
  return Total;
}

Expected<Sizes> eze::report::measure(StringRef Path,
                                     std::unique_ptr<MemoryBuffer> Buffer) {
  Sizes Result;
  Result.Path = Path;
  Result.Buffer = std::move(Buffer);
  if (Error Err = readImages({Result.Buffer->getBuffer(), Path})
                      .moveInto(Result.Images))
    return Err;
  for (const Image &File : Result.Images)
    for (const Item &Entry : findItems(File))
      Result.Items.push_back({Entry,
                              Entry.Kind == ItemKind::Code
                                  ? countCode(Entry, Result.Code)
                                  : Count{Entry.Size},
                              {}});
  return Result;
}

void eze::report::findNeeds(Sizes &Input, ArrayRef<Image> Runtime) {
  NeedsFinder Finder(Input.Images, Runtime);
  for (MeasuredItem &Entry : Input.Items) {
    if (Entry.Kind == ItemKind::Code && Entry.IsNamed)
      Entry.Needed = Finder.find(*Entry.Home, Entry.Address);
    Entry.Needed.Own = Entry.Size;
    Entry.Needed.Code = std::vector<DecodedInst>();
  }
}
