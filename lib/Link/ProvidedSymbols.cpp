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

static void provideTableBounds(Program &P, const Table &T) {
  std::vector<InputSection *> Sections;
  for (const OutputSection &Output : P.Outputs)
    for (InputSection *Section : Output.Inputs)
      if (isInFamily(Section->Name, T.Family))
        Sections.push_back(Section);
  provideBounds(P, Sections, T.Start, T.End);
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

void provideSymbols(Program &P) {
  for (const Table &T : Tables)
    provideTableBounds(P, T);
  for (const OutputSection &Output : P.Outputs)
    if (!Output.Inputs.empty())
      provideBounds(P, Output.Inputs, "__start_" + Output.name(),
                    "__stop_" + Output.name());
  provideStackAndBss(P);
  provideOtherDialect(P);
}

} // namespace eze::ld
