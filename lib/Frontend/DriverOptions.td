//===- DriverOptions.td - eze-cc's command line ------------*- tablegen -*-===//
//
// The flags that Clang's own table lacks, or gives another meaning. One that
// EpiphanyFlags.cpp does not name is accepted and has no effect.
//
//===----------------------------------------------------------------------===//

include "llvm/Option/OptParser.td"

class Section<string Title> : OptionGroup<Title>, HelpText<Title>;
def output : Section<"Output">;
def compiling : Section<"Compiling">;
def linking : Section<"Linking">;

class Plain<string Name, string Help = ?> : Flag<["-"], Name>, HelpText<Help>;
class WithValue<string Name, string Value, string Help>
    : Joined<["-"], Name # "=">, MetaVarName<Value>, HelpText<Help>;
// Such as -msmall16 and -mno-small16.
multiclass Toggle<string Letter, string Name, string Help> {
  def NAME : Plain<Letter # Name, Help>;
  def : Flag<["-"], Letter # "no-" # Name>, Alias<!cast<Option>(NAME)>, AliasArgs<["no"]>;
}

// Clang's table parses these. They are here for --help alone.
def Shared : OptionVisibility;
let Visibility = [Shared] in {
  let Group = output in {
    def : Plain<"o FILE", "Write to FILE">;
    def : Plain<"c, -S, -E", "Stop at an object, assembly or preprocessed source">;
    def : Plain<"emit-llvm", "With -c or -S, write LLVM IR">;
    def : Plain<"fsyntax-only", "Only check the source">;
    def : Plain<"MD, -MMD", "Also write dependencies for make">;
    def : Plain<"MJ FILE", "Also write an entry for compile_commands.json">;
    def : Plain<"fstack-usage", "Also write each function's frame size to a .su file">;
    def : Plain<"fsave-optimization-record", "Also write the optimiser's remarks as YAML">;
  }
  let Group = compiling in {
    def : Plain<"Oz, -Os, -O0 ... -O3", "Optimise; the default is -Oz, and -O0 as e-gcc">;
    def : Plain<"g", "Add DWARF 4, leaving the code as it is">;
    def : Plain<"I DIR, -D NAME[=TEXT], -U NAME, -std=STANDARD, -x LANGUAGE", "As for GCC">;
    def : Plain<"ffunction-sections", "Give each function a section of its own">;
    def : Plain<"Wa,FLAG, -mllvm FLAG", "Pass FLAG to the assembler, or to LLVM">;
  }
  let Group = linking in {
    def : Plain<"l NAME, -L DIR", "Search a library; say where libraries are">;
    def : Plain<"T SCRIPT", "Use a linker script, such as the eSDK's internal.ldf">;
    def : Plain<"r", "Make one object of several">;
    def : Plain<"Wl,FLAG", "Pass FLAG to the linker (see -Wl,--help)">;
    def : Plain<"nostdlib, -nostartfiles, -nodefaultlibs, -nolibc", "Leave those out">;
  }
}

let Group = compiling in {
  defm small16 : Toggle<"m", "small16", "Promise that every symbol is below 64 KB">;
  defm half_reg_file : Toggle<"m", "half-reg-file", "Leave r32-r63 alone">;
  defm hardware_loops : Toggle<"m", "hardware-loops", "Let -O2 and -O3 hold interrupts off for hardware loops">;
  defm call_barriers : Toggle<"f", "call-barriers", "Order memory around calls of functions that use volatile">;
  defm leading_underscore : Toggle<"f", "leading-underscore", "Begin C's symbols with '_', as upstream GCC does">;
  defm toplevel_reorder : Toggle<"f", "toplevel-reorder", "Reverse the variables of a named section, as GCC does">;
  defm soft_double : Toggle<"W", "soft-double", "Warn of double arithmetic, which runs in software">;
  defm host_layout : Toggle<"W", "host-layout", "Warn of structs that an ARM host lays out differently">;
  def fp_mode : WithValue<"mfp-mode", "MODE", "FPU mode at calls: round-nearest (default), truncate, int or caller">;
}
let Group = linking in {
  defm whole_program : Toggle<"f", "whole-program", "The default; -fno-whole-program links the objects' code as it is">;
  defm far_call : Toggle<"W", "far-call", "Warn of calls that leave the core">;
  def startup : WithValue<"mstartup", "jobs", "Serve the host's job queue in place of calling main">;
  def local_memory : WithValue<"mlocal-memory", "SIZE", "Link for a simulated core with more than 32K">;
  def max_cores : WithValue<"mmax-cores", "N", "The largest group that may run the program (16)">;
  def search : Plain<"feze-search", "Try many optimisation choices and keep the smallest">;
  def search_for : WithValue<"feze-search", "EFFORT", "Search with this effort, in about seconds (30)">;
  def plan : WithValue<"feze-plan", "PLAN", "Repeat what a search found">;
  def fit : Plain<"feze-fit", "Move what does not fit out of the core, and cache its code">;
  def idle_cores : WithValue<"feze-idle-cores", "LIST", "With that, keep cold code and constants in these cores, such as 4-15">;
  def group_cores : WithValue<"feze-group-cores", "LIST", "Likewise, in a part of each of these cores, which run the program">;
  def cache_size : WithValue<"feze-cache-size", "BYTES", "For tests: move out all that can, and keep the cache this small">;
  def profile_use : WithValue<"fprofile-use", "FILE", "Place and optimise by a profile from eze-run --profile-data">;
  def speed_budget : WithValue<"feze-speed-budget", "BYTES", "Spend no more than this on the profile's hot functions">;
}
foreach Name = ["fp_mode", "startup", "local_memory", "max_cores", "plan", "idle_cores",
                "group_cores", "cache_size", "profile_use", "speed_budget"] in
  def : Flag<["-"], !subst("=", "", !cast<Option>(Name).Name)>, Alias<!cast<Option>(Name)>;
