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

static void warnIfTooDeep(const Program &P, const image::StackDepth &Depth) {
  uint32_t Top = *P.getStackTop();
  const OutputSection *Below = nullptr;
  for (const OutputSection *Output : P.sectionsInMemory())
    if (Output->end() <= Top && Output->name() != ".stack")
      Below = Output;
  if (!Below || Depth.Bytes <= Top - Below->end())
    return;
  P.Task.Warnings.push_back(
      ("the stack can need " + Twine(Depth.isKnown() ? "" : "at least ") +
       Twine(Depth.Bytes) + " bytes, but only " + Twine(Top - Below->end()) +
       " are free above section " + Below->name() +
       "\n  deepest calls: " + Depth.describeDeepest())
          .str());
}

Error reserveStack(Program &P) {
  if (!P.getStackTop())
    return Error::success();
  Expected<std::string> Bytes = writeExecutable(P, /*WithSymbols=*/true);
  if (!Bytes)
    return Bytes.takeError();
  Expected<image::Image> Linked = image::readImage({*Bytes, P.Opts.Output});
  if (!Linked)
    return Linked.takeError();
  image::StackDepth Depth = measureStack(*Linked);
  warnIfTooDeep(P, Depth);

  P.StackSize = Depth.isKnown()
                    ? Depth.Bytes
                    : std::max(Depth.Bytes, getFallbackSize(P.Opts));
  layOut(P);
  return checkProgram(P);
}

} // namespace eze::ld
