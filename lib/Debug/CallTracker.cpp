//===- CallTracker.cpp - Calls as the source has them ---------------------===//

#include "Debug/CallTracker.h"
#include "Sim/Machine.h"
#include <utility>

using namespace eze::debug;

CallTracker::CallTracker(const Machine &Watched, const Executable &Program)
    : Watched(Watched), Program(Program), ByCore(Watched.region().size()) {
  // A local label with no size may be just the top of a loop.
  for (const Symbol &Label : Program.symbols())
    if ((Label.Size != 0 || Label.IsGlobal) &&
        Program.findFunction(Label.Address) == &Label)
      Entries.insert(Label.Address);
}

unsigned CallTracker::indexOf(const Core &C) const {
  return Watched.region().indexOf(C.id());
}

/// Whether \p I only passes on the jump or the call that has led to it.
bool CallTracker::isRelay(const Calls &Own, const Instruction &I) const {
  if (!Own.HasJumped || !I.canRelay() || Entries.count(I.Address))
    return false;
  return Own.OriginCalls ||
         Program.findFunction(I.Address) != Program.findFunction(Own.Origin);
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
  if (!isRelay(Own, I)) {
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
  } else if (!Returns && Entries.count(C.pc())) {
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
