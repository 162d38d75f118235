//===- Compare.cpp - Whether two trials differ ----------------------------===//

#include "Check/Compare.h"
#include "ABI/Registers.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace eze::check {

using namespace llvm;

static std::string formatHex(uint64_t Value) { return formatv("{0:x}", Value); }

uint64_t Comparison::readBefore(uint32_t Address, unsigned Size) const {
  uint64_t Value = 0;
  for (unsigned Byte = Size; Byte--;) {
    auto Patch = Input.Patches.find(Address + Byte);
    Value = Value << 8 |
            (Patch != Input.Patches.end() ? Patch->second
                                          : Chip.read(Address + Byte, 1));
  }
  return Value;
}

void Comparison::findDeadStack(const Trial &First, const Trial &Second) {
  // Assembly may use memory below sp, and a handler does.
  constexpr uint32_t Margin = 1024;
  uint32_t Stack = Chip.stackPointer();
  uint32_t Lowest = std::min(First.LowestStack, Second.LowestStack);
  uint32_t Floor = Program.DataEnd;
  if (const Variable *OwnStack = Program.findVariable(Stack))
    Floor = OwnStack->Place.Begin;
  // The 8 bytes at sp are the callee's, and so are its arguments above them.
  DeadStack = {std::max(Lowest, Floor + Margin) - Margin,
               Stack + std::max(Input.Callee->Types->ArgumentBytes, 16U) - 8};
}

/// Counts the floats from one to the other.
static bool isWithin(uint64_t A, uint64_t B, unsigned Size, uint32_t Ulps) {
  const uint64_t Sign = uint64_t{1} << (8 * Size - 1);
  const uint64_t Infinity = Size == 4 ? 0x7F800000 : uint64_t{0x7FF} << 52;
  uint64_t X = A & ~Sign, Y = B & ~Sign;
  if (X > Infinity || Y > Infinity)
    return X > Infinity && Y > Infinity;
  return Ulps != 0 &&
         ((A ^ B) & Sign ? X + Y : AbsoluteDifference(X, Y)) <= Ulps;
}

/// Each version has its own variables, strings and stack frames.
bool Comparison::isSamePlace(uint32_t A, uint32_t B) const {
  if (Program.toReference(A) == Program.toReference(B) ||
      Program.toReference(A - 1) == Program.toReference(B - 1) ||
      (isDeadStack(A) && isDeadStack(B)))
    return true;
  if (!Program.isReadOnly(A) || !Program.isReadOnly(B))
    return false;
  for (; Chip.read(A, 1) == Chip.read(B, 1); ++A, ++B)
    if (Chip.read(A, 1) == 0)
      return true;
  return false;
}

bool Comparison::isSame(const Type *Contents, unsigned Size, uint64_t A,
                        uint64_t B) const {
  if (A == B)
    return true;
  if (Contents && Contents->Kind == Type::Float && Contents->Size == Size)
    return isWithin(A, B, Size, Ulps);
  if (Size != 4)
    return false;
  if (Contents && Contents->Kind == Type::Pointer)
    return isSamePlace(A, B);
  return !Contents && Program.toReference(A) == Program.toReference(B);
}

std::optional<Difference> Comparison::compareEndings() const {
  const Trial &Second = *Sides[Candidate];
  if (Second.End == Trial::Ending::Returned)
    return std::nullopt;
  std::string What = Second.End == Trial::Ending::Faulted
                         ? "faults: " + Second.Cause
                     : Second.End == Trial::Ending::Exited ? "ends the program"
                                                           : "does not return";
  return Difference{Aspect::Ending,
                    "only one of them returns",
                    {"returns", What},
                    {0, Second.LastInstruction}};
}

