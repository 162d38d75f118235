//===- InstrumentOptions.cpp - What to watch a run with -------------------===//

#include "Debug/InstrumentOptions.h"
#include "Device/Error.h"
#include <CLI/CLI.hpp>
#include <filesystem>

using eze::debug::InstrumentOptions;
using eze::device::Error;

void InstrumentOptions::addTo(CLI::App &App) {
  auto AddFile = [&](const std::string &Name, std::string &Path,
                     const char *Help) {
    App.add_option_function<std::string>(
           Name,
           [Name, &Path](const std::string &Text) {
             if (Text.empty())
               throw Error(Name + " needs the name of a file");
             Path = Text;
           },
           Help)
        ->type_name("FILE");
  };
  App.option_defaults()->group(
      "Reports, of which the first five count by the pipeline model");
  App.add_flag("--timing", Timing, "Only count cycles so");
  App.add_flag("--stats", Stats,
               "Print instructions, cycles and stalls on stderr");
  App.add_flag("--profile", Profile,
               "Print cycles and stalls by function and line on stderr");
  AddFile("--callgrind", Callgrind,
          "Write the profile for KCachegrind or callgrind_annotate");
  AddFile("--timeline", Timeline,
          "Write a Chrome trace of all cores, for Perfetto");
  AddFile("--profile-data", ProfileData, "Write a profile for -fprofile-use");
  AddFile("--coverage", Coverage,
          "Write which lines have run, in lcov's format");
  App.add_flag("--trace", Trace, "Print every instruction on stderr");
  App.add_flag("--races", Races, "Report accesses that nothing orders");
  App.add_flag("--output-races", OutputRaces,
               "The same, and for writes to the standard output too");
  App.add_flag("--debug{-}", "Debug, with commands from stdin, or from FILE "
                             "with --debug=FILE; try 'help'")
      ->each([this](const std::string &Path) {
        Debug = true;
        Script = Path == "-" ? "" : Path;
      });
  App.add_flag("--dap", Dap, "Serve an editor's debugger, on stdin and stdout");
}

/// The two need not exist yet.
static bool isSameFile(const std::string &A, const std::string &B) {
  namespace fs = std::filesystem;
  std::error_code Ignored;
  if (A.empty() || B.empty() || fs::is_other(A, Ignored))
    return false;
  auto RealPath = [&](const std::string &Path) {
    return fs::weakly_canonical(fs::absolute(Path), Ignored);
  };
  return fs::equivalent(A, B, Ignored) ||
         (!RealPath(A).empty() && RealPath(A) == RealPath(B));
}

void InstrumentOptions::check(const std::string &Program) const {
  if (Debug && Dap)
    throw Error("--debug and --dap cannot go together");
  const std::pair<std::string, std::string> Outputs[] = {
      {"--callgrind", Callgrind},
      {"--timeline", Timeline},
      {"--profile-data", ProfileData},
      {"--coverage", Coverage}};
  for (const auto *Output = std::begin(Outputs); Output != std::end(Outputs);
       ++Output) {
    const auto &[Name, Path] = *Output;
    if (isSameFile(Path, Program))
      throw Error(Path + ": the output would replace the program");
    if (isSameFile(Path, Script))
      throw Error(Path + ": the output would replace the debugger's script");
    for (const auto *Earlier = std::begin(Outputs); Earlier != Output;
         ++Earlier)
      if (isSameFile(Earlier->second, Path))
        throw Error(device::format("%s: %s and %s need a file each",
                                   Path.c_str(), Earlier->first.c_str(),
                                   Name.c_str()));
  }
}

InstrumentOptions InstrumentOptions::parse(const std::string &Line) {
  InstrumentOptions Result;
  CLI::App App;
  App.set_help_flag();
  App.option_defaults()->take_last();
  Result.addTo(App);
  try {
    App.parse(Line);
  } catch (const CLI::ParseError &Cause) {
    throw Error("'" + Line + "': " + Cause.what());
  }
  Result.check("");
  return Result;
}
