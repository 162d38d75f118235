//===- Sections.cpp - Keep things where the script puts them --------------===//
//
// A script places sections by their file, and the module is one file. So what
// the first link put anywhere unusual gets a section that names its origin, by
// which the final link matches it. The same knowledge says what is below 64 KB.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyChecks.h"
#include "EpiphanyInterface.h"
#include "Link/Placement.h"
#include "Link/Relocations.h"
#include "Link/SectionNames.h"
#include "Link/WholeProgram/LTOUnit.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::ELF;

#define DEBUG_TYPE "eze-short-addresses"

namespace eze::ld {

EZE_COUNTER(NumNear, "symbols below 64 KB");

/// Holds the section until after optimisation, which a section would hinder.
static constexpr StringLiteral MovedMetadata = "eze.moved";

/// The first link may overflow, so a small region counts for more than an
/// address does. The final link checks every address that relies on this.
static bool isNear(const Program &P, const OutputSection *Output) {
  if (!Output)
    return true;
  Region R = P.Regions.lookup(Output->Region);
  return Output->end() <= FirstFarAddress ||
         (R.Rule && R.Origin + R.Length <= FirstFarAddress);
}

static const OutputSection *findUsualOutput(const LTOUnit &U, StringRef Name,
                                            uint32_t Flags) {
  const OutputSection *Output =
      findDestination(U.First, U.Self, Name, Flags).Output;
  return Output ? Output : U.First.OutputsByName.lookup(Name);
}

static bool isMovedByScript(const LTOUnit &U, const InputSection &Native) {
  if (U.Opts.Scripts.empty())
    return false;
  // Places in one output section differ only if the file's name decides.
  StringRef Usual = Native.isCode()               ? ".text"
                    : !(Native.Flags & SHF_WRITE) ? ".rodata"
                    : Native.Type == SHT_NOBITS   ? ".bss"
                                                  : ".data";
  Destination Ours =
      findDestination(U.First, U.Self, Native.Name, Native.Flags);
  return Native.Output != findUsualOutput(U, Usual, Native.Flags) ||
         (Ours.Output && Ours.Item != Native.Item);
}

void notePlacement(LTOUnit &U, GlobalObject &GO, const InputSection *Native,
                   const Input &Origin) {
  const OutputSection *Output = Native ? Native->Output : nullptr;
  auto *F = dyn_cast<Function>(&GO);
  bool StaysApart = true;
  if (GO.hasSection() || (Native && !isOrdinary(Native->Name))) {
    GO.setSection(addOrigin(Native ? Native->Name : GO.getSection(), Origin));
    if (Output)
      U.Destinations[GO.getSection()] = Output;
  } else if (Output && isMovedByScript(U, *Native)) {
    StringRef &Name = U.MovedSections[{Output, Native->Item, Native->Flags}];
    if (Name.empty())
      Name = U.Destinations.try_emplace(addOrigin(Native->Name, Origin), Output)
                 .first->getKey();
    GO.setMetadata(MovedMetadata,
                   MDNode::get(U.Context, MDString::get(U.Context, Name)));
    StaysApart = !Origin.IsRuntime || !isNear(U.First, Output);
  } else {
    StaysApart = false;
  }
  // Inlining would bring the code to where its caller is.
  if (F && StaysApart && !F->hasFnAttribute(Attribute::AlwaysInline))
    F->addFnAttr(Attribute::NoInline);
}

StringRef getMovedSection(const GlobalObject &GO) {
  const MDNode *Moved = GO.getMetadata(MovedMetadata);
  return Moved ? cast<MDString>(Moved->getOperand(0))->getString() : "";
}

void forgetMovedSection(GlobalObject &GO) {
  GO.setMetadata(MovedMetadata, nullptr);
}

static void sortByAlignment(Module &M) {
  std::vector<GlobalVariable *> Movable;
  for (GlobalVariable &Var : M.globals())
    if (!Var.isDeclaration() && !Var.hasSection())
      Movable.push_back(&Var);
  const DataLayout &Layout = M.getDataLayout();
  stable_sort(Movable, [&](GlobalVariable *A, GlobalVariable *B) {
    return Layout.getPreferredAlign(A) > Layout.getPreferredAlign(B);
  });
  for (GlobalVariable *Var : Movable) {
    M.removeGlobalVariable(Var);
    M.insertGlobalVariable(Var);
  }
}

void applyPlacement(LTOUnit &U) {
  sortByAlignment(U.M);
  for (GlobalObject &GO : U.M.global_objects()) {
    StringRef Name = getMovedSection(GO);
    if (Name.empty() || GO.isDeclaration())
      continue;
    // The optimiser may have given it another first value.
    const auto *Var = dyn_cast<GlobalVariable>(&GO);
    if (!Var || !isInFamily(Name, ".bss") ||
        Var->getInitializer()->isNullValue())
      GO.setSection(Name);
  }
}

static bool isNear(const Program &P, const Symbol *Sym) {
  if (!Sym)
    return true;
  if (Sym->Section && !Sym->Assigned)
    return isNear(P, Sym->Section->Output);
  return Sym->address() < FirstFarAddress;
}

Error checkSmall16Promises(const LTOUnit &U) {
  ErrorList Errors;
  for (const std::unique_ptr<ObjectFile> &File : U.First.Files)
    if (!File->Origin->IsRuntime && U.Replaced.contains(File->Origin))
      checkShortAddresses(*File, Errors, [&](const Symbol &Sym) {
        return isNear(U.First, &Sym);
      });
  return Errors.toError();
}

bool markFarSymbols(LTOUnit &U) {
  auto IsUsuallyNear = [&](StringRef Name, uint32_t Flags) {
    // In a large core's memory, only the compiled program can show what is.
    const OutputSection *Output = findUsualOutput(U, Name, Flags);
    return isNear(U.First, Output) || Output->Address < FirstGlobalAddress;
  };
  // Labels and constant pools cannot be marked.
  if (!IsUsuallyNear(".text", 0) || !IsUsuallyNear(".rodata", 0))
    return false;
  bool DataIsNear =
      IsUsuallyNear(".data", SHF_WRITE) && IsUsuallyNear(".bss", SHF_WRITE);

  for (GlobalObject &GO : U.M.global_objects()) {
    const auto *Var = dyn_cast<GlobalVariable>(&GO);
    bool IsNear = !Var || Var->isConstant() || DataIsNear;
    if (GO.isDeclaration() || GO.isInterposable())
      IsNear = isNear(U.First, U.findSymbol(GO));
    else if (GO.hasSection())
      IsNear = U.Destinations.contains(GO.getSection()) &&
               isNear(U.First, U.Destinations.lookup(GO.getSection()));
    GO.setMetadata(Epiphany::FarMetadata,
                   IsNear ? nullptr : MDNode::get(U.Context, {}));
    if (IsNear && !GO.use_empty() && !GO.getName().starts_with("llvm."))
      NumNear.note(GO);
  }
  return true;
}

void markFarVariables(LTOUnit &U, uint32_t Start) {
  const DataLayout &DL = U.M.getDataLayout();
  auto Variables = to_vector(make_pointer_range(
      make_filter_range(U.M.globals(), [](const GlobalVariable &Var) {
        return isDefinition(Var) && !Var.isConstant() && !Var.hasSection();
      })));
  auto GetRank = [&](const GlobalVariable *Var) {
    return std::pair(Var->getInitializer()->isNullValue(),
                     DL.getTypeAllocSize(Var->getValueType()).getFixedValue());
  };
  stable_sort(Variables, [&](const GlobalVariable *A, const GlobalVariable *B) {
    return GetRank(A) < GetRank(B);
  });
  uint64_t End = Start;
  for (GlobalVariable *Var : Variables) {
    U.M.removeGlobalVariable(Var);
    U.M.insertGlobalVariable(Var);
    End = alignTo(End, DL.getPreferredAlign(Var)) + GetRank(Var).second;
    if (End >= FirstFarAddress)
      Var->setMetadata(Epiphany::FarMetadata, MDNode::get(U.Context, {}));
  }
}

} // namespace eze::ld

#undef DEBUG_TYPE
