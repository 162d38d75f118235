//===- ObjectFuzzer.cpp - Fuzz the object and archive readers -------------===//
//
// Each input is linked under the default map.
//
//===----------------------------------------------------------------------===//

#include "Exercise.h"
#include "Link/Job.h"

using namespace llvm;
using namespace eze::ld;

extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  StringRef Bytes(Data, Size);
  // A thin archive would have the fuzzer open whatever files it names.
  if (Bytes.starts_with("!<thin>"))
    return -1;
  // Parsing the map would take most of the time, so it is done once.
  static Job Parsed({});
  if (Parsed.DefaultMap.empty())
    cantFail(readScripts(Parsed));

  Job Task({});
  Task.Opts.Undefined = {"main"};
  Task.DefaultMap = Parsed.DefaultMap;
  std::swap(Task.Map, Parsed.Map);
  if (!errorToBool(Task.Inputs.add(MemoryBufferRef(Bytes, "input"))))
    exercise(Task);
  std::swap(Task.Map, Parsed.Map);
  return 0;
}
