//===- CallGraph.h - The stack use of each function -------------*- C++ -*-===//
//
// Follows a linked program's machine code from an entry, through its branches
// and calls. It needs nothing from the compiler, so it also serves assembly and
// GCC's code.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_IMAGE_CALLGRAPH_H
#define EZE_IMAGE_CALLGRAPH_H

#include "Image/Items.h"
#include "Image/RegisterState.h"
#include "llvm/ADT/SetVector.h"
#include <map>
#include <optional>
#include <set>

namespace eze::image {

/// What the code at one entry does, with all that it calls.
struct StackUse {
  /// The most bytes below the entry's sp.
  int64_t Depth = 0;
  /// The callee on the way to that depth, if any.
  std::optional<uint32_t> DeepestCallee;
  /// How much deeper sp is on return, as with a shared prologue. Nothing if the
  /// code never returns.
  std::optional<int32_t> Growth;
  RegisterSet Written;
  bool EnablesInterrupts = false;
};

class CallGraph {
public:
  explicit CallGraph(const Image &Program);

  StackUse getUse(uint32_t Entry);
  /// Why the depths found so far are only lower bounds.
  llvm::ArrayRef<std::string> getUnknowns() const {
    return Unknowns.getArrayRef();
  }

  /// The code and data of the program, by address.
  llvm::ArrayRef<Item> getItems() const { return Items; }
  const Item *findItem(uint32_t Address) const;
  std::string getName(uint32_t Address) const;
  /// Whether some walk has come to this rti.
  bool hasReached(uint32_t Address) const {
    return ReachedReturns.count(Address);
  }

private:
  class Walk;
  uint32_t skipCache(uint32_t Target) const;

  const Image &Program;
  std::vector<Item> Items;
  /// The function behind each slot of the code cache, by the slot's address.
  std::map<uint32_t, uint32_t> CachedFunctions;
  /// Empty while the entry's walk is under way.
  std::map<uint32_t, std::optional<StackUse>> Uses;
  std::set<uint32_t> ReachedReturns;
  llvm::SetVector<std::string, std::vector<std::string>, std::set<std::string>>
      Unknowns;
};

} // namespace eze::image

#endif
