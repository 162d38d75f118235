//===- Steps.h - The steps of -feze-fit on the module -----------*- C++ -*-===//
//
// They are declared in the order in which Fit.cpp runs them.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_FIT_STEPS_H
#define EZE_LINK_FIT_STEPS_H

#include "Link/Fit/Fit.h"
#include "Link/WholeProgram/LTOUnit.h"
#include "llvm/ADT/MapVector.h"

namespace eze::ld {

/// Makes a variable of each local that is too large for the stack, where its
/// function cannot be running twice.
void moveLargeLocals(LTOUnit &U);

/// Takes the seldom-run parts out of long functions, as NAME.partN. It asks no
/// profile, so that a profile's names mean the same parts.
void splitFunctions(llvm::Module &M);

/// What must stay as it is, and why.
using Pins = llvm::DenseMap<const llvm::GlobalObject *, llvm::StringRef>;
Pins findPins(LTOUnit &U, const llvm::StringSet<> &Exports);

/// How often a function is called or a variable is loaded from, in one run.
struct Usage {
  double Count = 0;
  bool IsMeasured = false;
};
using Usages = llvm::DenseMap<const llvm::GlobalObject *, Usage>;
/// Takes the profile's counts where there are any, and estimates the rest.
Usages estimateUsage(LTOUnit &U, const Profile *Measured);

/// Chooses what leaves the core, and records every choice in \p Fit.
std::vector<llvm::GlobalObject *> chooseExternal(LTOUnit &U, Fitting &Fit,
                                                 const Pins &Pinned);

/// Whether \p Var needs a copy for each core, should it leave the core.
bool needsPrivateCopy(const llvm::GlobalVariable &Var);
void moveVariables(LTOUnit &U, llvm::ArrayRef<llvm::GlobalVariable *> Vars);
/// Lists the words that start-up must point at this core's copy.
void listPrivatePointers(ObjectFile &File);

/// Returns the symbol of each function's stub.
std::vector<std::string>
cacheFunctions(LTOUnit &U, llvm::ArrayRef<llvm::Function *> Functions);
std::string getEntryName(size_t Rank);
inline constexpr llvm::StringLiteral MissSymbol = "__eze_cache_miss";
/// Names the slots in reports.
inline constexpr llvm::StringLiteral RelaySymbol = "__eze_cache_entries";

/// A cached function, once it is compiled.
struct CachedCode {
  InputSection *Code;
  size_t Rank;
};
/// Gives cached code and cold constants to the DRAM and to the cores that lend
/// their memory. Returns the code of each shelf, in the order of its addresses.
std::vector<std::vector<CachedCode>>
fillShelves(const Options &Opts, Fitting &Fit, ObjectFile &File);
llvm::Error addCacheTables(const Options &Opts, ObjectFile &File,
                           llvm::ArrayRef<std::vector<CachedCode>> Shelves,
                           llvm::ArrayRef<std::string> Stubs);

/// Each function and constant that leaves has a section of its own. The most
/// valuable has rank 0.
std::string getRankedSection(llvm::StringRef Family, size_t Rank);
/// Of static functions that share a name, the largest counts.
llvm::StringMap<uint32_t> getFunctionSizes(const ObjectFile &File);
/// Has the object name \p Name, so that there is a symbol to fill in.
void declareSymbol(LTOUnit &U, llvm::StringRef Name);

} // namespace eze::ld

#endif