std::optional<Difference> Comparison::compareSavedRegisters() const {
  constexpr RegSet Kept = CalleeSaved | regRange(28, 31) | RegSet{1} << sim::SP;
  for (unsigned Number = 0; Number != 64; ++Number) {
    auto Changes = [&](Role Who) {
      return Sides[Who]->Registers[Number].Value != Sides[Who]->AtEntry[Number];
    };
    if (!(Kept >> Number & 1))
      continue;
    for (Role Who : {Candidate, Reference}) {
      if (!Changes(Who))
        continue;
      const Trial::Written &Last = Sides[Who]->Registers[Number];
      Difference Found = {Aspect::SavedRegister,
                          sim::generalRegisterName(Number) +
                              " is not restored"};
      Found.Values[Who] = "changes it from " +
                          formatHex(Sides[Who]->AtEntry[Number]) + " to " +
                          formatHex(Last.Value);
      Found.Instructions[Who] = Last.Writer;
      Found.Culprit = Who;
      return Found;
    }
  }
  return std::nullopt;
}

std::optional<Difference> Comparison::compareSpecials() const {
  for (auto [Which, A, B] :
       zip(Controls, Sides[0]->Specials, Sides[1]->Specials))
    if (A.Value != B.Value)
      return Difference{Aspect::Special,
                        Which.Name + std::string(" differs on return"),
                        {formatHex(A.Value), formatHex(B.Value)},
                        {A.Writer, B.Writer}};
  if (!Sides[Reference]->LeavesDmaBusy && Sides[Candidate]->LeavesDmaBusy)
    return Difference{Aspect::Special,
                      "only one of them waits for DMA",
                      {"idle on return", "busy on return"},
                      {0, Sides[Candidate]->LastInstruction}};
  return std::nullopt;
}

std::optional<Difference> Comparison::compareResults() const {
  const Type *Whole = Input.Callee->Types->Result;
  std::optional<Difference> Found;
  if (!Whole)
    return Found;
  forEachScalar(*Whole, [&](const Scalar &Part) {
    // Callers rely on the extension of a narrow integer.
    Type Shown = *Part.Contents;
    if (Whole->isScalar())
      Shown.Size = std::max(Shown.Size, 4U);
    std::array<uint64_t, 2> Bits;
    for (auto [Value, Side] : zip(Bits, Sides))
      Value = Make_64(Side->Registers[1].Value, Side->Registers[0].Value) >>
                  8 * Part.Offset &
              maskTrailingOnes<uint64_t>(8 * Shown.Size);
    if (Found || isSame(&Shown, Shown.Size, Bits[0], Bits[1]))
      return;
    unsigned Number = Part.Offset / 4 + (uint32_t(Bits[0] ^ Bits[1]) == 0);
    Found = {Aspect::Result,
             "the result" + (Part.Path.empty() ? "" : "'s " + Part.Path) +
                 " differs",
             {Shown.format(Bits[0]), Shown.format(Bits[1])},
             {Sides[0]->Registers[Number].Writer,
              Sides[1]->Registers[Number].Writer}};
  });
  return Found;
}

static std::vector<uint32_t> findWritten(const Trial &First,
                                         const Trial &Second) {
  std::vector<uint32_t> Addresses;
  append_range(Addresses, make_first_range(First.Memory));
  append_range(Addresses, make_first_range(Second.Memory));
  sort(Addresses);
  Addresses.erase(unique(Addresses), Addresses.end());
  return Addresses;
}

void Comparison::ignoreUndefined(const Trial &One, const Trial &Other) {
  for (auto [Address, Last] : One.Memory)
    if (Other.Memory.lookup_or(Address, Last).Value != Last.Value)
      Undefined.insert(Address);
}

