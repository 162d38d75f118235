//===- ProvidedSymbols.cpp - Symbols that the linker defines --------------===//
//
// Users' scripts were written for another start-up and often for the other
// symbol prefix. This gives the runtime what it needs under any of them.
//
//===----------------------------------------------------------------------===//

#include "Link/Program.h"
#include "Link/SectionNames.h"

using namespace llvm;

namespace eze::ld {
namespace {

struct Table {
  StringLiteral Family, Start, End;
};

constexpr Table Tables[] = {
    {".ctors", "__CTOR_LIST__", "__CTOR_END__"},
    {".dtors", "__DTOR_LIST__", "__DTOR_END__"},
    {".preinit_array", "__preinit_array_start", "__preinit_array_end"},
    {".init_array", "__init_array_start", "__init_array_end"},
    {".fini_array", "__fini_array_start", "__fini_array_end"},
};

} // namespace

/// The script's symbol that differs from \p Name by a leading underscore.
static std::optional<std::string> findOtherDialect(const Program &P,
                                                   StringRef Name) {
  if (!Name.starts_with("_"))
    return std::nullopt;
  if (P.Opts.LeadingUnderscore && P.Map.defines(Name.drop_front()))
    return Name.drop_front().str();
  if (std::string Prefixed = "_" + Name.str(); P.Map.defines(Prefixed))
    return Prefixed;
  return std::nullopt;
}

static bool isMissing(const Program &P, const Symbol *Sym) {
  return Sym && !Sym->isDefined() && !P.Map.defines(Sym->Name) &&
         !findOtherDialect(P, Sym->Name);
}

/// Makes two symbols bound \p Sections. With no sections both are 0.
static void provideBounds(Program &P, ArrayRef<InputSection *> Sections,
                          const Twine &Start, const Twine &End) {
  for (bool IsEnd : {false, true}) {
    Symbol *Sym = P.find(P.Opts.mangle((IsEnd ? End : Start).str()));
    if (!isMissing(P, Sym))
      continue;
    Sym->Kind = Symbol::Defined;
    if (Sections.empty())
      continue;
    Sym->Section = IsEnd ? Sections.back() : Sections.front();
    Sym->Value = IsEnd ? Sym->Section->Size : 0;
  }
}

/// A table that has joined the arrays counts as one of them.
static bool belongsTo(const InputSection &Section, StringRef Family) {
  if (!Section.IsInJoinedTable || !isReversedTable(Section.Name))
    return isInFamily(Section.Name, Family);
  return Family ==
         (isConstructorTable(Section.Name) ? ".init_array" : ".fini_array");
}

static void provideTableBounds(Program &P) {
  auto Bound = [&](StringRef Start, StringRef End, auto IsMember) {
    std::vector<InputSection *> Sections;
    for (const OutputSection &Output : P.Outputs)
      for (InputSection *Section : Output.Inputs)
        if (IsMember(*Section))
          Sections.push_back(Section);
    provideBounds(P, Sections, Start, End);
  };
  for (const Table &T : Tables)
    Bound(T.Start, T.End,
          [&](const InputSection &S) { return belongsTo(S, T.Family); });
  // The runtime has names of its own, which no script bounds otherwise.
  Bound("__eze_ctors_start", "__eze_ctors_end",
        [](const InputSection &S) { return isConstructorTable(S.Name); });
  Bound("__eze_dtors_start", "__eze_dtors_end",
        [](const InputSection &S) { return isDestructorTable(S.Name); });
}

static void provideOtherDialect(Program &P) {
  for (const Symbol &Sym : P.Globals) {
    if (Sym.isDefined() || P.Map.defines(Sym.Name))
      continue;
    if (std::optional<std::string> Other = findOtherDialect(P, Sym.Name)) {
      Assignment &Alias = P.AddedAssignments.emplace_back();
      Alias.Name = Sym.Name;
      Alias.Kind = Assignment::Provide;
      Alias.Value.Kind = Expr::Symbol;
      Alias.Value.Name = P.Strings.save(*Other);
      P.Commands.emplace_back(&Alias);
    }
  }
}

/// What start-up needs, for a script that only places sections.
static void provideStackAndBss(Program &P) {
  if (Symbol *Stack = P.find(P.Opts.mangle("__stack")); isMissing(P, Stack)) {
    Stack->Kind = Symbol::Defined;
    Stack->Value = P.Opts.LocalMemory.value_or(ChipLocalMemory) - 8;
  }
  // One bound of ours with one of the script's could enclose anything.
  if (isMissing(P, P.find(P.Opts.mangle("__bss_start"))) &&
      isMissing(P, P.find(P.Opts.mangle("_end")))) {
    const OutputSection *Bss = P.OutputsByName.lookup(".bss");
    provideBounds(P, Bss ? ArrayRef(Bss->Inputs) : ArrayRef<InputSection *>(),
                  "__bss_start", "_end");
  }
}

/// The default start-up masks the interrupts that have no handler.
static void provideInterruptMask(Program &P) {
  Symbol *Mask = P.find(P.Opts.mangle("__eze_interrupt_mask"));
  if (!isMissing(P, Mask))
    return;
  Mask->Kind = Symbol::Defined;
  Mask->Value = irq::All & ~1U;
  P.forEachSection([&](InputSection &Section) {
    if (const Vector *V = Section.IsLive ? findVector(Section.Name) : nullptr)
      for (uint32_t At = 0; At < Section.Size && At < 4 * irq::Count; At += 4)
        Mask->Value &= ~(1U << (V->Address + At) / 4);
  });
}

void provideSymbols(Program &P) {
  provideInterruptMask(P);
  provideTableBounds(P);
  for (const OutputSection &Output : P.Outputs)
    if (!Output.Inputs.empty())
      provideBounds(P, Output.Inputs, "__start_" + Output.name(),
                    "__stop_" + Output.name());
  provideStackAndBss(P);
  provideOtherDialect(P);
}

} // namespace eze::ld
