//===- Files.cpp - Output files and installed files -----------------------===//
//
// The build tree and an installed tree have one shape, so every path of ours is
// relative to the running program.
//
//===----------------------------------------------------------------------===//

#include "Support/Files.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace eze;

std::string eze::getSysrootPath(const Twine &Name) {
  static const std::string Program = sys::fs::getMainExecutable("", nullptr);
  SmallString<128> Path(
      sys::path::parent_path(sys::path::parent_path(Program)));
  sys::path::append(Path, "lib/eze", Name);
  return std::string(Path);
}

std::string eze::getLLVMToolPath(StringRef Name) {
  return (EZE_LLVM_TOOLS_DIR "/" + Name).str();
}

Expected<std::unique_ptr<MemoryBuffer>> eze::readFile(StringRef Path) {
  if (is_contained(
          {sys::fs::file_type::character_file, sys::fs::file_type::block_file},
          sys::fs::get_file_type(Path)))
    return createFileError(Path, createStringError("a device, not a file"));
  auto Buffer = MemoryBuffer::getFile(Path);
  if (!Buffer)
    return createFileError(Path, Buffer.getError());
  return std::move(*Buffer);
}

static Error writeInPlace(StringRef Path, StringRef Contents) {
  std::error_code Failure;
  raw_fd_ostream Out(Path, Failure);
  if (!Failure) {
    Out << Contents;
    Out.flush();
    Failure = Out.error();
    Out.clear_error();
  }
  return Failure ? createFileError(Path, Failure) : Error::success();
}

Error eze::writeOutput(StringRef Path, StringRef Contents) {
  // Renaming over a device, a pipe or a link would replace the thing itself.
  sys::fs::file_type Type = sys::fs::get_file_type(Path, /*Follow=*/false);
  if (Path == "-" || (Type != sys::fs::file_type::regular_file &&
                      Type != sys::fs::file_type::status_error))
    return writeInPlace(Path, Contents);

  std::string Temporary = (Path + ".tmp-%%%%%%").str();
  Expected<sys::fs::TempFile> File = sys::fs::TempFile::create(Temporary);
  if (!File)
    return createFileError(Path, File.takeError());
  if (Error E = writeInPlace(File->TmpName, Contents))
    return joinErrors(std::move(E), File->discard());
  return File->keep(Path);
}

Error eze::checkNotOverwritten(StringRef Input, StringRef Output) {
  if (sys::fs::is_regular_file(Input) && sys::fs::equivalent(Input, Output))
    return createStringError("input file '" + Input + "' is also the output");
  return Error::success();
}

ScratchFolder::~ScratchFolder() {
  if (!Root.empty())
    consumeError(errorCodeToError(sys::fs::remove_directories(Root)));
}

Expected<std::string> ScratchFolder::add(StringRef Name, StringRef Contents) {
  if (Root.empty())
    if (std::error_code Failure = sys::fs::createUniqueDirectory("eze", Root))
      return createStringError("cannot make a temporary folder: " +
                               Failure.message());
  // A folder each, since two files may have one name.
  SmallString<128> Path(Root);
  sys::path::append(Path, Twine(Count++));
  if (std::error_code Failure = sys::fs::create_directory(Path))
    return createFileError(Path, Failure);
  sys::path::append(Path, Name);
  sys::RemoveFileOnSignal(Path);
  if (Error E = writeInPlace(Path, Contents))
    return E;
  return std::string(Path);
}
