//===- ElfImage.h - Executables for tests -----------------------*- C++ -*-===//

#ifndef EZE_TEST_SIM_UNIT_ELFIMAGE_H
#define EZE_TEST_SIM_UNIT_ELFIMAGE_H

#include "Device/Executable.h"
#include "Encoding.h"

namespace eze::sim::test {

/// Describes an ELF file, in which each section is also a segment.
struct ElfImage {
  struct Part {
    std::string Name;
    uint32_t Address;
    Code Words;
    uint32_t ZeroBytes = 0;
  };
  struct Label {
    std::string Name;
    uint32_t Address;
    uint32_t Size = 0;
    bool IsFunction = false;
  };

  std::vector<Part> Parts;
  std::vector<Label> Labels = {};
  /// Format version, local memory and most cores; empty for no note.
  Code Note = {};
  uint32_t Entry = 0;

  std::string bytes() const;
  std::shared_ptr<const device::Executable> parse() const {
    return device::Executable::parse(bytes(), "test.elf");
  }
};

} // namespace eze::sim::test

#endif
