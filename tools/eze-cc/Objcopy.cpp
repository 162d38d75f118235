//===- Objcopy.cpp - GNU objcopy's command line ---------------------------===//
//
// llvm-objcopy does the work. It lacks the name elf32-epiphany, and writes the
// shortest S-records that fit, where the eSDK's loader reads only S3 and S7.
//
//===----------------------------------------------------------------------===//

#include "Objcopy.h"
#include "EpiphanyInterface.h"
#include "Frontend/Compile.h"
#include "Support/Files.h"
#include "Support/OptionTable.inc"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Program.h"
#include <numeric>

using namespace llvm;
using namespace eze;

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
  const OptionTable Table;
  auto List = parseArguments(Table, Args, "missing argument to '{0}'");
  if (!List)
    return List.takeError();
  StringRef From = List->getLastArgValue(OPT_input_format),
            To = List->getLastArgValue(OPT_output_format);
  std::string Tool = getLLVMToolPath("llvm-objcopy");
  // An edited object must not be compiled again from its unedited bitcode.
  SmallVector<StringRef> Argv = {"e-objcopy", "-R", Epiphany::BitcodeSection};
  StringRef Native = "elf32-epiphany";
  bool FromELF = From.empty() || From == Native;
  if (!FromELF)
    Argv.append({"-I", From});
  if (!To.empty() && (To != Native || !FromELF))
    Argv.append({"-O", To});
  opt::ArgStringList Others;
  List->AddAllArgsExcept(Others, {OPT_INPUT, OPT_UNKNOWN, OPT_help, OPT_passed},
                         {});
  append_range(Argv, Others);

  std::string Failure;
  int Status =
      sys::ExecuteAndWait(Tool, Argv, std::nullopt, {}, 0, 0, &Failure);
  if (Status < 0)
    return createFileError(Tool, createStringError(Failure));
  if (Status > 0)
    return make_error<ReportedError>(Tool);
  if (To == "srec" && List->hasArg(OPT_INPUT))
    return widenRecords(List->getLastArgValue(OPT_INPUT));
  return Error::success();
}
