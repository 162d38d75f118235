//===- ElfReader.h - Reads an ELF executable --------------------*- C++ -*-===//

#ifndef EZE_DEVICE_ELFREADER_H
#define EZE_DEVICE_ELFREADER_H

#include "Device/Executable.h"
#include <elf.h>

namespace eze::device {

/// Fills an Executable from its own bytes, or throws Error.
class ElfReader {
public:
  explicit ElfReader(Executable &Program) : Program(Program) {}
  void read();

private:
  void readHeader();
  void readSegments();
  void readSections();
  void readSymbols(const Elf32_Shdr &Table);
  void readNote(std::string_view Note);

  std::string_view slice(uint64_t Offset, uint64_t Size,
                         const char *What) const;
  std::string_view contents(unsigned SectionIndex, const char *What) const;
  template <typename T>
  std::vector<T> table(uint32_t Offset, uint32_t Count, uint32_t EntrySize,
                       const char *What) const;

  Executable &Program;
  Elf32_Ehdr Header{};
  std::vector<Elf32_Shdr> SectionHeaders;
};

} // namespace eze::device

#endif
