//===- Unit.cpp - One of the files that are checked -----------------------===//

#include "Check/Unit.h"
#include "ABI/ObjectFormat.h"
#include "Frontend/Compile.h"
#include "Support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"

namespace eze::check {

using namespace llvm;

static NameSet select(const Unit &From,
                      function_ref<bool(const image::Symbol &)> IsWanted) {
  NameSet Names;
  for (const image::Image &File : From.Images)
    for (const image::Symbol &Sym : File.Symbols)
      if (!Sym.Name.empty() && IsWanted(Sym))
        Names.insert(From.getName(Sym.Name));
  return Names;
}

NameSet Unit::getFunctions(bool OnlyGlobal) const {
  return select(*this, [&](const image::Symbol &Sym) {
    return Sym.Home && Sym.Home->isCode() &&
           (Sym.Type == ELF::STT_FUNC || Sym.Type == ELF::STT_NOTYPE) &&
           (Sym.Binding != ELF::STB_LOCAL ||
            (MadeBy == Maker::Assembler && !OnlyGlobal));
  });
}

NameSet Unit::getDefined() const {
  return select(*this, [](const image::Symbol &Sym) {
    return Sym.Binding != ELF::STB_LOCAL && Sym.SectionIndex != ELF::SHN_UNDEF;
  });
}

NameSet Unit::getUndefined() const {
  return select(*this, [](const image::Symbol &Sym) {
    return Sym.SectionIndex == ELF::SHN_UNDEF;
  });
}

static Unit::Maker findMaker(const image::Image &File) {
  if (File.findSection(elf::BitcodeSection))
    return Unit::Maker::Eze;
  const image::Section *Comment = File.findSection(".comment");
  return Comment && toStringRef(Comment->Bytes).contains("GCC: ")
             ? Unit::Maker::GCC
             : Unit::Maker::Assembler;
}

static Expected<std::unique_ptr<MemoryBuffer>>
compileFile(StringRef Path, CompileOptions Options) {
  Options.ClangFlags.emplace_back("-g");
  Expected<std::string> Object =
      compile({Path.str(), guessLanguage(Path)}, Stage::Object, "", Options);
  if (!Object)
    return Object.takeError();
  return MemoryBuffer::getMemBufferCopy(*Object, Path);
}

static bool isHighLevel(StringRef Path) {
  return guessLanguage(Path) < Language::Assembly;
}

Expected<Unit> readUnit(StringRef Path, const CompileOptions &Options) {
  Unit Result;
  Result.Path = Path;
  if (Error Err = (isSource(Path) ? compileFile(Path, Options) : readFile(Path))
                      .moveInto(Result.Buffer))
    return Err;
  if (Error Err = image::readImages({Result.Buffer->getBuffer(), Path})
                      .moveInto(Result.Images))
    return Err;
  size_t Compiled = 0;
  for (const image::Image &File : Result.Images) {
    if (File.IsExecutable)
      return createStringError(Path + " is a linked program; give a source "
                                      "file, an object or an archive");
    Result.MadeBy = std::max(Result.MadeBy, findMaker(File));
    Compiled += findMaker(File) != Unit::Maker::Assembler;
  }
  if (2 * Compiled <= Result.Images.size())
    Result.MadeBy = Unit::Maker::Assembler;
  if (isHighLevel(Path))
    Result.MadeBy = Unit::Maker::Source;
  return Result;
}

Expected<Unit> buildOracle(StringRef Path, CompileOptions Options) {
  const std::string Checks =
      "array-bounds,builtin,float-cast-overflow,integer-divide-by-zero,"
      "shift-exponent,signed-integer-overflow,unreachable";
  append_values(Options.ClangFlags, "-w", "-O1", "-Xclang",
                "-fsanitize=" + Checks, "-Xclang", "-fsanitize-trap=" + Checks);
  return readUnit(Path, Options);
}

static Error readBitcode(MemoryBufferRef Bitcode, Declarations &Known) {
  LLVMContext Context;
  Expected<std::unique_ptr<Module>> M = parseBitcodeFile(Bitcode, Context);
  if (!M)
    return createFileError(Bitcode.getBufferIdentifier(), M.takeError());
  Known.read(**M);
  return Error::success();
}

Error readDeclarations(const Unit &From, CompileOptions Options,
                       Declarations &Known) {
  if (From.MadeBy == Unit::Maker::Source) {
    Options.EmitLLVM = true;
    append_values(Options.ClangFlags, "-w", "-O0", "-fno-discard-value-names",
                  "-fstandalone-debug");
    auto Bitcode = compileFile(From.Path, Options);
    return Bitcode ? readBitcode(**Bitcode, Known) : Bitcode.takeError();
  }
  for (const image::Image &File : From.Images)
    if (const image::Section *Bitcode = File.findSection(elf::BitcodeSection))
      if (Error Err =
              readBitcode({toStringRef(Bitcode->Bytes), File.Name}, Known))
        return Err;
  return Error::success();
}

void choosePrefixes(Unit &First, Unit &Second) {
  auto MayHave = [](Unit &U) {
    U.HasPrefix = false;
    return U.MadeBy != Unit::Maker::Source &&
           all_of(U.getFunctions(/*OnlyGlobal=*/true),
                  [](StringRef Name) { return Name.starts_with("_"); });
  };
  const bool May[] = {MayHave(First), MayHave(Second)};
  // Between equals, only eze's own objects are taken to have none.
  std::tuple<size_t, int, bool, bool> Best;
  for (bool One : {false, May[0]})
    for (bool Other : {false, May[1]}) {
      First.HasPrefix = One;
      Second.HasPrefix = Other;
      NameSet Names = First.getFunctions();
      size_t Pairs = count_if(Second.getFunctions(), [&](StringRef Name) {
        return Names.contains(Name);
      });
      int Likely = (One == (First.MadeBy < Unit::Maker::Eze)) +
                   (Other == (Second.MadeBy < Unit::Maker::Eze));
      Best = std::max(
          Best, {Pairs, Pairs ? Likely : 0, Pairs && One, Pairs && Other});
    }
  std::tie(std::ignore, std::ignore, First.HasPrefix, Second.HasPrefix) = Best;
}

} // namespace eze::check
