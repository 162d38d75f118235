//===- DefaultMap.cpp - The memory map without a script -------------------===//
//
// ezesdk's layout: vectors, configuration, barrier bytes, then the program. The
// vectors are not named here: they get their fixed addresses under any script.
//
//===----------------------------------------------------------------------===//

#include "Link/Script/DefaultMap.h"
#include "ABI/ObjectFormat.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace eze::ld {

// In these texts {N} is an argument, and {{ is a brace.

static constexpr char Head[] = R"(
MEMORY {{
  "local memory" : ORIGIN = 0, LENGTH = {0} - 8
  "external program memory" : ORIGIN = {1}, LENGTH = {2}
  "external shared memory" : ORIGIN = {1} + {2}, LENGTH = {2}
}
SECTIONS {{
)";

static constexpr char Configuration[] = R"(
  {1} {2} : {{ *({1}) . = {3} - {2}; } > "local memory"
  .eze.barrier : {{ __eze_barrier = .; . += {0}; } > "local memory"
  .data.tiny : {{ *(.eze.tiny) } > "local memory"
)";

// A bank's sections start at the bank, or after whatever has run into it.
static constexpr char Bank[] = R"(
  .data_bank{0} MAX(., {0} * 8K) : {{ *(.data_bank{0}) } > "local memory"
  .text_bank{0} MAX(., {0} * 8K) : {{ *(.text_bank{0}) } > "local memory"
  ASSERT(SIZEOF(.data_bank{0}) + SIZEOF(.text_bank{0}) == 0 ||
         . <= ({0} + 1) * 8K,
         "the sections for bank {0} do not fit in what the program leaves of it")
)";

static constexpr char Body[] = R"(
  .text : {
    *(RESERVED_CRT0 reserved_crt0)
    KEEP(*(.init))
    KEEP(*(.fini))
    *(.text .text.* .gnu.linkonce.t.* libgloss_epiphany)
  } > "local memory"
  .rodata : { *(.rodata .rodata.* .gnu.linkonce.r.*) } > "local memory"
  .ctors : {
    *(EXCLUDE_FILE(*crtend.o) .ctors) *(SORT(.ctors.*)) *(.ctors)
  } > "local memory"
  .dtors : {
    *(EXCLUDE_FILE(*crtend.o) .dtors) *(SORT(.dtors.*)) *(.dtors)
  } > "local memory"
  .init_array : {
    *(.preinit_array) *(SORT_BY_INIT_PRIORITY(.init_array.*)) *(.init_array)
  } > "local memory"
  .fini_array : {
    *(SORT_BY_INIT_PRIORITY(.fini_array.*)) *(.fini_array)
  } > "local memory"
  .data : { *(.data .data.* .gnu.linkonce.d.*) } > "local memory"
  PROVIDE(_edata = .);
)";

static constexpr char Bss[] = R"(
  .bss {0} : {{
    PROVIDE(__bss_start = .);
    *(.bss .bss.* .gnu.linkonce.b.* COMMON)
  } {1}
  PROVIDE(_end = .);
)";

// The last 8 bytes of memory are the first callee's.
static constexpr char Tail[] = R"(
  __stack = DEFINED(__stack) ? __stack : LENGTH("local memory");
  PROVIDE(__heap_start = ALIGN(8));
  PROVIDE(end = __heap_start);
  PROVIDE(__heap_end = MAX(__heap_start + __stack_size, __stack) - __stack_size);

  .code_dram : { *(code_dram .code_dram) } > "external program memory"
  .shared_dram : { *(shared_dram .shared_dram) } > "external shared memory"
  .heap_dram : { *(heap_dram .heap_dram) } > "external shared memory"
}
)";

std::string getDefaultMap(const Options &Opts) {
  std::string Text = formatv(Head, Opts.LocalMemory.value_or(ChipLocalMemory),
                             DramBase, DramSize / 2);
  if (!Opts.placesSectionAtZero())
    Text += formatv(Configuration, Opts.groupSize(), elf::ConfigSection,
                    +layout::ExtMem, +layout::End);
  Text += formatv(Bank, 0);
  Text += Body;
  // As under GNU ld, .bss follows .data wherever the command line sends that.
  auto IsExternal = [&](StringRef Name) {
    return !isLocal(Opts.SectionStarts.lookup(Name));
  };
  if (IsExternal(".data"))
    Text += formatv(Bss,
                    "ALIGN(MAX(., " +
                        std::to_string(Opts.SectionStarts.lookup(".data")) +
                        "), 8)",
                    "");
  else
    Text += formatv(Bss, "", "> \"local memory\"");
  // The banks and the heap go on from the last section that is still local.
  if (IsExternal(".data") || IsExternal(".bss"))
    Text += IsExternal(".data") ? ". = ADDR(.fini_array) + SIZEOF(.fini_array);"
                                : ". = ADDR(.data) + SIZEOF(.data);";
  for (int Number : {1, 2, 3})
    Text += formatv(Bank, Number);
  return Text + Tail;
}

} // namespace eze::ld
