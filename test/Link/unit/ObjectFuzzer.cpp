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
  Options Opts;
  Opts.Undefined = {"main"};
  Job Task(std::move(Opts));
  cantFail(readScripts(Task));
  if (!errorToBool(Task.Inputs.add(MemoryBufferRef(Bytes, "input"))))
    exercise(Task);
  return 0;
}
