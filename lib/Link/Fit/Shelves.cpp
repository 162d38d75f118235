//===- Shelves.cpp - Cold code and constants in other cores ---------------===//
//
// Another core's memory is some 20 cycles away, and the DRAM 600. An idle core
// lends all of its memory. One that runs the program lends a part, at the same
// place in each.
//
//===----------------------------------------------------------------------===//

#include "ABI/Fit.h"
#include "Link/Fit/Steps.h"
#include "Link/SectionNames.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace eze::ld {
namespace {

struct Lender {
  unsigned Core;
  uint64_t Capacity, Used = 0;
};

struct Ranked {
  InputSection *Section;
  size_t Rank;
  /// Its lender; one past the last is the DRAM.
  size_t Shelf = 0;
};

} // namespace

static std::vector<Lender> findLenders(const Options &Opts, uint64_t Lent) {
  std::vector<Lender> Lenders;
  for (unsigned Core = 0; Core != fit::NumberedCores.size(); ++Core)
    if (Opts.IdleCores >> Core & 1)
      Lenders.push_back({Core, ChipLocalMemory});
  for (unsigned Core = 0; Core != fit::NumberedCores.size(); ++Core)
    if (Opts.GroupCores >> Core & 1)
      Lenders.push_back({Core, Lent});
  return Lenders;
}

/// In the object's order, which has all code before the constants.
static std::vector<Ranked> findRanked(ObjectFile &File) {
  std::vector<Ranked> Found;
  for (InputSection &Section : File.Sections) {
    auto [Family, Ending] = Section.Name.rsplit('.');
    if (size_t Rank = 0; (Family == CachedSection || Family == ColdSection) &&
                         to_integer(Ending, Rank)) {
      Section.Name = Family;
      Found.push_back({&Section, Rank});
    }
  }
  return Found;
}

/// A constant is loaded from where it lies, and so gains more than code.
static void chooseShelves(MutableArrayRef<Ranked> Items,
                          MutableArrayRef<Lender> Lenders) {
  auto Order = to_vector(make_pointer_range(Items));
  stable_sort(Order, [](const Ranked *A, const Ranked *B) {
    return std::pair(A->Section->isCode(), A->Rank) <
           std::pair(B->Section->isCode(), B->Rank);
  });
  for (Ranked *Item : Order) {
    InputSection &Section = *Item->Section;
    // In the tables, only a stub has no size.
    if (Section.isCode()) {
      Section.Alignment = fit::BlockAlignment;
      Section.Size = std::max(Section.Size, 2U);
    }
    uint64_t Size = alignTo(Section.Size, fit::BlockAlignment);
    auto *Taker = find_if(Lenders, [&](const Lender &L) {
      return Section.Alignment <= fit::BlockAlignment &&
             L.Used + Size <= L.Capacity;
    });
    Item->Shelf = Taker - Lenders.begin();
    if (Taker != Lenders.end())
      Taker->Used += Size;
  }
}

std::vector<std::vector<CachedCode>>
fillShelves(const Options &Opts, Fitting &Fit, ObjectFile &File) {
  std::vector<Lender> Lenders = findLenders(Opts, Fit.LentBytes);
  std::vector<Ranked> Items = findRanked(File);
  chooseShelves(Items, Lenders);

  std::vector<std::vector<CachedCode>> Shelves(Lenders.size() + 1);
  for (auto [Section, Rank, Shelf] : Items) {
    if (Section->isCode())
      Shelves[Shelf].push_back({Section, Rank});
    if (Shelf == Lenders.size())
      continue;
    unsigned Core = Lenders[Shelf].Core;
    Section->Name =
        File.AddedBytes.emplace_back(getRankedSection(ShelfSection, Core));
    size_t Choice =
        (Section->isCode() ? Fit.FunctionChoices : Fit.VariableChoices)[Rank];
    Fit.Layout.Choices[Choice].Reason += "; in core " + std::to_string(Core);
  }

  uint32_t Lent = 0;
  for (const Lender &L : Lenders)
    if (Opts.GroupCores >> L.Core & 1)
      Lent = std::max<uint32_t>(Lent, L.Used);
  InputSection &Reserved = File.addSection(LentSection);
  Reserved.Type = ELF::SHT_NOBITS;
  Reserved.Flags = ELF::SHF_ALLOC | ELF::SHF_WRITE;
  Reserved.Alignment = fit::BlockAlignment;
  Reserved.Size = Lent;
  return Shelves;
}

} // namespace eze::ld
