//===- Options.td - GNU objdump's command line -------------*- tablegen -*-===//

defvar Dashes = ["--"];
include "Support/Options.td"

defm disassemble : Switch<"disassemble", "Disassemble the code", "d">;
def only_symbol : Joined<Dashes, "disassemble=">, MetaVarName<"SYMBOL">,
                  HelpText<"Disassemble one function">;
defm disassemble_all : Switch<"disassemble-all", "Disassemble data too", "D">;
defm source : Switch<"source", "Disassemble among the source lines (compile with -g)", "S">;
defm file_headers : Switch<"file-headers", "Show the file's kind and entry address", "f">;
defm section_headers : Switch<"section-headers", "Show the sections", "h">;
defm syms : Switch<"syms", "Show the symbols", "t">;
defm reloc : Switch<"reloc", "Show the relocations", "r">;
defm all_headers : Switch<"all-headers", "All of -f, -h, -t and -r", "x">;
defm contents : Switch<"full-contents", "Show the sections' bytes", "s">;

defm section : Valued<"section", "NAME", "Only this section; may be repeated", "j">;
defm start : Valued<"start-address", "N", "Only from this address on">;
defm stop : Valued<"stop-address", "N", "Only below this address">;
defm lines : Switch<"line-numbers", "Name each instruction's file and line", "l">;
defm demangle : Switch<"demangle", "Decode C++ names", "C">;
defm zeros : Switch<"disassemble-zeroes", "Show runs of zeros in full", "z">;
defm no_addresses : Switch<"no-addresses", "Leave out the addresses">;
defm bytes : Switch<"show-raw-insn", "Show the instructions' bytes (the default)">;
defm no_bytes : Switch<"no-show-raw-insn", "Leave out the instructions' bytes">;
defm style : Valued<"disassembler-options", "offsets",
                    "Show branch targets as offsets, to assemble again", "M">;
defm wide : Switch<"wide", "No effect, since no line is ever cut short", "w">;
defm version : Switch<"version", "Print the version", "v">;

def : Flag<["-"], "V">, Alias<version>;
def : Flag<["-"], "H">, Alias<help>;
def : Flag<Dashes, "headers">, Alias<section_headers>;
def : Flag<Dashes, "no-leading-addr">, Alias<no_addresses>;
