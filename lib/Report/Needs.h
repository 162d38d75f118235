//===- Needs.h - What a function needs beyond its own bytes -----*- C++ -*-===//
//
// Code for size shares returns, branches, routines and tables with its
// neighbours. A comparison of bare symbol sizes would give it those for
// nothing.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_REPORT_NEEDS_H
#define EZE_REPORT_NEEDS_H

#include "Image/Decoder.h"
#include "Image/Items.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringMap.h"
#include <map>
#include <set>

namespace eze::report {

using namespace image;

struct Needs {
  struct Part {
    std::string Name;
    uint64_t Bytes = 0;
  };

  uint64_t Own = 0;
  /// What it would grow by if it had no neighbour to branch or run into.
  uint64_t Borrowed = 0;
  /// Static functions and the runtime's helpers, however indirectly used.
  std::vector<Part> Helpers;
  /// Constant data.
  std::vector<Part> Tables;
  /// The instructions of all of these that lie in the input.
  std::vector<DecodedInst> Code;

  uint64_t total() const;
};

uint64_t sum(llvm::ArrayRef<Needs::Part> Parts);

class NeedsFinder {
public:
  /// Runtime is the library of helpers. Both must outlive the finder.
  NeedsFinder(llvm::ArrayRef<Image> Input, llvm::ArrayRef<Image> Runtime);

  /// For the code that starts at Address. An executable has no relocations to
  /// name its tables, and there only what is borrowed counts.
  Needs find(const Section &Home, uint32_t Address) const;

private:
  class Walk;
  struct Entry : Item {
    bool IsRuntime, IsGlobal;
  };
  using Place = std::pair<const Section *, uint32_t>;

  void add(const Image &File, bool IsRuntime);
  std::optional<Place> resolve(const Relocation &R) const;
  const Entry *findEntry(Place At) const;

  std::map<Place, Entry> Entries;
  llvm::StringMap<const Symbol *> Globals;
  /// Where relocations point, which is where data without a name begins.
  std::set<Place> Referenced;
};

} // namespace eze::report

#endif
