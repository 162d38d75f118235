//===- InitTables.cpp - Constructors and destructors ----------------------===//
//
// LLVM would join all files' constructors in one list. As entries in each
// file's own section they keep their place among those of native objects, and
// the optimiser cannot run them.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyIR.h"
#include "Link/SectionNames.h"
#include "Link/WholeProgram/LTOUnit.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace eze::ld {

/// Begins the name of an entry that is ours, and that no code can name.
static constexpr StringLiteral EntryName = "eze.entry";

static void lowerTable(Module &Source, const ObjectFile &File, StringRef List,
                       StringRef OldFamily, StringRef NewFamily) {
  GlobalVariable *Table = Source.getNamedGlobal(List);
  if (!Table)
    return;
  bool IsOld = any_of(File.Sections, [&](const InputSection &Section) {
    return isInFamily(Section.Name, OldFamily);
  });
  auto Entries = to_vector(Table->getInitializer()->operand_values());
  if (IsOld)
    std::reverse(Entries.begin(), Entries.end());

  for (Value *Entry : Entries) {
    const auto &Fields = *cast<Constant>(Entry);
    // It initialises a C++ variable of which another file's copy has won.
    if (auto *Key = dyn_cast<GlobalValue>(Fields.getAggregateElement(2));
        Key && Key->isDeclaration())
      continue;
    uint64_t Priority =
        Fields.getAggregateElement(0U)->getUniqueInteger().getZExtValue();
    std::string Section = (IsOld ? OldFamily : NewFamily).str();
    if (Priority != LastPriority)
      Section +=
          formatv(".{0,0+5}", IsOld ? LastPriority - Priority : Priority);
    Constant *Callee = Fields.getAggregateElement(1);
    auto *Var =
        new GlobalVariable(Source, Callee->getType(), /*isConstant=*/false,
                           GlobalValue::PrivateLinkage, Callee, EntryName);
    Var->setSection(addOrigin(Section, *File.Origin));
  }
  Table->eraseFromParent();
}

void lowerInitTables(Module &Source, const ObjectFile &File) {
  lowerTable(Source, File, "llvm.global_ctors", ".ctors", ".init_array");
  lowerTable(Source, File, "llvm.global_dtors", ".dtors", ".fini_array");
}

static bool isEmptyEntry(const Constant *C) {
  const auto *Var = dyn_cast<GlobalVariable>(C);
  if (!Var || !Var->getName().starts_with(EntryName))
    return false;
  const auto *Callee = dyn_cast<GlobalValue>(Var->getInitializer());
  const Function *Body = Callee ? Epiphany::getKnownBody(*Callee) : nullptr;
  return Body && !Body->hasOptNone() &&
         isa<ReturnInst>(Body->getEntryBlock().front());
}

void dropEmptyConstructors(Module &M) {
  if (none_of(make_pointer_range(M.globals()), isEmptyEntry))
    return;
  removeFromUsedLists(M, isEmptyEntry);
  dropUnused(M);
}

} // namespace eze::ld
