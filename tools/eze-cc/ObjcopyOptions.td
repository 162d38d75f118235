//===- ObjcopyOptions.td - GNU objcopy's command line ------*- tablegen -*-===//
//
// Only what we must see. All else goes to llvm-objcopy, which also gives the
// help.
//
//===----------------------------------------------------------------------===//

defvar Dashes = ["--"];
include "Support/Options.td"

defm input_format : Valued<"input-target", "", "", "I">;
defm output_format : Valued<"output-target", "", "", "O">;
def force_s3 : Flag<Dashes, "srec-forceS3">;

// The word after one of these is its value, and no file.
def passed : OptionGroup<"passed">;
foreach Letter = ["B", "G", "K", "L", "N", "R", "W", "j"] in
  def : JoinedOrSeparate<["-"], Letter>, Group<passed>;
foreach Name = ["add-section", "add-symbol", "change-addresses", "change-section-address",
                "change-section-lma", "change-start", "dump-section", "gap-fill",
                "globalize-symbol", "keep-global-symbol", "keep-section", "keep-symbol",
                "localize-symbol", "only-section", "pad-to", "prefix-alloc-sections",
                "prefix-symbols", "redefine-sym", "redefine-syms", "remove-section",
                "rename-section", "set-section-alignment", "set-section-flags", "set-start",
                "strip-symbol", "update-section", "weaken-symbol"] in
  def : Separate<Dashes, Name>, Group<passed>;
