//===- Dump.h - An image as objdump shows it --------------------*- C++ -*-===//

#ifndef EZE_REPORT_DUMP_H
#define EZE_REPORT_DUMP_H

#include "Image/Decoder.h"

namespace eze::report {

using namespace image;

struct DumpOptions {
  bool FileHeader = false;
  bool SectionHeaders = false;
  bool Symbols = false;
  bool Relocations = false;
  bool Contents = false;
  bool Disassemble = false;
  /// Also the sections that hold no code.
  bool DisassembleAll = false;
  bool Source = false;
  bool LineNumbers = false;
  bool Demangle = false;
  bool ShowAddresses = true;
  bool ShowBytes = true;
  /// Show long runs of zeros in full.
  bool ShowZeros = false;
  TargetStyle Targets = TargetStyle::Address;
  /// Empty for all.
  std::vector<std::string> OnlySections;
  std::string OnlySymbol;
  uint64_t StartAddress = 0;
  uint64_t StopAddress = UINT64_MAX;

  bool wants(const Section &Sec) const;
};

/// Prints in the layout of GNU objdump, which scripts rely on.
void dump(const Image &File, const DumpOptions &Options, llvm::raw_ostream &OS);

// The parts that Dump.cpp and Disassembly.cpp share.

void disassemble(const Image &File, const DumpOptions &Options,
                 llvm::raw_ostream &OS);
std::string getTypeName(const Relocation &R);
/// The symbol and the addend.
std::string getValueName(const Relocation &R);

} // namespace eze::report

#endif
