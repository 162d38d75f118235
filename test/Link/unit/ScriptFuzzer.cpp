//===- ScriptFuzzer.cpp - Fuzz the script parser and the layout -----------===//
//
// Each input is the script for one small object. An INCLUDE gets the second
// half of the input.
//
//===----------------------------------------------------------------------===//

#include "Exercise.h"
#include "Link/ElfImage.h"

using namespace llvm;
using namespace llvm::ELF;
using namespace eze::ld;

static std::string makeObject() {
  ElfImage Image;
  for (auto [Name, Flags] :
       {std::pair<StringRef, uint32_t>(".text", SHF_EXECINSTR),
        {".data", SHF_WRITE},
        {".ctors", SHF_WRITE},
        {".eze.start.10", SHF_EXECINSTR},
        {"shared_dram", 0}}) {
    unsigned Index = Image.addSection(Name, SHT_PROGBITS, "contents");
    Image.getSection(Index).Flags = SHF_ALLOC | Flags;
  }
  Symbol Start;
  Start.Name = "_start";
  Start.Binding = STB_GLOBAL;
  Image.addSymbol(Start, 0, 1);
  Image.addSymbolTable();
  return cantFail(Image.finish(ET_REL, 0));
}

extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  static const std::string Object = makeObject();
  StringRef Text(Data, Size);
  auto Open = [&](StringRef) -> Expected<MemoryBufferRef> {
    return MemoryBufferRef(Text.drop_front(Size / 2), "included");
  };
  Job Task({});
  cantFail(Task.Inputs.add(MemoryBufferRef(Object, "a.o")));
  if (!errorToBool(parseScript({Text, "script"}, Open, Task.Map)))
    exercise(Task);
  return 0;
}
