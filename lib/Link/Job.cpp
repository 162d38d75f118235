//===- Job.cpp - From a command line to the files it names ----------------===//
//
// Opens the scripts and the inputs.
//
//===----------------------------------------------------------------------===//

#include "Link/Job.h"
#include "Link/Diagnostics.h"
#include "Link/Script/DefaultMap.h"
#include "Link/SectionNames.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace eze::ld {

Error readScripts(Job &Task) {
  for (StringRef Definition : Task.Opts.Definitions)
    if (Error E = parseDefinition(Definition, Task.Map))
      return E;

  auto Open = [&](StringRef Name) { return Task.Inputs.open(Name); };
  // A configure script may keep every spelling of -T that works.
  StringSet<> Seen;
  for (StringRef Name : Task.Opts.Scripts) {
    Expected<MemoryBufferRef> Text = Open(Name);
    if (!Text)
      return Text.takeError();
    if (!Seen.insert(Text->getBuffer()).second)
      continue;
    if (Error E = parseScript(*Text, Open, Task.Map))
      return E;
  }
  // A script that only inserts does not replace the default map.
  bool OnlyInserts = !Task.Map.Insertions.empty() &&
                     none_of(Task.Map.Commands, [](const Command &C) {
                       return std::holds_alternative<SectionRule>(C);
                     });
  if (Task.Opts.Scripts.empty() || OnlyInserts) {
    Task.DefaultMap = getDefaultMap(Task.Opts);
    if (Error E = parseScript({Task.DefaultMap, ""}, Open, Task.Map))
      return E;
  }
  return applyInsertions(Task.Map);
}

/// The driver always names crt0.o, as only we read the script.
static InputName chooseStartUp(const Job &Task, InputName Name) {
  if (!Task.DefaultMap.empty() || Task.Map.SectionNames.contains(ConfigSection))
    return Name;
  if (sys::path::filename(Name.Name) == "crt0.o" &&
      Task.Inputs.isRuntime(Name.Name))
    Name.Name = Task.Inputs.getRuntimeDir() + "/crt0-esdk.o";
  return Name;
}

Error openInputs(Job &Task) {
  for (StringRef Dir : Task.Map.SearchDirs)
    Task.Inputs.addSearchDir(Dir);
  std::vector<InputName> Names = Task.Opts.Inputs;
  for (StringRef Name : Task.Map.Inputs) {
    bool IsLibrary = Name.consume_front("-l");
    Names.push_back({Name.str(), IsLibrary});
  }
  if (Names.empty())
    return makeError("no input files");

  Error Errors = Error::success();
  for (const InputName &Name : Names)
    Errors = joinErrors(std::move(Errors),
                        Task.Inputs.add(chooseStartUp(Task, Name)));
  return Errors;
}

} // namespace eze::ld
