//===- Mesh.cpp - The network between cores and DRAM ----------------------===//

#include "Sim/Mesh/Mesh.h"
#include "Device/Error.h"
#include "Sim/Machine.h"
#include <algorithm>
#include <utility>

using namespace eze::sim;

/// How long a write can wait in the network's buffers before its sender must.
static constexpr unsigned Buffering = 8;

/// The DRAM spans many core ids, but is one node.
static CoreId nodeOf(uint32_t Address) {
  return coreOf(isInDram(Address) ? DramBase : Address);
}

Mesh::Mesh(Machine &Owner)
    : Owner(&Owner), Monitors(Owner), Traffic(Owner.region()),
      Ports(Owner.region().size()) {}

Mesh::Port &Mesh::portOf(CoreId Id) {
  return Ports[Owner->region().indexOf(Id)];
}

unsigned Mesh::jitter() {
  if (!Owner->isSeeded())
    return 0;
  // Mostly short, but now and then long enough for others to get far ahead.
  static constexpr unsigned Longest[] = {4, 4, 16, 16, 16, 64, 256, 1024};
  return Owner->random(Longest[Owner->random(std::size(Longest))]);
}

void Mesh::checkMapped(const Core &From, uint32_t Address, unsigned Size,
                       const char *Access) const {
  uint32_t Global = globalAddress(From.id(), Address);
  if (Owner->find(Global, Size))
    return;
  uint32_t Offset = offsetOf(Global);
  if (!Owner->region().contains(coreOf(Global)) ||
      !Core::isRegister(Offset & ~3U))
    throw Fault{
        format("%u-byte %s unmapped address 0x%08x", Size, Access, Address)};
  // A slave DMA channel takes elements of any size.
  bool IsDmaInput = Offset == reg::Dma0 + 20 || Offset == reg::Dma1 + 20;
  if (Size != 4 && !IsDmaInput)
    throw Fault{
        format("%u-byte %s address 0x%08x, a register, which takes only "
               "words",
               Size, Access, Address)};
}

uint64_t Mesh::read(Core &From, uint32_t Address, unsigned Size) {
  checkMapped(From, Address, Size, "load from");
  Address = globalAddress(From.id(), Address);
  // The chip lets a read overtake a write. Only a seed makes it do so here, and
  // never in the DRAM, where programs keep ordinary variables and even stacks.
  // All that is ever posted to the core itself is answers to its DMA.
  if ((!Owner->isSeeded() || isInDram(Address)) && coreOf(Address) != From.id())
    flush(From, Address);
  if (isInDram(Address))
    return loadBytes(Owner->find(Address, Size), Size);

  Core &Target = Owner->core(coreOf(Address));
  uint32_t Offset = offsetOf(Address);
  if (&Target != &From) {
    Target.attend();
    Monitors.noteTransfer(Target.id(), From.id());
    Owner->flushLine(Target);
    if (!Target.permits(protect::MeshReads, protect::MeshReads))
      return 0;
    if (Owner->isTimed())
      Target.pipeline().yieldBank(Offset, Target.cycle());
  }
  return Target.isMemory(Offset, Size)
             ? loadBytes(Target.memory() + Offset, Size)
             : Target.readRegister(Offset);
}

uint32_t Mesh::testAndSet(Core &From, uint32_t Address, uint32_t Value) {
  if (isLocal(Address) || isInDram(Address) || !Owner->find(Address, 4))
    throw Fault{format("testset on address 0x%08x, which is not the global "
                       "address of a core's memory",
                       Address)};
  // It is a write too, and so follows earlier writes to the same core.
  flush(From, Address);
  auto Old = static_cast<uint32_t>(read(From, Address, 4));
  if (Old == 0) {
    Owner->flushLine(From);
    apply(From, {Address, 4, Value, config::Normal});
  }
  return Old;
}

/// docs/isa.md has the erratum. How close is too close is a guess.
void Mesh::checkRepeatedStore(Core &From, const MeshWrite &Write,
                              uint64_t Cycle) {
  constexpr uint64_t Close = 32;
  Port &Out = portOf(From.id());
  uint32_t Previous =
      std::exchange(Out.LastDoubleword, Write.Size == 8 ? Write.Address : 0);
  if (Cycle - std::exchange(Out.LastDramWrite, Cycle) <= Close &&
      Previous == Out.LastDoubleword && Previous)
    Owner->warn(From,
                format("repeated doubleword stores to 0x%08x; a Parallella "
                       "may put the later ones at the next addresses",
                       Previous));
}

