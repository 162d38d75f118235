//===- Options.td - eze-size's command line ----------------*- tablegen -*-===//

defvar Dashes = ["--"];
include "Support/Options.td"

def mode : OptionGroup<"mode">, HelpText<"Reports, of which one may be chosen">;
let Group = mode in {
  defm listing : Switch<"listing", "Also the code, and why each 32-bit instruction is wide">;
  def listing_of : Joined<Dashes, "listing=">, MetaVarName<"FUNCTION">, HelpText<"Only that listing">;
  defm lines : Switch<"lines", "Also the bytes of every source line; it needs -g">;
  defm diff : Switch<"diff", "What grew and what shrank from build A to build B, as Markdown">;
  defm summary : Switch<"summary", "Where the bytes go, summed over any number of inputs">;
  defm stack : Switch<"stack", "Only the memory used and the worst-case stack">;
  defm placement : Switch<"placement", "What -feze-fit put where, and why">;
  defm why : Valued<"why", "SYMBOL", "What pulled SYMBOL into a linked program">;
  defm json : Switch<"json", "Every figure, as JSON">;
  defm html : Switch<"html", "One self-contained page: banks, treemap and listings">;
  def html_to : Joined<Dashes, "html=">, MetaVarName<"FILE">, HelpText<"Likewise, written to FILE">;
}
defm budget : Valued<"budget", "FILE", "Fail if A outgrows a limit; each line is NAME BYTES">;
def output : JoinedOrSeparate<["-"], "o">, MetaVarName<"FILE">,
             HelpText<"Write to FILE instead of standard output">;
defm version : Switch<"version", "Print the version">;
def : Flag<["-"], "h">, Alias<help>;

include "Support/CompilerFlags.td"
