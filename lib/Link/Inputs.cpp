//===- Inputs.cpp - The files given to a link -----------------------------===//
//
// Searches for files, tells objects from archives, and indexes the symbols that
// archive members define.
//
//===----------------------------------------------------------------------===//

#include "Link/Inputs.h"
#include "Link/Diagnostics.h"
#include "Link/ElfImage.h"
#include "Link/ObjectFile.h"
#include "Support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Object/Archive.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace llvm::sys;

namespace eze::ld {

std::string Input::describe() const {
  if (!Archive.empty())
    return (path::filename(Archive) + "(" + Name + ")").str();
  if (IsRuntime)
    return path::filename(Name).str();
  // The folder is often a temporary one, and the source's name says more.
  if (!SourceName.empty())
    return (path::filename(Name) + " (" + SourceName + ")").str();
  return Name;
}

bool Input::isStandardLibrary() const {
  return IsRuntime && is_contained({"libc.a", "libg.a", "libm.a",
                                    "libbuiltins.a", "libgcc.a"},
                                   path::filename(Archive));
}

InputSet::InputSet(const Options &Opts)
    : Opts(Opts), SearchDirs(Opts.SearchDirs),
      RuntimeDir(getSysrootPath("lib")) {}

void InputSet::addSearchDir(StringRef Dir) { SearchDirs.push_back(Dir.str()); }

bool InputSet::isRuntime(StringRef Path) const {
  SmallString<128> Real;
  return !fs::real_path(Path, Real) &&
         fs::equivalent(path::parent_path(Real), RuntimeDir);
}

bool InputSet::hasOpened(StringRef Path) const {
  return fs::is_regular_file(Path) && any_of(Buffers, [&](const auto &Buffer) {
           return fs::equivalent(Buffer->getBufferIdentifier(), Path);
         });
}

std::optional<std::string> InputSet::search(const Twine &Name) const {
  for (const std::string &Dir :
       concat<const std::string>(SearchDirs, ArrayRef(RuntimeDir)))
    if (std::string Path = (Dir + "/" + Name).str(); fs::exists(Path))
      return Path;
  return std::nullopt;
}

Expected<MemoryBufferRef> InputSet::open(StringRef Name) {
  std::string Path = Name.str();
  if (!fs::exists(Path))
    Path = search(Name).value_or(Path);
  if (fs::get_file_type(Path) == fs::file_type::character_file)
    return makeError("cannot open " + Path + ": it is a device");
  auto Buffer = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                      /*RequiresNullTerminator=*/false);
  if (!Buffer)
    return makeError("cannot open " + Path + ": " +
                     Buffer.getError().message());
  return Buffers.emplace_back(std::move(*Buffer))->getMemBufferRef();
}

/// An object that holds \p File as data, between GNU ld's symbols for that.
static Expected<std::string> wrapBytes(StringRef Name, MemoryBufferRef File) {
  ElfImage Object;
  unsigned Data =
      Object.addSection(".data", ELF::SHT_PROGBITS, File.getBuffer().str());
  Object.getSection(Data).Flags = ELF::SHF_ALLOC | ELF::SHF_WRITE;
  std::string Stem = "_binary_" + Name.str();
  std::replace_if(Stem.begin(), Stem.end(), std::not_fn(isAlnum), '_');
  auto Define = [&](const char *Ending, uint32_t Value, unsigned Section) {
    std::string Spelling = Stem + Ending;
    Symbol Sym;
    Sym.Name = Spelling;
    Sym.Binding = ELF::STB_GLOBAL;
    Object.addSymbol(Sym, Value, Section);
  };
  Define("_start", 0, Data);
  Define("_end", File.getBufferSize(), Data);
  Define("_size", File.getBufferSize(), ELF::SHN_ABS);
  Object.addSymbolTable();
  return Object.finish(ELF::ET_REL, 0);
}

Error InputSet::add(const InputName &Name) {
  std::optional<std::string> Path = Name.Name;
  if (Name.IsLibrary) {
    std::string File = StringRef(Name.Name).starts_with(":")
                           ? Name.Name.substr(1)
                           : "lib" + Name.Name + ".a";
    Path = search(File);
    if (!Path)
      return makeError("cannot find -l" + Name.Name + ": there is no " + File +
                       " on the library path");
  }
  Expected<MemoryBufferRef> File = open(*Path);
  if (!File)
    return File.takeError();
  if (!Name.IsBinary || Name.IsLibrary)
    return add(*File, Name.WholeArchive);
  Expected<std::string> Object = wrapBytes(Name.Name, *File);
  if (!Object)
    return Object.takeError();
  return add(
      *Buffers.emplace_back(MemoryBuffer::getMemBufferCopy(*Object, *Path)));
}

