//===- Options.cpp - Command lines, by table ------------------------------===//

#include "Support/Options.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

static SmallVector<const char *> getPointers(ArrayRef<std::string> Args) {
  return map_to_vector(Args, std::mem_fn(&std::string::c_str));
}

Expected<eze::Arguments> eze::expandResponseFiles(ArrayRef<std::string> Args) {
  BumpPtrAllocator Allocator;
  SmallVector<const char *> Words = getPointers(Args);
  if (Error E = cl::ExpansionContext(Allocator, cl::TokenizeGNUCommandLine)
                    .expandResponseFiles(Words))
    return E;
  return Arguments(Words.begin(), Words.end());
}

Expected<opt::InputArgList> eze::parseArguments(const opt::OptTable &Table,
                                                ArrayRef<std::string> Args,
                                                const char *Missing) {
  unsigned Index = 0, Count = 0;
  opt::InputArgList List = Table.ParseArgs(getPointers(Args), Index, Count);
  if (Count)
    return createStringError(formatv(Missing, Args[Index]));
  return List;
}
