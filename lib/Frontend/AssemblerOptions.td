//===- AssemblerOptions.td - GNU as's command line ---------*- tablegen -*-===//

defvar Dashes = ["--", "-"];
include "Support/Options.td"

def output : JoinedOrSeparate<["-"], "o">, MetaVarName<"FILE">, HelpText<"Write to FILE (a.out)">;
def search : JoinedOrSeparate<["-"], "I">, MetaVarName<"DIR">,
             HelpText<"Search DIR for .include and .incbin">;
defm defsym : Valued<"defsym", "NAME=NUMBER", "Define a symbol">;
defm debug : Switch<"gen-debug", "Add source lines in DWARF", "g">;
def dwarf : Joined<Dashes, "gdwarf">;
defm no_warn : Switch<"no-warn", "Hide warnings", "W">;
defm fatal_warnings : Switch<"fatal-warnings", "Fail on a warning">;
defm version : Switch<"version", "Print the version">;
foreach Name = ["warn", "noexecstack"] in
  def : Flag<Dashes, Name>;
