//===- AddressChecker.cpp - The simulator's half of ASan ------------------===//

#include "Debug/AddressChecker.h"
#include "Debug/Backtrace.h"
#include "Device/Error.h"

using namespace eze::debug;
using namespace eze::sanitizer;

AddressChecker::AddressChecker(Machine &M, Symbolizer &Names)
    : M(M), Names(Names), Hooks(M.region().size()) {}

void AddressChecker::noteLoaded(const Core &C) {
  const Symbol *Found = C.program()->findSymbol(Hook);
  Hooks[M.region().indexOf(C.id())] = Found ? Found->Address : 0;
  Objects.erase(Objects.lower_bound(globalAddress(C.id(), 0)),
                Objects.lower_bound(globalAddress(C.id(), MaxLocalMemory)));
}

std::string AddressChecker::describe(const Site &Where) const {
  for (uint32_t Address : Where.Addresses)
    if (Names.line(Where.Program, Address))
      return Names.describe(Where.Program, Address).front();
  return Names.describe(Where.Program, Where.Addresses[0]).front();
}

std::string AddressChecker::describe(const Object &Victim) const {
  if (Victim.Kind == Global) {
    std::string Name = describeData(Victim.Birth.Program, Victim.Address);
    return format("the global %s of %u bytes", Name.c_str(), Victim.Size);
  }
  std::string Text = format(Victim.Kind == sanitizer::Local
                                ? "a stack object of %u bytes, declared at %s"
                                : "a heap block of %u bytes, allocated at %s",
                            Victim.Size, describe(Victim.Birth).c_str());
  return Victim.Kind == Freed ? Text + " and freed at " + describe(Victim.Death)
                              : Text;
}

void AddressChecker::note(const Core &C, Event What, uint32_t Address,
                          uint32_t Size) {
  // The hook has returned, so its call ends just before here.
  Site Here = Site::of(C, C.pc() - 2);
  auto Known = Objects.upper_bound(Address);
  bool IsKnown = Known != Objects.end() && Known->second.Address == Address;
  if (What == Freed) {
    if (!IsKnown || Known->second.Kind < Allocated)
      throw Fault{
          format("free of address 0x%08x, which malloc did not give", Address)};
    if (Known->second.Kind == Freed)
      throw Fault{"double free of " + describe(Known->second)};
    Known->second.Kind = Freed;
    Known->second.Death = Here;
  } else if (What == EndOfLocal || What == Recycled) {
    if (IsKnown)
      Objects.erase(Known);
  } else {
    Objects[Address + Size + RightRedZone] = {What, Address, Size, Here, {}};
  }
}

void AddressChecker::executed(const Core &C, const Instruction &I) {
  const std::array<uint32_t, 64> &R = C.registers();
  // A longjmp, or the end of a variable-length array, leaves objects unsaid.
  if (I.written() >> SP & 1 && !I.isStore())
    for (auto Above = Objects.upper_bound(globalAddress(C.id(), R[SP]) + 8);
         Above != Objects.begin() &&
         std::prev(Above)->second.Kind == sanitizer::Local &&
         coreOf(std::prev(Above)->first) ==
             coreOf(globalAddress(C.id(), R[SP]));)
      Objects.erase(std::prev(Above));
  if (I.Address == Hooks[M.region().indexOf(C.id())] && I.Address &&
      R[0] <= Recycled)
    note(C, Event(R[0]), globalAddress(C.id(), R[1]), R[2]);
}

void AddressChecker::check(uint32_t Address, unsigned Size, bool Writes) {
  auto Next = Objects.upper_bound(Address);
  if (Next == Objects.end())
    return;
  const Object &Victim = Next->second;
  int64_t Offset = int64_t{Address} - Victim.Address;
  if (Offset + Size <= -int64_t{Victim.Kind == Global ? 0 : LeftRedZone})
    return;
  const char *Access = Writes ? "store" : "load";
  if (Victim.Kind == Freed)
    throw Fault{format("use after free: %u-byte %s in %s", Size, Access,
                       describe(Victim).c_str())};
  // String routines read whole words, of which they use only a part.
  if (Offset >= 0 && Offset + (Writes ? Size : 1) <= Victim.Size)
    return;
  throw Fault{format("overrun: %u-byte %s at offset %d of %s", Size, Access,
                     int(Offset), describe(Victim).c_str())};
}

void AddressChecker::accessed(const Core &C, const Instruction &I,
                              uint32_t Address, uint64_t) {
  check(globalAddress(C.id(), Address), I.accessSize(), !I.isLoad());
}

void AddressChecker::moving(const Core &, const DmaMove &Move) {
  check(Move.Source, Move.Size, /*Writes=*/false);
  check(Move.Destination, Move.Size, /*Writes=*/true);
}
