//===- SourceLines.cpp - From addresses to source lines -------------------===//
//
// LLVM's DWARF reader cannot apply this machine's relocations, so for an object
// it gets copies of the debug sections with those applied.
//
//===----------------------------------------------------------------------===//

#include "Report/SourceLines.h"
#include "EpiphanyInterface.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/DebugInfo/DWARF/DWARFContext.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace eze::report;

/// An object's sections all start at 0; their file offsets tell them apart.
static uint32_t getBase(const Image &File, const Section *Sec) {
  return !File.IsExecutable && Sec && Sec->isAllocated() ? Sec->FileOffset : 0;
}

static std::unique_ptr<MemoryBuffer> relocate(const Image &File,
                                              const Section &Sec) {
  auto Copy = WritableMemoryBuffer::getNewUninitMemBuffer(Sec.Bytes.size());
  copy(Sec.Bytes, Copy->getBufferStart());
  for (const Relocation &R : Sec.Relocations)
    if (R.Type == Epiphany::R_EPIPHANY_32 &&
        uint64_t(R.Address) + 4 <= Sec.Bytes.size())
      support::endian::write32le(Copy->getBufferStart() + R.Address,
                                 getBase(File, R.Target->Home) +
                                     R.Target->Address + R.Addend);
  return Copy;
}

SourceLines::SourceLines(const Image &File) : File(File) {
  for (const Section &Sec : File.Sections)
    if (Sec.Name.starts_with(".debug_"))
      DebugSections[Sec.Name.drop_front()] = relocate(File, Sec);
  Dwarf = DWARFContext::create(DebugSections, /*AddrSize=*/4,
                               /*isLittleEndian=*/true);
}

SourceLines::~SourceLines() = default;

std::optional<SourceLine> SourceLines::find(const Section &Sec,
                                            uint32_t Address) const {
  std::optional<DILineInfo> Info = Dwarf->getLineInfoForAddress(
      {getBase(File, &Sec) + Address},
      DILineInfoSpecifier::FileLineInfoKind::AbsoluteFilePath);
  if (!Info || Info->Line == 0)
    return std::nullopt;
  return SourceLine{Info->FileName, Info->Line};
}

ArrayRef<StringRef> SourceLines::getText(StringRef Path) {
  auto [It, IsNew] = Sources.try_emplace(Path);
  SourceFile &Source = It->second;
  if (!IsNew || !sys::fs::is_regular_file(Path))
    return Source.Lines;
  if (auto Buffer = MemoryBuffer::getFile(Path)) {
    Source.Buffer = std::move(*Buffer);
    StringRef Text = Source.Buffer->getBuffer();
    Text.consume_front("\xEF\xBB\xBF");
    for (StringRef Line : split(Text, '\n'))
      Source.Lines.push_back(Line.rtrim('\r'));
  }
  return Source.Lines;
}

StringRef SourceLines::getText(const SourceLine &Line) {
  ArrayRef<StringRef> Text = getText(Line.Path);
  return Line.Number - 1 < Text.size() ? Text[Line.Number - 1].trim() : "";
}

std::optional<SourceOrigin> SourceLines::findOrigin(const Section &Sec,
                                                    uint32_t Address) const {
  DIInliningInfo Frames = Dwarf->getInliningInfoForAddress(
      {getBase(File, &Sec) + Address},
      {DILineInfoSpecifier::FileLineInfoKind::AbsoluteFilePath,
       DINameKind::LinkageName});
  if (Frames.getNumberOfFrames() == 0)
    return std::nullopt;
  const DILineInfo &Inner = Frames.getFrame(0);
  auto Known = [](const std::string &Text) {
    return Text == DILineInfo::BadString ? "" : Text;
  };
  // The table's row for line 0 names whichever file came before.
  std::string Path = Known(Inner.Line ? Inner.FileName : Inner.StartFileName);
  if (Path.empty())
    return std::nullopt;
  return SourceOrigin{{Path, Inner.Line},
                      Known(Inner.FunctionName),
                      Frames.getNumberOfFrames() > 1};
}

std::string eze::report::getShortPath(StringRef Path) {
  SmallString<128> Short(Path), Here;
  sys::path::remove_dots(Short);
  if (!sys::fs::current_path(Here))
    sys::path::replace_path_prefix(Short, (Here + "/").str(), "");
  return Short.str().str();
}

std::string SourceLine::describe() const {
  return getShortPath(Path) + ":" + utostr(Number);
}

std::string SourceFinder::announce(const DecodedInst &I, const Image &File) {
  SourceLines &Source = get(File);
  std::optional<SourceLine> Line = Source.find(*I.Home, I.Address);
  if (!Line)
    return "";
  std::string Text = (sys::path::filename(Line->Path) + ":" +
                      Twine(Line->Number) + ": " + Source.getText(*Line))
                         .str();
  replace(Text, '\t', ' ');
  return std::exchange(Last, Text) == Text ? "" : Text;
}
