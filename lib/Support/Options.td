//===- Options.td - Options as GNU tools spell them --------*- tablegen -*-===//
//
// The including file sets Dashes, the prefixes of its long options.
//
//===----------------------------------------------------------------------===//

include "llvm/Option/OptParser.td"

// --NAME, and -LETTER if there is one.
multiclass Switch<string Name, string Help, string Letter = ""> {
  def NAME : Flag<Dashes, Name>, HelpText<Help>;
  if !not(!empty(Letter)) then
    def : Flag<["-"], Letter>, Alias<!cast<Option>(NAME)>, HelpText<"Same as --" # Name>;
}

// Likewise, with a value after '=' or in the next word.
multiclass Valued<string Name, string Value, string Help, string Letter = ""> {
  def NAME : Joined<Dashes, Name # "=">, MetaVarName<Value>, HelpText<Help>;
  def : Separate<Dashes, Name>, Alias<!cast<Option>(NAME)>;
  if !not(!empty(Letter)) then
    def : JoinedOrSeparate<["-"], Letter>, Alias<!cast<Option>(NAME)>,
          MetaVarName<Value>, HelpText<"Same as --" # Name>;
}

defm help : Switch<"help", "Print this">;
