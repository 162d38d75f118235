//===- Options.td - eze-check's command line ---------------*- tablegen -*-===//

defvar Dashes = ["--"];
include "Support/Options.td"
include "Support/CompilerFlags.td"

defm with : Valued<"with", "TEST", "Take the calls from this test program, instead of generating them">;
defm function : Valued<"function", "NAME", "Check only this function; may be repeated">;
defm source : Valued<"source", "FILE", "The C that gives the signatures, where neither side is C">;
defm share : Valued<"share", "NAME", "Treat the static variable that both have as one; may be repeated">;
defm ulps : Valued<"ulps", "N", "Let floats be N units in the last place apart">;
defm calls : Valued<"calls", "N", "Stop after N calls of each function; 1000 if they are generated">;
defm seed : Valued<"seed", "N", "Generate other inputs">;
defm json : Switch<"json", "Print the findings as JSON">;
defm version : Switch<"version", "Print the version">;
def : Flag<["-"], "h">, Alias<help>;