uint64_t Mesh::write(Core &From, MeshWrite Write, uint64_t Cycle) {
  if (isLocal(Write.Address)) {
    checkMapped(From, Write.Address, Write.Size, "store to");
    apply(From, {globalAddress(From.id(), Write.Address), Write.Size,
                 Write.Value, config::Normal});
    return Cycle;
  }
  uint32_t Ban =
      isInDram(Write.Address) ? protect::OffChipWrites : protect::OnChipWrites;
  if (!From.permits(Ban, Ban >> 1))
    return Cycle;
  Owner->flushLine(From);
  if (isInDram(Write.Address))
    checkRepeatedStore(From, Write, Cycle);
  if (Write.Mode != config::Multicast)
    return send(From, Write, Cycle);

  if (colOf(From.id()) != Owner->region().Col)
    Owner->warn(From, "a multicast from outside the chip's first column is "
                      "reported to freeze the E16G301");
  CoreId Audience = coreOf(Write.Address);
  for (const Core &Listener : Owner->cores()) {
    if (&Listener == &From ||
        bits(Listener.special(reg::Multicast), 11, 0) != Audience)
      continue;
    Write.Address = globalAddress(Listener.id(), offsetOf(Write.Address));
    send(From, Write, Cycle);
  }
  return Cycle;
}

uint64_t Mesh::send(Core &From, const MeshWrite &Write, uint64_t Cycle) {
  checkMapped(From, Write.Address, Write.Size, "store to");
  CoreId Node = nodeOf(Write.Address);
  if (Node == From.id() || (!Owner->isTimed() && !Owner->isSeeded())) {
    apply(From, Write);
    return Cycle;
  }

  uint64_t Arrival = Cycle, Accepted = Cycle;
  if (Owner->isTimed()) {
    uint64_t Start =
        Traffic.reserveWrite(From.id(), Write.Address, Write.Size, Cycle);
    Accepted = std::max(Cycle + Buffering, Start) - Buffering;
    Arrival = Start + Links::writeLatency(From.id(), Write.Address);
  }
  post(From, Write, Arrival + jitter());
  return Accepted;
}

void Mesh::reply(Core &To, MeshWrite Write, uint64_t Arrival) {
  checkMapped(To, Write.Address, Write.Size, "store to");
  Write.Address = globalAddress(To.id(), Write.Address);
  if (Owner->isSeeded() || Owner->isTimed())
    return post(To, Write, Arrival + jitter());
  apply(To, Write);
}

void Mesh::post(Core &From, const MeshWrite &Write, uint64_t Arrival) {
  Port &Out = portOf(From.id());
  auto Previous = std::find_if(
      Out.Outgoing.rbegin(), Out.Outgoing.rend(), [&](const Posted &Other) {
        return nodeOf(Other.Address) == nodeOf(Write.Address);
      });
  if (Previous != Out.Outgoing.rend())
    Arrival = std::max(Arrival, Previous->Arrival);
  Out.Outgoing.push_back({Write, Arrival});
  if (!std::exchange(Out.IsListed, true))
    Senders.push_back(&From);
}

uint64_t Mesh::nextArrival() const {
  uint64_t Next = Never;
  for (const Core *From : Senders)
    for (const Posted &Write :
         Ports[Owner->region().indexOf(From->id())].Outgoing)
      Next = std::min(Next, Write.Arrival);
  return Next;
}

void Mesh::applyToCore(Core &From, Core &To, const MeshWrite &Write) {
  uint32_t Offset = offsetOf(Write.Address);
  To.attend();
  Monitors.noteTransfer(From.id(), To.id());
  bool IsMemory = To.isMemory(Offset, Write.Size);
  if (&To != &From && !To.permits(IsMemory ? protect::MeshMemoryWrites
                                           : protect::MeshRegisterWrites,
                                  protect::MeshRegisterWrites))
    return;
  if (!IsMemory) {
    To.writeRegister(Offset, Write.Value);
  } else if (To.permitsPageWrite(Offset)) {
    To.writeMemory(Offset, &Write.Value, Write.Size);
    if (Owner->isTimed() && &To != &From)
      To.pipeline().yieldBank(Offset, std::max(Owner->now(), To.cycle()));
  }
  if (Write.Mode == config::Message)
    To.raise(irq::Message);
}

