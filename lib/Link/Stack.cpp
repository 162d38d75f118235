//===- Stack.cpp - Room for the stack -------------------------------------===//
//
// Where recursion or a call through a pointer makes the worst case unknown, the
// heap leaves the stack a fixed amount instead.
//
//===----------------------------------------------------------------------===//

#include "Link/Stack.h"
#include "Image/StackDepth.h"
#include "Link/Diagnostics.h"
#include "Link/Output.h"

using namespace llvm;

namespace eze::ld {

static uint32_t getFallbackSize(const Options &Opts) {
  uint32_t Memory = Opts.LocalMemory.value_or(ChipLocalMemory);
  return Memory > ChipLocalMemory ? Memory / 8 : 2048;
}

/// The cache takes what the stack does not, so here the guess must be enough.
static uint32_t getFittedSize(const Program &P,
                              const image::StackDepth &Depth) {
  constexpr uint32_t Margin = 512;
  uint64_t Seen = std::min<uint64_t>(P.Fit->MeasuredStack, MaxLocalMemory);
  if (Seen)
    return std::max<uint32_t>(Seen + (Seen / 8), Depth.Bytes) + Margin;
  uint32_t Fallback = getFallbackSize(P.Opts);
  bool HasAlloca = Depth.suffersFrom(image::VariableFrame);
  return std::max(Depth.Bytes + (HasAlloca ? 3 * Fallback : Fallback),
                  2 * Fallback);
}

static const OutputSection *findSectionBelowStack(const Program &P) {
  const OutputSection *Below = nullptr;
  for (const OutputSection *Output : P.sectionsInMemory())
    if (Output->end() <= P.getStackTop() && Output->name() != ".stack")
      Below = Output;
  return Below;
}

uint32_t getFreeBytes(const Program &P) {
  const OutputSection *Below = findSectionBelowStack(P);
  return P.getStackTop().value_or(0) - (Below ? Below->end() : 0);
}

static void warnIfTooDeep(const Program &P, const image::StackDepth &Depth) {
  const OutputSection *Below = findSectionBelowStack(P);
  if (!Below || Depth.Bytes <= getFreeBytes(P))
    return;
  P.Task.Warnings.push_back(
      ("the stack can need " + Twine(Depth.isKnown() ? "" : "at least ") +
       Twine(Depth.Bytes) + " bytes, but only " + Twine(getFreeBytes(P)) +
       " are free above section " + Below->name() +
       "\n  deepest calls: " + Depth.describeDeepest())
          .str());
}

Expected<image::StackDepth> measureStack(const Program &P) {
  Expected<std::string> Bytes = writeExecutable(P, KeptSymbols::All);
  if (!Bytes)
    return Bytes.takeError();
  Expected<image::Image> Linked = image::readImage({*Bytes, P.Opts.Output});
  if (!Linked)
    return Linked.takeError();
  return measureStack(*Linked);
}

Error reserveStack(Program &P) {
  if (!P.getStackTop())
    return Error::success();
  image::StackDepth Depth;
  if (Error E = measureStack(P).moveInto(Depth))
    return E;
  warnIfTooDeep(P, Depth);

  P.StackSize = Depth.isKnown() ? Depth.Bytes
                : P.Fit ? getFittedSize(P, Depth)
                        : std::max(Depth.Bytes, getFallbackSize(P.Opts));
  layOut(P);
  return checkProgram(P);
}

} // namespace eze::ld
