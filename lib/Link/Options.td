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
defm push_state : Switch<"push-state", "Remember --whole-archive and --format">;
defm pop_state : Switch<"pop-state", "Bring them back">;
defm format : Valued<"format", "FORMAT", "Take the files that follow as binary, or as ELF again", "b">;
defm wrap : Valued<"wrap", "SYMBOL", "Send its users to __wrap_SYMBOL, and those of __real_SYMBOL to it">;
defm require_defined : Valued<"require-defined", "SYMBOL", "As -u, but fail if it stays undefined">;
defm unresolved : Valued<"unresolved-symbols", "HOW", "report-all (the default) or ignore-all">;
defm warn_unresolved : Switch<"warn-unresolved-symbols", "Only warn of undefined symbols">;
defm orphan_handling : Valued<"orphan-handling", "HOW", "place (the default), warn, error or discard">;
defm sort_section : Valued<"sort-section", "KEY", "Sort the sections of every pattern by name or alignment">;
defm check_sections : Switch<"check-sections", "Refuse sections that overlap (the default)">;
defm no_check_sections : Switch<"no-check-sections", "Allow them">;
defm discard_all : Switch<"discard-all", "Leave out local symbols", "x">;
defm emit_relocs : Switch<"emit-relocs", "Keep relocations in the executable", "q">;
def build_id : Joined<Dashes, "build-id=">, MetaVarName<"STYLE">,
               HelpText<"Add a note with a hash of the program: sha1, md5 or none">;
def : Flag<Dashes, "build-id">, Alias<build_id>, AliasArgs<["sha1"]>;
def keyword : JoinedOrSeparate<["-"], "z">, MetaVarName<"KEYWORD">,
              HelpText<"muldefs; those for pages and shared libraries mean nothing here">;
def emulation : JoinedOrSeparate<["-"], "m">;
defm trace : Switch<"trace", "Print each object that is linked", "t">;
defm trace_symbol : Valued<"trace-symbol", "SYMBOL", "Print each object that names SYMBOL", "y">;
defm print_gc_sections : Switch<"print-gc-sections", "Print the unused sections that are dropped">;
defm cref : Switch<"cref", "Add a table of cross references to the map, or print it">;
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

// These mean nothing here. Every archive is searched until nothing more is found,
// the output is always static and unpaged, and temporary labels are never kept.
foreach Name = ["start-group", "(", "end-group", ")", "static", "Bstatic", "dn", "non_shared",
                "nostdlib", "EL", "as-needed", "no-as-needed", "no-undefined", "relax", "no-relax",
                "sort-common", "warn-common", "nmagic", "n", "omagic", "N", "no-omagic",
                "discard-locals", "X", "g", "demangle", "no-pie", "allow-shlib-undefined",
                "no-allow-shlib-undefined", "no-export-dynamic", "no-dynamic-linker",
                "no-copy-dt-needed-entries", "enable-new-dtags", "disable-new-dtags",
                "warn-section-align", "warn-once", "warn-constructors", "warn-multiple-gp",
                "no-warn-mismatch", "no-warn-search-mismatch", "no-warn-rwx-segments",
                "no-warn-execstack", "no-fatal-warnings", "no-print-gc-sections",
                "error-unresolved-symbols", "no-keep-memory", "reduce-memory-overheads",
                "no-eh-frame-hdr", "no-enum-size-warning", "no-wchar-size-warning",
                "no-undefined-version", "print-map-discarded", "no-print-map-discarded"] in
  def : Flag<Dashes, Name>;
foreach Name = ["sort-common=", "hash-style=", "hash-size="] in
  def : Joined<Dashes, Name>;
foreach Name = ["rpath", "rpath-link"] in {
  def : Joined<Dashes, Name # "=">;
  def : Separate<Dashes, Name>;
}

// Refused. With one dash, these would pass for -e, -l, -o and so on, with a value.
def refused : OptionGroup<"refused">;
foreach Name = ["export-dynamic", "exclude-libs", "eh-frame-hdr", "enable-non-contiguous-regions",
                "embedded-relocs", "error-handling-script", "oformat", "out-implib", "unique",
                "ld-generated-unwind-info", "Ttext-segment", "Trodata-segment", "Tldata-segment"] in
  def : Joined<Dashes, Name>, Group<refused>;
def : JoinedOrSeparate<Dashes, "O">;