void Mesh::apply(Core &From, const MeshWrite &Write) {
  uint8_t *Bytes = Owner->find(Write.Address, Write.Size);
  bool Changes = Bytes ? std::memcmp(Bytes, &Write.Value, Write.Size) != 0
                       : coreOf(Write.Address) != From.id();
  if (Changes)
    Owner->noteChange();
  if (Bytes && isInDram(Write.Address))
    Owner->writeMemory(Write.Address, &Write.Value, Write.Size);
  else
    applyToCore(From, Owner->core(coreOf(Write.Address)), Write);
  Owner->notify(&Observer::wrote, From, Write.Address, Write.Size);
}

template <typename Predicate> void Mesh::complete(Core &From, Predicate IsDue) {
  std::vector<Posted> &Outgoing = portOf(From.id()).Outgoing;
  size_t Kept = 0;
  for (const Posted &Write : Outgoing) {
    if (IsDue(Write))
      apply(From, Write);
    else
      Outgoing[Kept++] = Write;
  }
  Outgoing.resize(Kept);
}

void Mesh::flush(Core &From, uint32_t Address) {
  complete(From, [Node = nodeOf(Address)](const Posted &Write) {
    return nodeOf(Write.Address) == Node;
  });
}

void Mesh::deliver(uint64_t Cycle) {
  size_t Kept = 0;
  for (Core *From : Senders) {
    complete(*From,
             [&](const Posted &Write) { return Write.Arrival <= Cycle; });
    Port &Out = portOf(From->id());
    Out.IsListed = !Out.Outgoing.empty();
    if (Out.IsListed)
      Senders[Kept++] = From;
  }
  Senders.resize(Kept);
}

void Mesh::forget(CoreId Id) {
  portOf(Id).Outgoing.clear();
  for (Core *From : Senders) {
    std::vector<Posted> &Outgoing = portOf(From->id()).Outgoing;
    Outgoing.erase(std::remove_if(Outgoing.begin(), Outgoing.end(),
                                  [&](const Posted &Write) {
                                    return nodeOf(Write.Address) == Id;
                                  }),
                   Outgoing.end());
  }
}

/// The cores that the wires join to \p From, where MESHCONFIG has not cut them.
std::vector<Core *> Mesh::wiredTo(Core &From) const {
  // West, east, north and south, as in bits 12 to 15.
  static constexpr int Steps[] = {-1, 1, -64, 64};
  auto IsCut = [](const Core &End, unsigned Direction) {
    return End.special(reg::MeshConfig) >> (12 + Direction) & 1;
  };
  const Region &All = Owner->region();
  std::vector<Core *> Found{&From};
  std::vector<bool> Seen(All.size());
  Seen[All.indexOf(From.id())] = true;
  for (size_t Next = 0; Next < Found.size(); ++Next) {
    for (unsigned Direction = 0; Direction < std::size(Steps); ++Direction) {
      CoreId Id = Found[Next]->id() + Steps[Direction];
      if (!All.contains(Id) || Seen[All.indexOf(Id)] ||
          IsCut(*Found[Next], Direction) ||
          IsCut(Owner->core(Id), Direction ^ 1))
        continue;
      Seen[All.indexOf(Id)] = true;
      Found.push_back(&Owner->core(Id));
    }
  }
  return Found;
}

/// On the chip, all cores take the interrupt and clear their flag within a few
/// cycles. Here one may be back at its next wand before another has had a turn,
/// so a flag alone does not count.
bool Mesh::completesWand(const Core &From, const std::vector<Core *> &Wired) {
  portOf(From.id()).IsAtWand = true;
  for (const Core *C : Wired)
    if (!portOf(C->id()).IsAtWand || !(C->status() & status::Wand))
      return false;
  for (const Core *C : Wired)
    portOf(C->id()).IsAtWand = false;
  return true;
}

void Mesh::broadcast(Core &From, Opcode Op) {
  Owner->flushLine(From);
  Owner->noteChange();
  std::vector<Core *> Wired = wiredTo(From);
  if (Op == Opcode::Wand && !completesWand(From, Wired))
    return;
  for (Core *C : Wired) {
    if (Op == Opcode::MBkpt)
      C->halt();
    else
      C->raise(Op == Opcode::Wand ? irq::Wand : irq::Sync);
  }
}
