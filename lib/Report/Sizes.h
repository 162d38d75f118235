//===- Sizes.h - The measurements of one input ------------------*- C++ -*-===//

#ifndef EZE_REPORT_SIZES_H
#define EZE_REPORT_SIZES_H

#include "Image/Items.h"
#include "Report/InstrKind.h"
#include "Report/Needs.h"
#include "Report/Width.h"
#include "llvm/Support/MemoryBuffer.h"
#include <array>

namespace eze::report {

struct Count {
  uint64_t Bytes = 0;
  uint64_t Instructions = 0;
  /// How many of the instructions take 16 bits.
  uint64_t Narrow = 0;

  Count &operator+=(const Count &Other);
};

/// Where the bytes of code go.
struct Breakdown {
  std::array<Count, NumInstrKinds> ByKind;
  /// Only the 32-bit instructions.
  std::array<Count, NumWideCauses> ByWideCause;

  Breakdown &operator+=(const Breakdown &Other);
};

/// The indices of the parts that have any bytes, largest first.
std::vector<unsigned> rankByBytes(llvm::ArrayRef<Count> Parts);

struct MeasuredItem : Item {
  Count Total;
  /// Set by findNeeds(), for code. It has no list of instructions.
  Needs Needed;
};

/// An object, an archive or an executable.
struct Sizes {
  std::string Path;
  std::unique_ptr<llvm::MemoryBuffer> Buffer;
  std::vector<Image> Images;
  std::vector<MeasuredItem> Items;
  Breakdown Code;

  Count getTotal(ItemKind Kind) const;
  uint64_t getTotalBytes() const;
  /// Null unless the input is a linked program.
  const Image *getExecutable() const;
};

llvm::Expected<Sizes> measure(llvm::StringRef Path,
                              std::unique_ptr<llvm::MemoryBuffer> Buffer);

/// Works out what each function needs. Runtime is the library of helpers.
void findNeeds(Sizes &Input, llvm::ArrayRef<Image> Runtime);

std::vector<DecodedInst> decode(const Item &Function);

} // namespace eze::report

#endif
