//===- Banks.cpp - Keep data out of the code's bank -----------------------===//
//
// A bank serves one access a cycle, so a loop whose arrays lie beside its code
// starves its own fetch. Where there is room, the data starts at the next bank.
// The gap is lost to the heap and the stack, which must not miss it.
//
//===----------------------------------------------------------------------===//

#include "Link/Banks.h"
#include "EpiphanyChecks.h"
#include "Link/Diagnostics.h"
#include "Link/Relocations.h"
#include "Link/Stack.h"

using namespace llvm;

#define DEBUG_TYPE "eze-banks"

namespace eze::ld {

EZE_COUNTER(NumSeparated, "programs whose data was moved to another bank");

static bool usesFreeMemory(const Program &P) {
  bool Uses = false;
  auto IsBound = [&](const Relocation &Rel) {
    return any_of(std::array{"__heap_start", "__heap_end", "end", "_end"},
                  [&](StringRef Name) {
                    return Rel.Target->Name == Name ||
                           Rel.Target->Name == P.Opts.mangle(Name);
                  });
  };
  P.forEachSection([&](InputSection &Section) {
    Uses |= Section.IsLive && any_of(Section.Relocations, IsBound);
  });
  return Uses;
}

static bool placesItself(const Program &P) {
  return !P.Opts.Scripts.empty() || !P.Opts.SectionStarts.empty() || P.Fit ||
         any_of(P.sectionsInMemory(), [](const OutputSection *Output) {
           return Output->name().contains("_bank");
         });
}

static bool canSpare(const Program &P, const image::StackDepth &Depth,
                     uint64_t Gap) {
  uint64_t Free = getFreeBytes(P);
  if (usesFreeMemory(P) || Depth.suffersFrom(image::Recursion) ||
      Depth.suffersFrom(image::VariableFrame))
    return Gap * 16 <= Free;
  return Gap + Depth.Bytes + (Depth.isKnown() ? 0 : BankSize / 2) <= Free;
}

Error separateBanks(Program &P) {
  if (!P.WantsBanksApart || placesItself(P))
    return Error::success();
  uint64_t CodeEnd = P.OutputsByName.lookup(".text")->end();
  uint64_t NextBank = alignTo(CodeEnd, BankSize);
  image::StackDepth Depth;
  if (Error E = measureStack(P).moveInto(Depth))
    return E;
  if (!canSpare(P, Depth, NextBank - CodeEnd))
    return Error::success();

  auto StartDataAt = [&](uint64_t Address) {
    for (StringRef Name : {".rodata", ".data", ".bss"})
      P.OutputsByName.lookup(Name)->LowestAddress = Address;
    layOut(P);
  };
  StartDataAt(NextBank);
  // On a large core, the move may take a short address past 64 KB.
  ErrorList Errors;
  checkShortAddresses(*P.Compiled, Errors);
  if (!Errors.empty() || errorToBool(checkProgram(P)))
    StartDataAt(0);
  else
    NumSeparated.note(P.Opts.Output, "");
  return Error::success();
}

} // namespace eze::ld

#undef DEBUG_TYPE
