//===- EpiphanyFlags.cpp - Flags unknown to Clang -------------------------===//
//
// Each flag here is one word. It is honoured, or ignored because it cannot
// change what a program does, or refused.
//
//===----------------------------------------------------------------------===//

#include "Frontend/EpiphanyFlags.h"
#include "Link/Linker.h"
#include "Target/Epiphany/EpiphanyInterface.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace eze;

/// GCC's hints, accepted with or without "no-".
static constexpr StringLiteral IgnoredSwitches[] = {
    // The linker makes each call as long as it must be.
    "-mlong-calls", "-mshort-calls",
    // These only steer or license GCC's choice of instructions.
    "-may-round-for-trunc", "-mcmove", "-mfp-iarith", "-mpost-inc",
    "-mpost-modify", "-mprefer-short-insn-regs", "-mround-nearest",
    "-msoft-cmpsf", "-msplit-lohi", "-msplit-vecmove-early", "-mvect-double",
    // GCC's own passes.
    "-faggressive-loop-optimizations", "-fconserve-stack", "-fcrossjumping",
    "-fdefault-inline", "-fif-conversion", "-fipa-cp-clone", "-fipa-pta",
    "-fipa-ra", "-fipa-sra", "-fisolate-erroneous-paths-dereference",
    "-fmove-loop-invariants", "-fpartial-inlining", "-freorder-functions",
    "-fsched-pressure", "-fsection-anchors", "-fshrink-wrap",
    "-fsplit-wide-types", "-fstrict-volatile-bitfields", "-ftree-ccp",
    "-ftree-ch", "-ftree-dominator-opts", "-ftree-fre",
    "-ftree-loop-distribution", "-ftree-loop-optimize", "-ftree-pre",
    "-ftree-sra", "-ftree-switch-conversion",
    // Every link is static, and compiles the whole program.
    "-fPIC", "-fPIE", "-ffat-lto-objects", "-flto", "-fpic", "-fpie",
    "-fuse-linker-plugin"};

/// Flags that ask for what is so already.
static constexpr StringLiteral IgnoredFlags[] = {
    "-fno-pcc-struct-return", "-freg-struct-return",
    "-ftree-loop-distribute-patterns", "-m1reg-none", "-max-vect-align=8",
    "-mnops=0", "-mstack-offset=8", "-no-pie", "-pipe", "-static",
    "-static-libgcc", "-static-libstdc++",
    // Our code needs no register to hold -1.
    "-m1reg-r43", "-m1reg-r63"};

/// Returns Flag without the "no-" of its negative form.
static std::string getPositiveForm(StringRef Flag) {
  if (Flag.substr(2).starts_with("no-"))
    return (Flag.take_front(2) + Flag.substr(5)).str();
  return Flag.str();
}

static bool isIgnored(StringRef Flag) {
  if (Flag.consume_front("-mbranch-cost=") || Flag.consume_front("-mnops="))
    return !Flag.empty() && all_of(Flag, isDigit);
  return is_contained(IgnoredFlags, Flag) || Flag.starts_with("-flto=") ||
         is_contained(IgnoredSwitches, getPositiveForm(Flag));
}

/// Returns the flags that make Clang do as GCC would, or nothing.
static Arguments translateForClang(StringRef Flag) {
  if (Flag == "-Ofast")
    return {"-O3", "-ffast-math"};
  if (Flag == "-mfused-madd")
    return {"-ffp-contract=fast"};
  if (Flag == "-mno-fused-madd")
    return {"-ffp-contract=off"};
  if (Flag == "-fsingle-precision-constant")
    return {"-Xclang", "-cl-single-precision-constant"};
  if (Flag == "-fno-tree-loop-distribute-patterns")
    return {"-fno-builtin-memcpy", "-fno-builtin-memmove",
            "-fno-builtin-memset", "-fno-builtin-strlen"};
  if (Flag == "-fpermissive")
    return {"-Wno-error=c++11-narrowing", "-Wno-error=extra-qualification"};
  unsigned Level;
  if (Flag.consume_front("-O") && !Flag.getAsInteger(10, Level) && Level > 3)
    return {"-O3"};
  return {};
}

