//===- FitLayout.cpp - The cache and the heaps of -feze-fit ---------------===//
//
// They get what the layout has left over, so no script has to know of them.
//
//===----------------------------------------------------------------------===//

#include "ABI/Fit.h"
#include "Link/Program.h"
#include "Link/SectionNames.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace eze::ld {

static void define(Program &P, StringRef Name, uint64_t Value) {
  Symbol &Sym = P.intern(P.Strings.save(P.Opts.mangle(Name)));
  Sym.IsReferenced = true;
  Sym.Assigned = Value;
  Sym.AssignedIn = nullptr;
}

/// The address and the size of one of the compiled object's sections.
static std::pair<uint32_t, uint32_t> findExtent(const Program &P,
                                                StringRef Name) {
  if (P.Compiled)
    for (const InputSection &Section : P.Compiled->Sections)
      if (Section.Name == Name)
        return {Section.Address, Section.Size};
  return {};
}

/// The largest gap in local memory between \p Start and \p End.
static std::pair<int64_t, int64_t> findGap(const Program &P, int64_t Start,
                                           int64_t End, int64_t StackTop) {
  std::pair<int64_t, int64_t> Best = {End, INT32_MIN};
  auto Consider = [&](int64_t Limit) {
    int64_t From = alignTo(Start, 8), To = std::min(Limit, End) & ~7;
    if (To - From > Best.second - Best.first)
      Best = {From, To};
  };
  for (const OutputSection *Output : P.sectionsInMemory()) {
    if (int64_t(Output->Address) >= StackTop || Output->name() == ".stack")
      continue;
    Consider(int64_t(Output->Address));
    Start = std::max<int64_t>(Start, Output->end());
  }
  Consider(End);
  return Best;
}

static bool isNamedByProgram(const Program &P, StringRef Name) {
  const Symbol *Wanted = P.find(P.Opts.mangle(Name));
  bool Found = false;
  P.forEachSection([&](InputSection &Section) {
    Found |= Section.IsLive && Section.isAllocated() &&
             !Section.Origin->IsRuntime &&
             any_of(Section.Relocations, [&](const Relocation &Rel) {
               return Rel.Target == Wanted && !Wanted->File;
             });
  });
  return Found;
}

static void layOutCache(Program &P) {
  FitLayout &Fit = *P.Fit;
  Fit.LeastCache = 0;
  P.forEachSection([&](InputSection &Section) {
    if (Section.isCode() && (Section.Name == CachedSection ||
                             isInFamily(Section.Name, ShelfSection)))
      Fit.LeastCache = std::max<int64_t>(Fit.LeastCache, Section.Size);
  });
  Fit.LeastCache =
      alignTo(Fit.LeastCache, fit::BlockAlignment) + (2 * fit::HeaderSize);

  // An entry branches forwards to its function.
  int64_t Top = P.getStackTop().value_or(ChipLocalMemory);
  const Symbol *Given = P.find("__stack_size");
  int64_t Stack = Given && Given->isDefined() ? Given->address() : P.StackSize;
  auto [Start, End] =
      findGap(P, findExtent(P, SlotsSection).first, Top - Stack, Top);
  Fit.Room = End - Start;
  int64_t Cache = std::max<int64_t>(Fit.LeastCache,
                                    P.Opts.CacheSize.value_or(Fit.WantedCache));
  int64_t Limit = std::max<int64_t>(Start, End - alignTo(Cache, 8));
  int64_t Floor = P.Opts.CacheSize ? Limit : Start;
  // A program with an allocator of its own takes the heap all at once.
  if (isNamedByProgram(P, "__heap_start") || isNamedByProgram(P, "end")) {
    for (StringRef Name : {"__heap_start", "end"})
      if (isNamedByProgram(P, Name))
        define(P, Name, Start);
    define(P, "__heap_end", Limit);
    Start = Floor = Limit;
  }
  define(P, fit::StartSymbol, Start);
  define(P, fit::EndSymbol, End);
  define(P, "__eze_cache_first_floor", Floor);
  define(P, "__eze_heap_limit", Limit);
}

/// The heaps share what the program leaves of external program memory.
static void layOutPrivateMemory(Program &P) {
  unsigned Side = fit::getSide(P.Opts.groupSize()), Copies = Side * Side;
  auto [Private, Size] = findExtent(P, PrivateSection);
  define(P, fit::PrivateSymbol, Private);
  define(P, fit::StrideSymbol, Size / Copies);
  define(P, fit::SideSymbol, Side);
  auto [Pointers, Bytes] = findExtent(P, PrivatePointersSection);
  define(P, "__eze_private_pointers", Pointers);
  define(P, "__eze_private_pointers_end", Pointers + Bytes);

  uint64_t Start = DramBase, End = DramBase + (DramSize / 2);
  for (const OutputSection *Output : P.sectionsInMemory())
    if (Output->Address < End)
      Start = std::max(Start, std::min(End, Output->end()));
  // A block starts four bytes before a multiple of eight.
  Start = std::min(End, alignTo(Start, 8) + 4);
  define(P, "__eze_cold_sizes_low", Lo_32(P.Fit->ColdSizes));
  define(P, "__eze_cold_sizes_high", Hi_32(P.Fit->ColdSizes));
  define(P, fit::FarHeapSymbol, Start);
  define(P, fit::FarHeapSizeSymbol,
         P.Fit->HasHeap ? (End - Start) / Copies / 8 * 8 : 0);
}

static void layOutShelves(Program &P) {
  uint32_t Lent = findExtent(P, LentSection).first, Idle = 0;
  for (const OutputSection &Output : P.Outputs) {
    unsigned Core = 0;
    if (!isInFamily(Output.name(), ShelfSection) ||
        !to_integer(Output.name().rsplit('.').second, Core) ||
        Core >= fit::NumberedCores.size())
      continue;
    Idle |= P.Opts.IdleCores & 1U << Core;
    define(P, Output.name(),
           globalAddress(fit::NumberedCores.at(Core),
                         P.Opts.IdleCores >> Core & 1 ? 0 : Lent));
  }
  define(P, fit::IdleCoresSymbol, Idle);
  define(P, fit::ShelvesSymbol, findExtent(P, ShelvesSection).first);
}

void layOutFit(Program &P) {
  auto [Slots, Size] = findExtent(P, SlotsSection);
  define(P, fit::SlotsSymbol, Slots);
  define(P, fit::SlotsEndSymbol, Slots + Size);
  define(P, fit::OffsetsSymbol, findExtent(P, OffsetsSection).first);
  layOutShelves(P);
  layOutCache(P);
  layOutPrivateMemory(P);
}

} // namespace eze::ld