std::optional<Difference> Comparison::compareMemory() const {
  auto ReadAfter = [&](const Trial &Side, uint32_t Address, unsigned Size) {
    uint64_t Value = 0;
    for (unsigned Byte = Size; Byte--;) {
      auto Last = Side.Memory.find(Address + Byte);
      Value = Value << 8 |
              (Last != Side.Memory.end() ? Last->second.Value
                                         : readBefore(Address + Byte, 1));
    }
    return Value;
  };
  for (uint32_t Address : findWritten(*Sides[0], *Sides[1])) {
    if (isDeadStack(Address) || Undefined.contains(Address) ||
        ReadAfter(*Sides[0], Address, 1) == ReadAfter(*Sides[1], Address, 1))
      continue;
    Cell Place = Input.findCell(Address, Program);
    if (Place.IsPadding)
      continue;
    if (!Place.Contents)
      Place = Input.findCell(Address & ~3U, Program);
    const Type Word = {Type::Pointer, 4};
    const Type &Shown = Place.Contents ? *Place.Contents : Word;
    uint64_t A = ReadAfter(*Sides[0], Place.Address, Shown.Size),
             B = ReadAfter(*Sides[1], Place.Address, Shown.Size);
    if (A != B && isSame(Place.Contents, Shown.Size, A, B))
      continue;
    Difference Found = {Aspect::Memory,
                        (Place.Contents ? "" : "the word at ") + Place.Name +
                            " differs",
                        {Shown.format(A), Shown.format(B)}};
    for (Role Who : {Reference, Candidate}) {
      const Trial &Side = *Sides[Who];
      Found.Instructions[Who] = Side.Memory.lookup(Address).Writer;
      for (const Trial::Access &Next : Side.Accesses)
        if (Next.Kind != Trial::Access::Load && !isLocal(Address) &&
            Address - Next.Address < Next.Size)
          Found.Instructions[Who] = Next.Instruction;
      if (!Side.Memory.contains(Address))
        Found.Values[Who] += ", never written";
    }
    return Found;
  }
  return std::nullopt;
}

std::string Comparison::describe(const Trial::Access &A) const {
  Cell Place = Input.findCell(A.Address, Program);
  std::string Name = isDeadStack(A.Address) ? "the stack"
                     : Place.IsPadding      ? formatHex(A.Address)
                                            : Place.Name;
  if (A.Kind == Trial::Access::TestSet)
    return "testset of " + Name;
  bool IsLoad = A.Kind == Trial::Access::Load;
  return formatv("{0}-byte {1} of {2:x} {3} {4}", unsigned(A.Size),
                 IsLoad ? "load" : "store", A.Value, IsLoad ? "from" : "to",
                 Name);
}

bool Comparison::isSame(const Trial::Access &A, const Trial::Access &B) const {
  if (A.Kind != B.Kind || A.Size != B.Size)
    return false;
  return A.Kind != Trial::Access::Store || A.Value == B.Value ||
         Undefined.contains(A.Address) ||
         isSame(Input.findCell(A.Address, Program).Contents, A.Size, A.Value,
                B.Value);
}

Comparison::Accesses
Comparison::findOrdered(const Trial &From,
                        const DenseSet<uint32_t> &Volatile) const {
  bool SkipsPolls = Sides[0]->IsAsynchronous || Sides[1]->IsAsynchronous;
  Accesses Ordered;
  for (const Trial::Access &Next : From.Accesses) {
    if (isLocal(Next.Address) &&
        none_of(seq<uint32_t>(Next.Address, Next.Address + Next.Size),
                [&](uint32_t Byte) { return Volatile.contains(Byte); }))
      continue;
    // A load that has been made since the last store is another lap.
    auto Repeats = [&] {
      for (const Trial::Access &Earlier : reverse(Ordered)) {
        if (Earlier.Kind == Trial::Access::Store)
          break;
        if (Earlier.Address == Next.Address && Earlier.Size == Next.Size &&
            Earlier.Kind == Next.Kind)
          return true;
      }
      return false;
    };
    if (!SkipsPolls || !Repeats())
      Ordered.push_back(Next);
  }
  return Ordered;
}