/// Returns the setting that Flag turns on, and its negative form off.
static bool *findSwitch(StringRef Flag, CommandLine &Line) {
  return StringSwitch<bool *>(getPositiveForm(Flag))
      .Case("-msmall16", &Line.Compile.Small16)
      .Case("-mhalf-reg-file", &Line.Compile.HalfRegFile)
      .Case("-mhardware-loops", &Line.Compile.HardwareLoops)
      .Case("-fcall-barriers", &Line.Compile.CallBarriers)
      .Case("-fleading-underscore", &Line.Compile.LeadingUnderscore)
      .Case("-ftoplevel-reorder", &Line.Compile.ReorderVariables)
      .Case("-fwhole-program", &Line.Link.WholeProgram)
      .Case("-Wsoft-double", &Line.Compile.WarnSoftDouble)
      .Case("-Whost-layout", &Line.Compile.WarnHostLayout)
      .Case("-Wfar-call", &Line.Link.WarnFarCall)
      .Default(nullptr);
}

static Error checkChoice(StringRef Flag, StringRef Value,
                         ArrayRef<StringRef> Choices) {
  if (is_contained(Choices, Value))
    return Error::success();
  return createStringError("'" + Value + "' in '" + Flag +
                           "' is not one of: " + join(Choices, ", "));
}

static Error switchPass(StringRef Flag, StringRef Name, bool On,
                        Arguments &PassesOff) {
  SmallVector<StringRef> Names;
  for (const Epiphany::PassSwitch &Pass : Epiphany::getPassSwitches())
    Names.push_back(Pass.Name);
  for (const LinkSwitch &Step : getLinkSwitches())
    Names.push_back(Step.Name);
  erase(PassesOff, Name);
  if (!On)
    PassesOff.push_back(Name.str());
  return checkChoice(Flag, Name, Names);
}

/// Applies a flag that has a value; returns nothing for any other.
static std::optional<Error> applyValue(StringRef Flag, CommandLine &Line) {
  auto [Name, Value] = Flag.split('=');
  if (Name == "-mfp-mode") {
    Line.Compile.FPMode = Value;
    return checkChoice(Flag, Value,
                       {"round-nearest", "truncate", "int", "caller"});
  }
  if (Name == "-mstartup") {
    Line.Link.StartFile = Value == "jobs" ? "crt0-jobs.o" : "crt0.o";
    return checkChoice(Flag, Value, {"main", "jobs"});
  }
  if (is_contained(
          {"-mlocal-memory", "-mmax-cores", "-feze-search", "-feze-plan"},
          Name)) {
    if (Value.empty() && Name != "-feze-search")
      return createStringError("missing value in '" + Name + "=VALUE'");
    Line.Link.Flags.push_back("--" + Flag.substr(2).str());
    return Error::success();
  }
  if (Name == "-mstack-offset" || Name == "-max-vect-align")
    return createStringError("'" + Flag + "' would change the ABI; only " +
                             Name + "=8 is supported");
  Name = Flag;
  bool On = Name.consume_front("-feze-");
  if (On || Name.consume_front("-fno-eze-"))
    return switchPass(Flag, Name, On, Line.Compile.PassesOff);
  return std::nullopt;
}

Expected<bool> eze::applyEpiphanyFlag(StringRef Flag, CommandLine &Line) {
  if (isIgnored(Flag))
    return true;
  if (bool *Setting = findSwitch(Flag, Line)) {
    *Setting = Flag == getPositiveForm(Flag);
    return true;
  }
  if (Arguments Translation = translateForClang(Flag); !Translation.empty()) {
    append_range(Line.Compile.ClangFlags, Translation);
    return true;
  }
  std::optional<Error> Outcome = applyValue(Flag, Line);
  if (Outcome && *Outcome)
    return std::move(*Outcome);
  return Outcome.has_value();
}
