//===- EpiphanyFlags.cpp - Flags unknown to Clang -------------------------===//
//
// Each flag here is one word. It is honoured, or ignored because it cannot
// change what a program does, or refused.
//
//===----------------------------------------------------------------------===//

#include "Frontend/EpiphanyFlags.h"
#include "EpiphanyInterface.h"
#include "Link/Linker.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

/// The visibility of the flags that the table only describes.
static constexpr unsigned Shared = llvm::opt::DefaultVis << 1;
#include "Support/OptionTable.inc"

using namespace llvm;
using namespace eze;

static bool *findToggle(unsigned Id, CommandLine &Line) {
  CompileOptions &Compile = Line.Compile;
  return SmallDenseMap<unsigned, bool *, 16>(
             {{OPT_small16, &Compile.Small16},
              {OPT_half_reg_file, &Compile.HalfRegFile},
              {OPT_hardware_loops, &Compile.HardwareLoops},
              {OPT_call_barriers, &Compile.CallBarriers},
              {OPT_leading_underscore, &Compile.LeadingUnderscore},
              {OPT_toplevel_reorder, &Compile.ReorderVariables},
              {OPT_soft_double, &Compile.WarnSoftDouble},
              {OPT_host_layout, &Compile.WarnHostLayout},
              {OPT_whole_program, &Line.Link.WholeProgram},
              {OPT_far_call, &Line.Link.WarnFarCall}})
      .lookup(Id);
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
  erase(PassesOff, Name);
  if (!On)
    PassesOff.push_back(Name.str());
  if (isSwitch(Name))
    return Error::success();
  return checkChoice(
      Flag, Name,
      map_to_vector(
          getSwitches(),
          [](const Epiphany::PassSwitch &S) -> StringRef { return S.Name; }));
}

static Error applyFlag(const opt::Arg &Arg, StringRef Flag, CommandLine &Line) {
  unsigned Id = Arg.getOption().getID();
  StringRef Name = Flag.split('=').first;
  StringRef Value = Arg.getNumValues() ? Arg.getValue() : "";
  if (bool *Setting = findToggle(Id, Line))
    *Setting = Value.empty();
  switch (Id) {
  case OPT_for_clang:
    append_range(Line.Compile.ClangFlags, Arg.getValues());
    break;
  case OPT_fp_mode:
    Line.Compile.FPMode = Value;
    return checkChoice(Flag, Value,
                       {"round-nearest", "truncate", "int", "caller"});
  case OPT_startup:
    Line.Link.StartFile = Value == "jobs" ? "crt0-jobs.o" : "crt0.o";
    return checkChoice(Flag, Value, {"main", "jobs"});
  case OPT_local_memory:
  case OPT_max_cores:
  case OPT_plan:
  case OPT_idle_cores:
  case OPT_group_cores:
  case OPT_cache_size:
  case OPT_profile_use:
  case OPT_speed_budget:
    if (Value.empty())
      return createStringError("missing value in '" + Name + "=VALUE'");
    [[fallthrough]];
  case OPT_fit:
  case OPT_search:
  case OPT_search_for:
    Line.Link.Flags.push_back("--" + Flag.substr(2).rtrim('=').str());
    break;
  case OPT_pass_on:
  case OPT_pass_off:
    return switchPass(Flag, Value, Id == OPT_pass_on, Line.Compile.PassesOff);
  case OPT_stack_offset:
  case OPT_vect_align:
    if (Value != "8")
      return createStringError("'" + Flag + "' would change the ABI; only " +
                               Name + "=8 is supported");
    break;
  case OPT_hint_number:
    if (Value.empty() || !all_of(Value, isDigit))
      return createStringError("unknown option '" + Flag + "'");
    break;
  default:
    break;
  }
  return Error::success();
}

Expected<bool> eze::applyEpiphanyFlag(const std::string &Flag,
                                      CommandLine &Line) {
  static const OptionTable Table;
  const char *Word = Flag.c_str();
  const opt::InputArgList List(&Word, &Word + 1);
  unsigned Index = 0;
  std::unique_ptr<opt::Arg> Arg =
      Table.ParseOneArg(List, Index, Visibility(DefaultVis));
  if (Arg->getOption().matches(OPT_UNKNOWN))
    return false;
  if (Error E = applyFlag(*Arg, Flag, Line))
    return E;
  return true;
}

void eze::printDriverHelp() {
  OptionTable().printHelp(
      outs(), "eze-cc [options] file...",
      "compiles, assembles and links for the Adapteva Epiphany, with GCC's\n"
      "options. Inputs: .c .cpp .s .S .ll .o .a, and @FILE for more "
      "arguments.");
  outs() << "\nTurning one optimisation off:\n";
  for (const Epiphany::PassSwitch &Switch : getSwitches())
    outs() << "  -fno-eze-" << left_justify(Switch.Name, 18)
           << Switch.Description << '\n';
}
