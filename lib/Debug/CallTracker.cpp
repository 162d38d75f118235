//===- CallTracker.cpp - Calls as the source has them ---------------------===//

#include "Debug/CallTracker.h"
#include "Sim/Machine.h"
#include <utility>

using namespace eze::debug;

CallTracker::CallTracker(const Machine &Watched)
    : Watched(Watched), ByCore(Watched.region().size()) {}

bool CallTracker::isEntry(const Core &C, uint32_t Address) {
  auto [Own, IsNew] = Entries.try_emplace(C.program());
  // A local label with no size may be just the top of a loop.
  if (IsNew && C.program())
    for (const Symbol &Label : C.program()->symbols())
      if ((Label.Size != 0 || Label.IsGlobal) &&
          C.program()->findFunction(Label.Address) == &Label)
        Own->second.insert(Label.Address);
  return Own->second.count(Address);
}

unsigned CallTracker::indexOf(const Core &C) const {
  return Watched.region().indexOf(C.id());
}

/// Whether \p I only passes on the jump or the call that has led to it.
bool CallTracker::isRelay(const Core &C, const Instruction &I) {
  const Calls &Own = ByCore[indexOf(C)];
  if (!Own.HasJumped || !I.canRelay() || !C.program() || isEntry(C, I.Address))
    return false;
  return Own.OriginCalls || C.program()->findFunction(I.Address) !=
                                C.program()->findFunction(Own.Origin);
}

void CallTracker::open(const Core &C, Call::Kind How, uint32_t From,
                       uint32_t Callee) {
  Calls &Own = ByCore[indexOf(C)];
  Own.Open.push_back({How, From, Callee, C.counts()});
  ++Own.Depths[Callee];
}

void CallTracker::closeDownTo(const Core &C, size_t Depth) {
  Calls &Own = ByCore[indexOf(C)];
  for (; Own.Open.size() > Depth; Own.Open.pop_back())
    returned(C, Own.Open.back(), --Own.Depths[Own.Open.back().Callee] != 0);
}

void CallTracker::closeReturned(const Core &C) {
  Calls &Own = ByCore[indexOf(C)];
  size_t Depth = Own.Open.size();
  while (Own.Returns != 0)
    Own.Returns -= Own.Open[--Depth].How != Call::Tail;
  closeDownTo(C, Depth);
}

/// Jumps back to a function that has not returned are a loop, and do not nest.
void CallTracker::tailCall(const Core &C, uint32_t From) {
  const std::vector<Call> &Open = ByCore[indexOf(C)].Open;
  for (size_t Depth = Open.size(); Depth > 0; --Depth) {
    if (Open[Depth - 1].Callee == C.pc())
      return closeDownTo(C, Depth);
    if (Open[Depth - 1].How != Call::Tail)
      return open(C, Call::Tail, From, C.pc());
  }
}

void CallTracker::executed(const Core &C, const Instruction &I) {
  Calls &Own = ByCore[indexOf(C)];
  if (!isRelay(C, I)) {
    Own.Origin = I.Address;
    Own.OriginCalls = I.isCall();
  }
  bool Returns = Own.Returns != 0;
  Own.HasJumped = C.pc() != I.next() && !Returns;
  if (Returns)
    closeReturned(C);

  if (I.isCall()) {
    open(C, Call::Plain, I.Address, C.pc());
  } else if (!Returns && Own.OriginCalls) {
    --Own.Depths[std::exchange(Own.Open.back().Callee, C.pc())];
    ++Own.Depths[C.pc()];
  } else if (!Returns && isEntry(C, C.pc())) {
    tailCall(C, Own.Origin);
  }
}

void CallTracker::entered(const Core &C, const Frame &F) {
  if (!F.IsInterrupt)
    return;
  closeReturned(C);
  open(C, Call::Interrupt, F.From, F.Callee);
  ByCore[indexOf(C)].HasJumped = false;
}

void CallTracker::left(const Core &C, const Frame &) {
  ++ByCore[indexOf(C)].Returns;
}

void CallTracker::finish() {
  for (const Core &C : Watched.cores())
    closeDownTo(C, 0);
}