std::optional<Difference> Comparison::compareAccesses() const {
  DenseSet<uint32_t> Volatile;
  bool HasVolatileView = any_of(Input.Views, [](const View &V) {
    return V.Element && V.Element->IsVolatile;
  });
  for (const Trial *Side : Sides)
    for (const Trial::Access &Next : Side->Accesses) {
      if (!isLocal(Next.Address) || isDeadStack(Next.Address))
        continue;
      // An object has no list of its volatile accesses.
      const View *Home =
          HasVolatileView ? Input.findView(Next.Address) : nullptr;
      if (Program.VolatileAccesses.contains(Next.Instruction) ||
          (Home && Home->Element && Home->Element->IsVolatile &&
           (Input.IsGenerated ||
            Next.Address - Home->Address < Home->Element->Size)))
        Volatile.insert_range(
            seq<uint32_t>(Next.Address, Next.Address + Next.Size));
    }
  const Accesses Lists[] = {findOrdered(*Sides[0], Volatile),
                            findOrdered(*Sides[1], Volatile)};
  auto [A, B] =
      std::mismatch(Lists[0].begin(), Lists[0].end(), Lists[1].begin(),
                    Lists[1].end(), [&](const auto &X, const auto &Y) {
                      return X.Address == Y.Address && isSame(X, Y);
                    });
  if (A == Lists[0].end() && B == Lists[1].end())
    return std::nullopt;
  size_t Index = A - Lists[0].begin();
  Difference Found = {
      Aspect::Access,
      formatv("volatile or remote access {0} differs", Index + 1)};
  for (Role Who : {Reference, Candidate}) {
    bool Exists = Index < Lists[Who].size();
    Found.Values[Who] = Exists ? describe(Lists[Who][Index]) : "none";
    Found.Instructions[Who] = Exists ? Lists[Who][Index].Instruction : 0;
  }
  return Found;
}

/// Frames differ, so the candidate may have other accesses between these.
std::optional<Difference> Comparison::compareVolatileLocals() const {
  auto Next = Sides[Candidate]->Accesses.begin();
  const auto End = Sides[Candidate]->Accesses.end();
  for (const Trial::Access &Wanted : Sides[Reference]->Accesses) {
    if (!isDeadStack(Wanted.Address) ||
        !Program.VolatileAccesses.contains(Wanted.Instruction))
      continue;
    Next = std::find_if(Next, End, [&](const Trial::Access &Made) {
      return isDeadStack(Made.Address) && Made.Kind == Wanted.Kind &&
             Made.Size == Wanted.Size &&
             (Made.Value == Wanted.Value ||
              isSamePlace(Wanted.Value, Made.Value));
    });
    if (Next == End)
      return Difference{Aspect::Access,
                        "an access to a volatile local variable is missing",
                        {describe(Wanted), "none"},
                        {Wanted.Instruction, 0}};
    ++Next;
  }
  return std::nullopt;
}

std::optional<Difference> Comparison::compareOutput() const {
  if (Sides[0]->Output == Sides[1]->Output)
    return std::nullopt;
  Difference Found = {Aspect::Output, "what they print differs"};
  for (auto [Value, Side] : zip(Found.Values, Sides)) {
    raw_string_ostream OS(Value);
    (OS << '"').write_escaped(StringRef(Side->Output).take_front(200)) << '"';
  }
  return Found;
}

std::optional<Difference> Comparison::compare(const Trial &First,
                                              const Trial &Second) {
  Sides = {&First, &Second};
  findDeadStack(First, Second);
  for (auto Step :
       {&Comparison::compareEndings, &Comparison::compareSavedRegisters,
        &Comparison::compareSpecials, &Comparison::compareResults,
        &Comparison::compareMemory, &Comparison::compareAccesses,
        &Comparison::compareVolatileLocals, &Comparison::compareOutput})
    if (std::optional<Difference> Found = (this->*Step)())
      return Found;
  return std::nullopt;
}

} // namespace eze::check