Error InputSet::add(MemoryBufferRef File, bool WholeArchive) {
  StringRef Path = File.getBufferIdentifier();
  if (identify_magic(File.getBuffer()) != file_magic::archive) {
    append(Path, File.getBuffer()).IsRuntime = isRuntime(Path);
    return Error::success();
  }
  if (Error E = addArchive(File, WholeArchive))
    return makeError(Path + ": bad archive: " + toString(std::move(E)));
  return Error::success();
}

Input &InputSet::append(StringRef Name, StringRef Bytes) {
  Input &New = Inputs.emplace_back();
  New.Id = Inputs.size() - 1;
  New.Name = Name;
  New.Bytes = Bytes;
  return New;
}

void InputSet::noteDefiner(StringRef Name, const Input &Member) {
  Definers.try_emplace(Member.IsRuntime ? Opts.mangle(Name) : Name.str(),
                       &Member);
}

namespace {
using MemberOffsets = DenseMap<uint64_t, const Input *>;
using DefinerCallback = function_ref<void(StringRef, const Input &)>;
} // namespace

/// Reads the index in GNU's format: a count, that many member offsets, and then
/// as many names. LLVM's own reader trusts these, and so can overrun.
static Error readIndex(StringRef Index, const MemberOffsets &Members,
                       DefinerCallback Note) {
  auto WordAt = [&](uint64_t N) {
    return uint64_t(support::endian::read32be(Index.data() + 4 * N));
  };
  if (Index.size() < 4 || Index.size() / 4 <= WordAt(0))
    return makeError("its index is truncated");
  StringRef Names = Index.drop_front(4 * (WordAt(0) + 1));
  for (uint64_t N = 1; N <= WordAt(0); ++N) {
    const Input *Member = Members.lookup(WordAt(N));
    if (!Member)
      return makeError("its index names a member that is not there");
    auto [Name, Rest] = Names.split('\0');
    Note(Name, *Member);
    Names = Rest;
  }
  return Error::success();
}

static Error indexMember(const Input &Member, DefinerCallback Note) {
  if (!Member.Bytes.starts_with(ELF::ElfMagic))
    return Error::success();
  Expected<std::unique_ptr<ObjectFile>> File = readObject(Member);
  if (!File)
    return File.takeError();
  for (const Symbol &Sym : (*File)->Symbols)
    if (!Sym.isLocal() && Sym.Kind != Symbol::Undefined)
      Note(Sym.Name, Member);
  return Error::success();
}

Error InputSet::addArchive(MemoryBufferRef File, bool WholeArchive) {
  auto Archive = object::Archive::create(File);
  if (!Archive)
    return Archive.takeError();
  bool IsRuntime = isRuntime(File.getBufferIdentifier());
  size_t First = Inputs.size();
  MemberOffsets Members;

  auto AddMember = [&](const object::Archive::Child &Child) -> Error {
    Expected<MemoryBufferRef> Member = Child.getMemoryBufferRef();
    if (!Member)
      return Member.takeError();
    StringRef Bytes = Member->getBuffer();
    // A thin archive's members would go when the reader does.
    if ((*Archive)->isThin())
      Bytes = Buffers.emplace_back(MemoryBuffer::getMemBufferCopy(Bytes))
                  ->getBuffer();
    Input &New = append(Member->getBufferIdentifier(), Bytes);
    New.Archive = File.getBufferIdentifier();
    New.IsLazy = !WholeArchive;
    New.IsRuntime = IsRuntime;
    Members[Child.getChildOffset()] = &New;
    return Error::success();
  };
  Error Failure = Error::success();
  for (const object::Archive::Child &Child : (*Archive)->children(Failure))
    if (Error E = AddMember(Child))
      return joinErrors(std::move(Failure), std::move(E));
  if (Failure)
    return Failure;

  auto Note = [&](StringRef Name, const Input &Member) {
    noteDefiner(Name, Member);
  };
  if ((*Archive)->kind() == object::Archive::K_GNU &&
      (*Archive)->hasSymbolTable())
    return readIndex((*Archive)->getSymbolTable(), Members, Note);
  for (const Input &Member : drop_begin(Inputs, First))
    if (Error E = indexMember(Member, Note))
      return E;
  return Error::success();
}

} // namespace eze::ld
