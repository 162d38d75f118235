//===- ObjectFormat.h - What eze puts in ELF files --------------*- C++ -*-===//
//
// docs/object-format.md describes it. Every later release must read it, so
// nothing here may change its meaning.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_ABI_OBJECTFORMAT_H
#define EZE_ABI_OBJECTFORMAT_H

#include <cstdint>

namespace eze::elf {

inline constexpr uint16_t ELFMachine = 0x1223;

enum RelocationType : uint8_t {
  R_EPIPHANY_NONE,
  R_EPIPHANY_8,
  R_EPIPHANY_16,
  R_EPIPHANY_32,
  R_EPIPHANY_8_PCREL,
  R_EPIPHANY_16_PCREL,
  R_EPIPHANY_32_PCREL,
  R_EPIPHANY_SIMM8,
  R_EPIPHANY_SIMM24,
  R_EPIPHANY_HIGH,
  R_EPIPHANY_LOW,
  R_EPIPHANY_SIMM11,
  R_EPIPHANY_IMM11,
  R_EPIPHANY_IMM8,
};

/// Of bitcode, the note and JSON. It rises when a field changes its meaning.
inline constexpr uint32_t FormatVersion = 1;
/// The module flag that holds it in bitcode.
inline constexpr char FormatFlag[] = "eze.format";

/// The object's optimised bitcode.
inline constexpr char BitcodeSection[] = ".eze.ir";
/// One R_EPIPHANY_32 word for each address whose upper half the code leaves
/// out.
inline constexpr char Small16Section[] = ".eze.small16";
/// With -mllvm -eze-list-volatile, the address of each volatile access.
inline constexpr char VolatileSection[] = ".eze.volatile";
/// The default map's words at 0x28.
inline constexpr char ConfigSection[] = ".eze.config";
/// The eSDK's records at 0x28 and 0x50.
inline constexpr char EsdkGroupSection[] = "workgroup_cfg";
inline constexpr char EsdkMemorySection[] = "ext_mem_cfg";
/// What pulled each symbol into an executable.
inline constexpr char WhySection[] = ".eze.why";
/// With -feze-fit, three strings for each symbol: its name, its place and why.
inline constexpr char PlacementSection[] = ".eze.placement";
inline constexpr char NoteSection[] = ".note.eze";

/// All of NoteSection. The first release wrote it without Flags.
struct Note {
  uint32_t OwnerSize = 4, DescriptionSize = 16, Type = 1;
  char Owner[4] = "eze";
  uint32_t Version = FormatVersion, LocalMemory = 0, MaxCores = 0, Flags = 0;

  enum : uint32_t { AssumesIntegerMode = 1 };
};

} // namespace eze::elf

#endif
