//===- CompilerFlags.td - Flags that are passed on to eze-cc -*- tablegen -*-===//

// Those whose value may be the next word. The rest are simply unknown.
def compiler : OptionGroup<"compiler">;
foreach Name = ["D", "I", "L", "T", "U", "idirafter", "include", "iquote", "isystem", "mllvm", "x"] in
  def : Separate<["-"], Name>, Group<compiler>;
