//===- Reduce.cpp - A small input that shows a difference -----------------===//

#include "Check/Judge.h"
#include "llvm/ADT/Sequence.h"

namespace eze::check {

using namespace llvm;

/// The cycles that reduction may spend, and the most tries.
static constexpr uint64_t ReductionEffort = 8'000'000, MostTries = 1500;
static constexpr size_t MostCells = 24;

std::vector<Cell> Judge::findCellsRead(const Call &Input,
                                       const Trial &Run) const {
  Comparison Memory(Program, Chip, Input, Ulps);
  Memory.findDeadStack(Run, Run);
  std::vector<Cell> Cells;
  DenseSet<uint32_t> Seen;
  for (const Trial::Access &Next : Run.Accesses)
    for (uint32_t At = Next.Address; At != Next.Address + Next.Size; ++At) {
      if (Cells.size() > MostCells)
        return Cells;
      if (!Seen.insert(At).second || Next.Kind == Trial::Access::Store ||
          Memory.isDeadStack(At) || Program.isPrivate(At) ||
          Program.isReadOnly(At))
        continue;
      Cell Place = Input.findCell(At, Program);
      if (Place.IsPadding)
        continue;
      Place.Size = Place.Contents ? Place.Contents->Size : Next.Size;
      Seen.insert_range(
          seq<uint32_t>(Place.Address, Place.Address + Place.Size));
      Cells.push_back(std::move(Place));
    }
  return Cells;
}

/// Simpler values than Bits, the simplest first.
static SmallVector<uint64_t> simplify(const Type &Kind, uint64_t Bits) {
  SmallVector<uint64_t> Values;
  if (Kind.Kind == Type::Pointer || !Kind.Enumerators.empty())
    return Values;
  if (Kind.Kind == Type::Float) {
    for (double Round : {0.0, 1.0, -1.0, 2.0, 3.0, 0.5, 0.1})
      Values.push_back(Kind.Size == 4 ? bit_cast<uint32_t>(float(Round))
                                      : bit_cast<uint64_t>(Round));
  } else {
    unsigned Width = 8 * Kind.Size;
    bool IsNegative = Kind.Kind == Type::Signed && Bits >> (Width - 1);
    uint64_t Size = IsNegative ? -uint64_t(SignExtend64(Bits, Width)) : Bits;
    for (uint64_t Smaller :
         {uint64_t{0}, uint64_t{1}, uint64_t{2}, Size >> 8, Size / 2,
          bit_floor(Size), Size - Size / 4, Size - 1})
      if (Smaller < Size)
        Values.push_back((IsNegative ? -Smaller : Smaller) &
                         maskTrailingOnes<uint64_t>(Width));
  }
  Values.erase(find(Values, Bits), Values.end());
  return Values;
}

void Judge::reduce(Call &Input, Verdict &Failed, uint64_t Limit) {
  uint64_t Spent = 0;
  unsigned Tries = 0;
  bool Progress = true;
  auto Accepts = [&](const Call &Smaller) {
    if (Spent > ReductionEffort || ++Tries > MostTries)
      return false;
    Verdict Next = judge(Smaller, Limit);
    Spent += Next.Effort;
    if (!Next.Found || Next.Found->Kind != Failed.Found->Kind ||
        Next.Found->Culprit != Failed.Found->Culprit)
      return false;
    Input = Smaller;
    Failed = std::move(Next);
    return Progress = true;
  };
  if (Call Usual = Input; std::exchange(Usual.TimerEvents, 0))
    Accepts(Usual);
  if (Call Usual = Input; std::exchange(Usual.DisablesInterrupts, false))
    Accepts(Usual);

  for (Progress = true; std::exchange(Progress, false);) {
    for (const Parameter &P : Input.Callee->Types->Parameters)
      forEachScalar(*P.Contents, [&](const Scalar &Part) {
        auto Try = [&](uint64_t Bits) {
          Call Smaller = Input;
          Smaller.setArgument(P, Part, Bits);
          return Accepts(Smaller);
        };
        const Type &Kind = *Part.Contents;
        while (any_of(simplify(Kind, Input.getArgument(P.Offset + Part.Offset,
                                                       Kind.Size)),
                      Try))
          ;
      });
    for (const Cell &Place : findCellsRead(Input, Failed.Trials[Reference])) {
      if (!Place.Contents)
        continue;
      auto Try = [&](uint64_t Bits) {
        Call Smaller = Input;
        for (uint32_t Byte = 0; Byte != Place.Size; ++Byte)
          Smaller.Patches[Place.Address + Byte] = Bits >> 8 * Byte;
        return Accepts(Smaller);
      };
      Comparison Memory(Program, Chip, Input, Ulps);
      while (any_of(simplify(*Place.Contents,
                             Memory.readBefore(Place.Address, Place.Size)),
                    Try))
        ;
    }
  }
}

std::vector<NamedValue> Judge::describe(const Call &Input,
                                        const Verdict &Failed) const {
  std::vector<NamedValue> Values;
  for (const Parameter &P : Input.Callee->Types->Parameters)
    forEachScalar(*P.Contents, [&](const Scalar &Part) {
      Values.push_back({P.Name + Part.Path,
                        Part.Contents->format(Input.getArgument(
                            P.Offset + Part.Offset, Part.Contents->Size))});
    });
  Comparison Memory(Program, Chip, Input, Ulps);
  std::vector<Cell> Cells = findCellsRead(Input, Failed.Trials[Reference]);
  for (const Cell &Place : ArrayRef(Cells).take_front(MostCells)) {
    Type Shown =
        Place.Contents ? *Place.Contents : Type{Type::Pointer, Place.Size};
    Values.push_back(
        {Place.Contents ? Place.Name : "[" + Place.Name + "]",
         Shown.format(Memory.readBefore(Place.Address, Place.Size))});
  }
  if (Cells.size() > MostCells)
    Values.push_back({"other memory", "..."});
  if (Input.DisablesInterrupts)
    Values.push_back({"interrupts", "disabled"});
  if (Input.TimerEvents != 0)
    Values.push_back({"CONFIG's timer events",
                      Type{Type::Pointer, 4}.format(Input.TimerEvents)});
  return Values;
}

} // namespace eze::check
