//===- Executable.h - A linked Epiphany program -----------------*- C++ -*-===//
//
// Reads an ELF executable, or the S-records that older eSDK projects make of
// one. Every offset is checked here, so users may trust what they get.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEVICE_EXECUTABLE_H
#define EZE_DEVICE_EXECUTABLE_H

#include "Device/FitTables.h"
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace eze::device {

/// Which configuration words a program expects of its loader.
enum class MemoryMap {
  Default, ///< Has the section .eze.config.
  Esdk,    ///< Has one of the eSDK's configuration sections.
  Bare,
};

struct Segment {
  uint32_t Address = 0;
  uint32_t MemorySize = 0;
  std::string_view Bytes;
};

/// An allocated section.
struct Section {
  std::string_view Name;
  uint32_t Address = 0;
  uint32_t Size = 0;
};

struct Symbol {
  std::string_view Name;
  uint32_t Address = 0;
  uint32_t Size = 0;
  bool IsCode = false;
  bool IsGlobal = false;
};

class Executable {
public:
  /// Both throw Error, naming the file, unless it is a sound executable.
  static std::shared_ptr<const Executable> open(const std::string &Path);
  static std::shared_ptr<const Executable> parse(std::string Bytes,
                                                 std::string Name);

  Executable(const Executable &) = delete;
  Executable &operator=(const Executable &) = delete;

  const std::string &name() const { return Name; }
  std::string_view bytes() const { return Bytes; }
  MemoryMap memoryMap() const { return Map; }
  uint32_t entry() const { return Entry; }
  /// What -mlocal-memory and -mmax-cores recorded; GNU ld records neither.
  std::optional<uint32_t> localMemory() const { return LocalMemory; }
  std::optional<uint32_t> maxCores() const { return MaxCores; }
  /// Whether the link has set integer mode once, for the whole run.
  bool assumesIntegerMode() const { return AssumesIntegerMode; }
  const FitTables &fit() const { return Fit; }

  const std::vector<Segment> &segments() const { return Segments; }
  const std::vector<Section> &sections() const { return Sections; }
  /// The defined symbols, by address.
  const std::vector<Symbol> &symbols() const { return Symbols; }

  /// Whether the file gives the byte at \p Address, as it does not for bss.
  bool loads(uint32_t Address) const;
  const Section *findSection(std::string_view Wanted) const;
  /// Finds a C name, with or without GCC's leading underscore. A global symbol
  /// wins over a static one.
  const Symbol *findSymbol(std::string_view Wanted) const;
  /// The function that holds \p Address, or in assembly the label before it.
  const Symbol *findFunction(uint32_t Address) const;

private:
  friend class ElfReader;
  friend class SRecordReader;
  Executable() = default;

  std::string Name;
  std::string Bytes;
  MemoryMap Map = MemoryMap::Bare;
  uint32_t Entry = 0;
  std::optional<uint32_t> LocalMemory, MaxCores;
  bool AssumesIntegerMode = false;
  std::vector<Segment> Segments;
  std::vector<Section> Sections;
  std::vector<Symbol> Symbols;
  FitTables Fit;
};

} // namespace eze::device

#endif
