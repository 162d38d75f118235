//===- CallStack.cpp - The calls that a core is inside --------------------===//

#include "Sim/Core/CallStack.h"
#include <algorithm>

using namespace eze::sim;

/// Only calls that never return get this deep.
static constexpr size_t MaxDepth = 1 << 17;
/// A shared epilogue may return for its caller, and so skip a frame or two.
static constexpr size_t MaxSkipped = 3;

void CallStack::truncate(size_t Depth) {
  for (; Frames.size() > Depth; Frames.pop_back())
    if (Notify)
      Notify(Frames.back(), false);
}

/// After a longjmp, the stack has shrunk past calls that did not return.
void CallStack::dropAbandoned(uint32_t StackPointer) {
  while (!Frames.empty() && Frames.back().StackPointer < StackPointer &&
         !Frames.back().IsInterrupt)
    truncate(Frames.size() - 1);
}

void CallStack::enter(const Frame &New) {
  dropAbandoned(New.StackPointer);
  if (Frames.size() == MaxDepth)
    truncate(MaxDepth - 1);
  Frames.push_back(New);
  if (Notify)
    Notify(New, true);
}

void CallStack::call(uint32_t From, uint32_t Callee, uint32_t ReturnAddress,
                     uint32_t StackPointer) {
  enter({From, Callee, ReturnAddress, StackPointer, /*IsInterrupt=*/false});
}

void CallStack::jump(uint32_t Target, uint32_t StackPointer) {
  size_t Depth = Frames.size();
  dropAbandoned(StackPointer);
  size_t Reach = std::min(Frames.size(), MaxSkipped + 1);
  for (size_t Back = 1; Back <= Reach; ++Back)
    if (Frames[Frames.size() - Back].ReturnAddress == Target)
      return truncate(Frames.size() - Back);
  // A longjmp also abandons the call that setjmp's caller had made.
  if (Frames.size() != Depth)
    dropAbandoned(StackPointer + 1);
}

void CallStack::returnFromInterrupt() {
  auto Entry = std::find_if(Frames.rbegin(), Frames.rend(),
                            [](const Frame &F) { return F.IsInterrupt; });
  if (Entry != Frames.rend())
    truncate(Frames.rend() - Entry - 1);
}