def pass_on : Joined<["-"], "feze-">;
def pass_off : Joined<["-"], "fno-eze-">;
def stack_offset : Joined<["-"], "mstack-offset=">;
def vect_align : Joined<["-"], "max-vect-align=">;

// Each of these becomes the flags that make Clang do as GCC would.
def for_clang : Joined<["-"], "<for Clang>">;
class Translated<string Name, list<string> Words>
    : Flag<["-"], Name>, Alias<for_clang>, AliasArgs<Words>;
def : Translated<"Ofast", ["-O3", "-ffast-math"]>;
def : Translated<"mfused-madd", ["-ffp-contract=fast"]>;
def : Translated<"mno-fused-madd", ["-ffp-contract=off"]>;
def : Translated<"fsingle-precision-constant", ["-Xclang", "-cl-single-precision-constant"]>;
def : Translated<"fno-tree-loop-distribute-patterns",
    ["-fno-builtin-memcpy", "-fno-builtin-memmove", "-fno-builtin-memset", "-fno-builtin-strlen"]>;
def : Translated<"fpermissive", ["-Wno-error=c++11-narrowing", "-Wno-error=extra-qualification"]>;

// GCC's hints, which cannot change what a program does.
def hint_number : Joined<["-"], "mbranch-cost=">;
def : Joined<["-"], "mnops=">, Alias<hint_number>;
def : Joined<["-"], "flto=">;
foreach No = ["", "no-"] in {
  // The linker makes each call as long as it must be. The rest only steer or
  // license GCC's choice of instructions.
  foreach Name = ["long-calls", "short-calls", "ay-round-for-trunc", "cmove", "fp-iarith",
                  "post-inc", "post-modify", "prefer-short-insn-regs", "round-nearest",
                  "soft-cmpsf", "split-lohi", "split-vecmove-early", "vect-double"] in
    def : Flag<["-"], "m" # No # Name>;
  // Every link is static, and compiles the whole program. The rest are GCC's
  // own passes.
  foreach Name = ["PIC", "PIE", "fat-lto-objects", "lto", "pic", "pie", "use-linker-plugin",
                  "aggressive-loop-optimizations", "conserve-stack", "crossjumping",
                  "default-inline", "if-conversion", "ipa-cp-clone", "ipa-pta", "ipa-ra",
                  "ipa-sra", "isolate-erroneous-paths-dereference", "move-loop-invariants",
                  "partial-inlining", "reorder-functions", "sched-pressure", "section-anchors",
                  "shrink-wrap", "split-wide-types", "strict-volatile-bitfields", "tree-ccp",
                  "tree-ch", "tree-dominator-opts", "tree-fre", "tree-loop-distribution",
                  "tree-loop-optimize", "tree-pre", "tree-sra", "tree-switch-conversion"] in
    def : Flag<["-"], "f" # No # Name>;
}
// These ask for what is so already. Our code needs no register to hold -1.
foreach Name = ["fno-pcc-struct-return", "freg-struct-return", "ftree-loop-distribute-patterns",
                "no-pie", "pipe", "static", "static-libgcc", "static-libstdc++",
                "m1reg-none", "m1reg-r43", "m1reg-r63"] in
  def : Flag<["-"], Name>;
