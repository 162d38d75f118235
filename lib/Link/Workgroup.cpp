//===- Workgroup.cpp - Sections with a copy for each core -----------------===//
//
// A section whose name ends in @workgroup is repeated -mmax-cores times, each
// copy aligned and initialised as the first. It is then placed by the rest of
// its name.
//
//===----------------------------------------------------------------------===//

#include "ABI/Fit.h"
#include "Link/Diagnostics.h"
#include "Link/Program.h"
#include "Link/SectionNames.h"

using namespace llvm;

namespace eze::ld {

/// All of external memory: nothing larger could be placed.
static constexpr uint64_t MaxExpandedSize = 32 << 20;

static void repeat(Program &P, InputSection &Section, uint32_t Stride,
                   uint32_t Copies) {
  Section.Size = Stride * Copies;
  if (Section.Data.empty())
    return;
  std::string Data(Section.Size, '\0');
  std::vector<Relocation> Relocations;
  for (uint32_t Base = 0; Base < Section.Size; Base += Stride) {
    copy(Section.Data, Data.begin() + Base);
    for (Relocation Rel : Section.Relocations) {
      Rel.Offset += Base;
      // Private variables point to their own core's.
      if (Section.Name == PrivateSection && Rel.Target->Section == &Section)
        Rel.Addend += int32_t(Base);
      Relocations.push_back(Rel);
    }
  }
  Section.Data = P.Strings.save(Data);
  Section.Relocations = std::move(Relocations);
}

Error expandWorkgroupSections(Program &P) {
  ErrorList Errors;
  P.forEachSection([&](InputSection &Section) {
    bool IsPrivate = P.Fit && Section.Name == PrivateSection;
    if (!IsPrivate && !Section.Name.ends_with(WorkgroupTag))
      return;
    uint32_t Side = fit::getSide(P.Opts.groupSize());
    uint32_t Copies = IsPrivate ? Side * Side : P.Opts.groupSize();
    uint64_t Stride = alignTo(uint64_t(Section.Size), Section.Alignment);
    if (Stride * Copies > MaxExpandedSize)
      return Errors.add(Section.Origin->describe() + ": section " +
                        Section.Name + " is too big for " + Twine(Copies) +
                        " copies");
    repeat(P, Section, Stride, Copies);
    Section.IsKept = true;
  });
  return Errors.toError();
}

} // namespace eze::ld
