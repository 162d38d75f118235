//===- Objcopy.cpp - GNU objcopy's command line ---------------------------===//
//
// llvm-objcopy does the work. It lacks the name elf32-epiphany, and writes the
// shortest S-records that fit, where the eSDK's loader reads only S3 and S7.
//
//===----------------------------------------------------------------------===//

#include "Frontend/Objcopy.h"
#include "Frontend/Compile.h"
#include "Frontend/Files.h"
#include "Target/Epiphany/EpiphanyInterface.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Program.h"
#include <numeric>

using namespace llvm;
using namespace eze;

namespace {
struct ObjcopyCommand {
  Arguments Flags;
  Arguments Files;
  std::string InputFormat, OutputFormat;
};
} // namespace

/// Whether Flag's value is the next word.
static bool takesValue(StringRef Flag) {
  if (Flag.size() == 2)
    return StringRef("BGIKLNORWj").contains(Flag[1]);
  return !Flag.contains('=') &&
         (Flag.ends_with("-section") || Flag.ends_with("-symbol") ||
          Flag.ends_with("-target") || Flag.starts_with("--set-") ||
          Flag.starts_with("--change-") || Flag.starts_with("--redefine-") ||
          Flag.starts_with("--prefix-") || Flag == "--gap-fill" ||
          Flag == "--pad-to");
}

static ObjcopyCommand parse(ArrayRef<std::string> Args) {
  ObjcopyCommand Command;
  while (!Args.empty()) {
    std::string Joined = Args.consume_front();
    if (Joined.size() < 2 || Joined[0] != '-') {
      Command.Files.push_back(Joined);
      continue;
    }
    if (takesValue(Joined) && !Args.empty())
      Joined += (Joined.size() > 2 ? "=" : "") + Args.consume_front();

    StringRef Flag = Joined;
    if (Flag.consume_front("-O") || Flag.consume_front("--output-target="))
      Command.OutputFormat = Flag;
    else if (Flag.consume_front("-I") || Flag.consume_front("--input-target="))
      Command.InputFormat = Flag;
    else if (Flag != "--srec-forceS3")
      Command.Flags.push_back(Joined);
  }
  return Command;
}

/// Returns a data or end record with its address in four bytes.
static std::string widenRecord(StringRef Line) {
  unsigned Type = Line[1] - '0';
  bool IsEnd = Type >= 7;
  unsigned AddressBytes = IsEnd ? 11 - Type : Type + 1;
  // Between the count and the checksum lie the address and the data.
  std::string Bytes = std::string(4 - AddressBytes, '\0') +
                      fromHex(Line.drop_front(4).drop_back(2));
  Bytes.insert(Bytes.begin(), char(Bytes.size() + 1));
  Bytes.push_back(char(~std::accumulate(Bytes.begin(), Bytes.end(), 0)));
  return (IsEnd ? "S7" : "S3") + toHex(Bytes);
}

static Error widenRecords(StringRef Path) {
  auto File = MemoryBuffer::getFile(Path);
  if (!File)
    return createFileError(Path, File.getError());
  SmallVector<StringRef> Lines;
  SplitString((*File)->getBuffer(), Lines);
  std::string Text;
  for (StringRef Line : Lines)
    Text += (Line.starts_with("S0") ? Line.str() : widenRecord(Line)) + "\r\n";
  return writeOutput(Path, Text);
}

Error eze::runObjcopy(ArrayRef<std::string> Args) {
  ObjcopyCommand Command = parse(Args);
  std::string Tool = getLLVMToolPath("llvm-objcopy");
  // An edited object must not be compiled again from its unedited bitcode.
  SmallVector<StringRef> Argv = {"e-objcopy", "-R", Epiphany::BitcodeSection};
  StringRef Native = "elf32-epiphany";
  bool FromELF = Command.InputFormat.empty() || Command.InputFormat == Native;
  if (!FromELF)
    Argv.append({"-I", Command.InputFormat});
  if (!Command.OutputFormat.empty() &&
      (Command.OutputFormat != Native || !FromELF))
    Argv.append({"-O", Command.OutputFormat});
  append_range(Argv, Command.Flags);
  append_range(Argv, Command.Files);

  std::string Failure;
  int Status =
      sys::ExecuteAndWait(Tool, Argv, std::nullopt, {}, 0, 0, &Failure);
  if (Status < 0)
    return createFileError(Tool, createStringError(Failure));
  if (Status > 0)
    return make_error<ReportedError>(Tool);
  if (Command.OutputFormat == "srec" && !Command.Files.empty())
    return widenRecords(Command.Files.back());
  return Error::success();
}
