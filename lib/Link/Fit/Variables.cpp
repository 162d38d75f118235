//===- Variables.cpp - Variables outside the core -------------------------===//
//
// Constants are there once. Each core has a copy of what is writable, and of
// what points to that. Code adds its core's offset to the first copy's address.
//
//===----------------------------------------------------------------------===//

#include "Link/Fit/Steps.h"
#include "Link/SectionNames.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace llvm;

namespace eze::ld {

/// Whether \p C holds the address of a variable that \p Test accepts.
static bool pointsTo(const Constant &C,
                     function_ref<bool(const GlobalVariable &)> Test) {
  if (const auto *Var = dyn_cast<GlobalVariable>(&C))
    return Test(*Var);
  return !isa<GlobalValue, BlockAddress>(C) &&
         any_of(C.operand_values(), [&](const Value *Part) {
           return pointsTo(*cast<Constant>(Part), Test);
         });
}

bool needsPrivateCopy(const GlobalVariable &Var) {
  SmallSetVector<const GlobalVariable *, 8> Reached;
  Reached.insert(&Var);
  for (size_t Next = 0; Next != Reached.size(); ++Next) {
    const GlobalVariable &Holder = *Reached[Next];
    if (!isDefinition(Holder))
      continue;
    if (!Holder.isConstant())
      return true;
    pointsTo(*Holder.getInitializer(), [&](const GlobalVariable &Other) {
      Reached.insert(&Other);
      return false;
    });
  }
  return false;
}

static void addOffsetToUses(Module &M, ArrayRef<Constant *> Private) {
  convertUsersOfConstantsToInstructions(Private);
  Type *Word = Type::getInt32Ty(M.getContext());
  Constant *Offset = M.getOrInsertGlobal("__eze_private_offset", Word);
  for (Constant *Var : Private) {
    // A phi may name one block twice, and must get the same value.
    DenseMap<Instruction *, Value *> Computed;
    for (Use *Place : to_vector(make_pointer_range(Var->uses()))) {
      auto *I = dyn_cast<Instruction>(Place->getUser());
      if (!I)
        continue;
      if (auto *Phi = dyn_cast<PHINode>(I))
        I = Phi->getIncomingBlock(*Place)->getTerminator();
      Value *&Address = Computed[I];
      if (!Address) {
        IRBuilder<> Builder(I);
        LoadInst *Bytes = Builder.CreateLoad(Word, Offset);
        Bytes->setMetadata(LLVMContext::MD_invariant_load,
                           MDNode::get(M.getContext(), {}));
        // Through an integer, since the result lies outside the variable.
        Address = Builder.CreateIntToPtr(
            Builder.CreateAdd(Builder.CreatePtrToInt(Var, Word), Bytes),
            Var->getType());
      }
      Place->set(Address);
    }
  }
}

void moveVariables(LTOUnit &U, ArrayRef<GlobalVariable *> Vars) {
  SmallVector<Constant *> Private;
  for (auto [Rank, Var] : enumerate(Vars)) {
    bool IsPrivate = needsPrivateCopy(*Var);
    Var->setSection(IsPrivate ? PrivateSection.str()
                              : getRankedSection(ColdSection, Rank));
    if (IsPrivate)
      Private.push_back(Var);
  }
  // Start-up or the link will change a pointer to a private variable.
  auto IsPrivate = [](const GlobalVariable &Var) {
    return Var.getSection() == PrivateSection;
  };
  for (GlobalVariable &Var : U.M.globals())
    if (isDefinition(Var) &&
        (IsPrivate(Var) || pointsTo(*Var.getInitializer(), IsPrivate))) {
      Var.setConstant(false);
      Var.setExternallyInitialized(true);
    }
  addOffsetToUses(U.M, Private);
}

void listPrivatePointers(ObjectFile &File) {
  InputSection &List = File.addSection(PrivatePointersSection);
  List.Flags = ELF::SHF_ALLOC;
  List.Alignment = 4;
  for (InputSection &Section : File.Sections) {
    if (!Section.isAllocated() || Section.isCode() || &Section == &List ||
        Section.Name == PrivateSection)
      continue;
    for (const Relocation &Rel : Section.Relocations)
      if (const InputSection *To = Rel.Target->Section;
          To && To->Name == PrivateSection) {
        List.Relocations.push_back({List.Size, elf::R_EPIPHANY_32,
                                    &File.addLabel(Section, Rel.Offset), 0});
        List.Size += 4;
      }
  }
}

} // namespace eze::ld
