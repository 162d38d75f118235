//===- Items.h - Functions and variables ------------------------*- C++ -*-===//
//
// Divides an image's memory among its symbols, so that every byte belongs to
// exactly one item and the items add up to the sections.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_IMAGE_ITEMS_H
#define EZE_IMAGE_ITEMS_H

#include "Image/Image.h"

namespace eze::image {

enum class ItemKind : uint8_t { Code, Data, Bss };

struct Item {
  /// Bytes that no symbol claims take their section's name, in parentheses.
  std::string Name;
  std::vector<llvm::StringRef> OtherNames;
  ItemKind Kind = ItemKind::Code;
  bool IsNamed = true;
  uint32_t Address = 0;
  uint32_t Size = 0;
  const Image *File = nullptr;
  /// Null for a common symbol.
  const Section *Home = nullptr;

  uint32_t end() const { return Address + Size; }
  bool contains(uint32_t At) const { return At - Address < Size; }
  /// Whether Wanted is one of its names, mangled or not, and with or without
  /// the parameters.
  bool hasName(llvm::StringRef Wanted) const;
};

/// In the order of the sections, and by address within each.
std::vector<Item> findItems(const Image &File);

} // namespace eze::image

#endif
