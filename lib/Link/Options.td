//===- Options.td - The linker's command line --------------*- tablegen -*-===//

defvar Dashes = ["--", "-"];
include "Support/Options.td"

defm output : Valued<"output", "FILE", "Write FILE instead of a.out", "o">;
defm library : Valued<"library", "NAME", "Search libNAME.a, or with :NAME the file NAME", "l">;
defm library_path : Valued<"library-path", "DIR", "Look in DIR for libraries and scripts", "L">;
defm script : Valued<"script", "FILE", "Use a linker script instead of the default map", "T">;
defm entry : Valued<"entry", "SYMBOL", "Record SYMBOL as the entry point", "e">;
defm undefined : Valued<"undefined", "SYMBOL", "Link and keep SYMBOL", "u">;
defm defsym : Valued<"defsym", "NAME=EXPR", "Define NAME, overriding objects and scripts">;
defm section_start : Valued<"section-start", "NAME=HEX", "Place an output section">;
foreach Name = ["text", "data", "bss"] in
  defm T#Name : Valued<"T" # Name, "HEX", "Place ." # Name>;
defm relocatable : Switch<"relocatable", "Join the inputs into one object", "r">;
defm strip_all : Switch<"strip-all", "Leave out symbols and debug information", "s">;
defm strip_debug : Switch<"strip-debug", "Leave out debug information", "S">;
defm map : Valued<"Map", "FILE", "Write a map of the program">;
defm print_map : Switch<"print-map", "Print the map", "M">;
defm print_memory_usage : Switch<"print-memory-usage", "Print how full each memory region is">;
defm gc_sections : Switch<"gc-sections", "Drop unused code and data (the default)">;
defm no_gc_sections : Switch<"no-gc-sections", "Keep unused code and data">;
defm whole_archive : Switch<"whole-archive", "Link every member of the archives that follow">;
defm no_whole_archive : Switch<"no-whole-archive", "End --whole-archive">;
defm allow_multiple : Switch<"allow-multiple-definition", "Take the first of duplicate symbols">;
defm fatal_warnings : Switch<"fatal-warnings", "Fail on a warning">;
defm version : Switch<"version", "Print the version", "v">;

defm warn_far_calls : Switch<"warn-far-calls", "Warn of calls that leave the core">;
defm local_memory : Valued<"local-memory", "BYTES", "Link for a core of this size (32K)">;
defm max_cores : Valued<"max-cores", "N", "Allow a group of up to N cores (16)">;
defm fp_mode : Valued<"fp-mode", "MODE", "Make calls in this FPU mode">;
defm leading_underscore : Switch<"leading-underscore", "Give the runtime upstream GCC's symbol prefix">;
defm no_whole_program : Switch<"no-whole-program", "Link the objects' native code as it is">;
defm off : Valued<"eze-off", "NAME", "Turn off a pass, or a step of the link">;
defm plan : Valued<"eze-plan", "PLAN", "Repeat the result of a search">;
def search : Joined<Dashes, "eze-search=">, MetaVarName<"EFFORT">,
             HelpText<"Try many compilations and keep the smallest">;
def : Flag<Dashes, "eze-search">, Alias<search>, AliasArgs<["30"]>;
defm fit : Switch<"eze-fit", "Move what does not fit out of the core">;
defm idle_cores : Valued<"eze-idle-cores", "LIST", "Keep cold code and constants in these cores">;
defm group_cores : Valued<"eze-group-cores", "LIST", "Keep them in a part of each of these">;
defm cache_size : Valued<"eze-cache-size", "BYTES", "Move out all that can, into a cache this small">;
defm profile_use : Valued<"profile-use", "FILE", "Place and optimise by a profile">;
defm speed_budget : Valued<"eze-speed-budget", "BYTES", "Limit what hot functions may grow by">;

// Accepted to suit existing makefiles. Every archive is searched until nothing
// more is found, the output is always static and unpaged, and temporary labels
// are never kept.
foreach Name = ["start-group", "(", "end-group", ")", "static", "Bstatic", "nostdlib", "EL",
                "as-needed", "no-as-needed", "no-undefined", "relax", "no-relax", "cref",
                "sort-common", "warn-common", "nmagic", "n", "omagic", "N", "discard-locals",
                "X", "g"] in
  def : Flag<Dashes, Name>;
def : Joined<Dashes, "sort-common=">;
def : JoinedOrSeparate<Dashes, "O">;
