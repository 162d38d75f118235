//===- Veneers.cpp - Reach far targets ------------------------------------===//
//
// A branch reaches 16 MB, and external memory is 2 GB from local memory. A
// branch that falls short goes to a veneer at the end of its output section:
//
//   mov r12,%low(target)
//   movt r12,%high(target)
//   jr r12
//
// That keeps lr and the flags. An interrupt vector gets no veneer, as r12 is
// not free there.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyInterface.h"
#include "Link/Program.h"
#include "Link/Relocations.h"
#include "Link/SectionNames.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace llvm::Epiphany;

namespace eze::ld {

static constexpr char VeneerCode[] = "\x0B\x80\x02\x20"
                                     "\x0B\x80\x02\x30"
                                     "\x4F\x11\x02\x04";

static bool fallsShort(const InputSection &Section, const Relocation &Rel) {
  return Rel.Type == R_EPIPHANY_SIMM24 &&
         !isInt<25>(int32_t(Rel.Target->address(Rel.Addend) -
                            (Section.Address + Rel.Offset)));
}

const InputSection *findVeneer(const Program &P, const InputSection &Section,
                               const Relocation &Rel) {
  if (!fallsShort(Section, Rel))
    return nullptr;
  return P.Veneers.lookup({Section.Output, Rel.Target, Rel.Addend});
}

/// An FDE with no rules of its own: those of the first CIE, for a function's
/// entry, hold throughout.
static void describeFrame(Program &P, Symbol &Veneer) {
  OutputSection *Frames = P.OutputsByName.lookup(".debug_frame");
  if (!Frames || Frames->Inputs.empty())
    return;
  const support::ulittle32_t Entry[] = {
      support::ulittle32_t(12), {}, {}, support::ulittle32_t(Veneer.Size)};
  InputSection &FDE = P.addSection(
      Frames->name(), {reinterpret_cast<const char *>(Entry), sizeof(Entry)},
      /*Flags=*/0, *Frames);
  FDE.Relocations = {{8, R_EPIPHANY_32, &Veneer}};
  Frames->Inputs.push_back(&FDE);
}

static InputSection &addVeneer(Program &P, OutputSection &Output,
                               const Relocation &Rel) {
  InputSection &Veneer =
      P.addSection(P.Strings.save("__veneer_" + getTargetName(Rel)),
                   StringRef(VeneerCode, sizeof(VeneerCode) - 1),
                   ELF::SHF_ALLOC | ELF::SHF_EXECINSTR, Output);
  Veneer.Alignment = 2;
  Veneer.Relocations = {{0, R_EPIPHANY_LOW, Rel.Target, Rel.Addend},
                        {4, R_EPIPHANY_HIGH, Rel.Target, Rel.Addend}};
  Output.Inputs.push_back(&Veneer);

  Symbol &Start = P.VeneerSymbols.emplace_back();
  Start.Name = Veneer.Name;
  Start.Kind = Symbol::Defined;
  Start.Type = ELF::STT_FUNC;
  Start.Section = &Veneer;
  Start.Size = Veneer.Size;
  describeFrame(P, Start);
  return Veneer;
}

bool addVeneers(Program &P) {
  size_t OldCount = P.Veneers.size();
  P.forEachSection([&](InputSection &Section) {
    if (!Section.IsLive || !Section.isAllocated() || findVector(Section.Name))
      return;
    for (const Relocation &Rel : Section.Relocations)
      if (fallsShort(Section, Rel) && !findVeneer(P, Section, Rel))
        P.Veneers[{Section.Output, Rel.Target, Rel.Addend}] =
            &addVeneer(P, *Section.Output, Rel);
  });
  return P.Veneers.size() != OldCount;
}

} // namespace eze::ld
