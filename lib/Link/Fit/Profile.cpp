//===- Profile.cpp - What a run on the simulator has shown ----------------===//

#include "Link/Fit/Profile.h"
#include "ABI/Fit.h"
#include "ABI/ObjectFormat.h"
#include "Link/Diagnostics.h"
#include "Link/Program.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace eze::ld {

static bool fromJSON(const json::Value &Value, Profile::Function &Out,
                     json::Path Place) {
  json::ObjectMapper Fields(Value, Place);
  return Fields && Fields.map("calls", Out.Calls) &&
         Fields.map("instructions", Out.Instructions);
}

static bool fromJSON(const json::Value &Value, Profile::Blocks &Out,
                     json::Path Place) {
  json::ObjectMapper Fields(Value, Place);
  if (!Fields || !Fields.map("class", Out.Class) ||
      !Fields.map("bytes", Out.Bytes) || !Fields.map("loads", Out.Loads))
    return false;
  if (Out.Class >= fit::SizeClasses || Out.Bytes > DramSize)
    Place.report("no heap has such blocks");
  return Out.Class < fit::SizeClasses && Out.Bytes <= DramSize;
}

static bool fromJSON(const json::Value &Value, Profile::Misses &Out,
                     json::Path Place) {
  json::ObjectMapper Fields(Value, Place);
  return Fields && Fields.map("count", Out.Count) &&
         Fields.map("bytes", Out.Bytes);
}

static bool fromJSON(const json::Value &Value, Profile &Out, json::Path Place) {
  json::ObjectMapper Fields(Value, Place);
  uint64_t Format = 0;
  if (!Fields || !Fields.map("format", Format))
    return false;
  if (Format > elf::FormatVersion) {
    Place.field("format").report("a later release wrote it");
    return false;
  }
  std::map<std::string, Profile::Function> Functions;
  std::map<std::string, uint64_t> Variables;
  if (!Fields.map("functions", Functions) || !Fields.map("loads", Variables) ||
      !Fields.map("stack_bytes", Out.StackBytes) ||
      !Fields.map("heap_bytes", Out.HeapBytes) ||
      !Fields.map("heap", Out.Heap) || !Fields.map("misses", Out.Reuse))
    return false;
  for (const auto &[Name, Counts] : Functions)
    Out.Functions[Name] = Counts;
  for (const auto &[Name, Loads] : Variables)
    Out.Variables[Name] = Loads;
  return true;
}

/// LLVM's parser recurses. A profile nests three deep.
static bool nestsTooDeeply(StringRef Text) {
  constexpr int MaxDepth = 64;
  int Depth = 0;
  return any_of(Text, [&](char C) {
    Depth =
        std::max(0, Depth + (C == '{' || C == '[') - (C == '}' || C == ']'));
    return Depth > MaxDepth;
  });
}

Expected<Profile> readProfile(Job &Task) {
  StringRef Path = Task.Opts.Profile;
  Expected<MemoryBufferRef> File = Task.Inputs.open(Path);
  if (!File)
    return File.takeError();
  StringRef Text = File->getBuffer();
  Text.consume_front("\xEF\xBB\xBF");
  Expected<Profile> Read = nestsTooDeeply(Text)
                               ? makeError("it nests too deeply")
                               : json::parse<Profile>(Text, "profile");
  if (!Read)
    return makeError(Path + ": not a profile from eze-run --profile-data: " +
                     toString(Read.takeError()));
  return Read;
}

void warnIfStale(Job &Task, const Profile &Measured,
                 const StringMap<uint32_t> &Present) {
  double Total = 0, Lost = 0;
  for (const auto &[Name, Counts] : Measured.Functions) {
    // These are the runtime's and the compiler's, and come and go.
    if (Task.Inputs.findDefiner(Name) || Name.contains("__eze_") ||
        Name.contains("OUTLINED_FUNCTION"))
      continue;
    Total += double(Counts.Instructions);
    Lost += Present.contains(Name) ? 0 : double(Counts.Instructions);
  }
  if (Lost * 5 > Total)
    Task.Warnings.push_back(
        Task.Opts.Profile +
        " is stale: " + std::to_string(int(100 * Lost / Total)) +
        "% of its run was in functions that this program does not have");
}

} // namespace eze::ld
