//===- Fit.h - Run a program that does not fit in a core --------*- C++ -*-===//
//
// What is used most for its size stays in the core. Other code goes to the
// DRAM, from where a cache manager fetches it, and other data is used there in
// place.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_FIT_FIT_H
#define EZE_LINK_FIT_FIT_H

#include "Link/Fit/Profile.h"
#include "Link/WholeProgram/WholeProgram.h"

namespace eze::ld {

struct LTOUnit;

/// What earlier compilations have shown, and what the latest has chosen.
struct Fitting {
  const Profile *Measured = nullptr;
  /// The bytes of each function, by its linked name.
  llvm::StringMap<uint32_t> Sizes;
  /// The local bytes that are free once all has left that can. The first
  /// compilation finds this out.
  std::optional<int64_t> Room;

  /// Which symbols must stay visible changes little between compilations.
  ExportGuess Guess;

  FitLayout Layout;
  /// By rank: each cached function's stub, and where Layout has the choice for
  /// a function or a variable that has left.
  std::vector<std::string> Stubs;
  std::vector<size_t> FunctionChoices, VariableChoices;
  /// The most that a core of the group lends.
  uint64_t LentBytes = 0;

  /// Decides where everything in the optimised module goes.
  void place(LTOUnit &U, const llvm::StringSet<> &Exports);
  /// Adds the tables that only the compiled code can give.
  llvm::Error finish(const LTOUnit &U, ObjectFile &File);
};

/// Stops the optimiser from welding long functions into their callers.
void keepFunctionsApart(LTOUnit &U);

/// Whether \p P leaves room in its core for its stack, and for the heap that a
/// profile has seen.
bool fitsInCore(Program &P, const Profile *Measured);

llvm::Expected<std::unique_ptr<Program>>
buildFittedProgram(Job &Task, const Plan &Choices, const Profile *Measured);

/// Compiles the hottest functions of \p Small again, for speed, as far as there
/// is room.
llvm::Expected<std::unique_ptr<Program>> speedUp(Job &Task, Compilation Small,
                                                 const Profile &Measured);

} // namespace eze::ld

#endif
