//===- LoaderFuzzer.cpp - libFuzzer's entry to the loader -----------------===//
//
// Whatever passes the checks is loaded, and its symbols are looked up. It is not
// run, since a program may write files.
//
//===----------------------------------------------------------------------===//

#include "Debug/Symbolizer.h"
#include "Device/Error.h"
#include "Device/Loader.h"
#include "Sim/Chip.h"

using namespace eze::sim;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  std::shared_ptr<const Executable> Program;
  static Chip Sim({1, 2});
  try {
    Program = Executable::parse({Data, Data + Size}, "input");
    checkLoadable(Sim, *Program, Sim.mesh());
  } catch (const Error &) {
    return 0;
  }
  // Past the check, a refusal would come after the first write, and is a bug.
  load(Sim, Program, Sim.mesh(), Sim.mesh());
  eze::debug::Symbolizer Names;
  if (const Symbol *Main = Program->findSymbol("main"))
    Names.describe(Program.get(), Main->Address);
  return 0;
}
