//===- OutputFile.cpp - A file that appears whole or not at all -----------===//

#include "Debug/OutputFile.h"
#include "Device/Error.h"
#include <fstream>
#include <unistd.h>

using namespace eze::debug;
namespace fs = std::filesystem;

static std::error_code lastError() { return {errno, std::generic_category()}; }

OutputFile::OutputFile(const std::string &Path)
    : Name(Path), Target(Path), Temporary(Path) {
  std::error_code Failure;
  // Replacing the file behind it would lose what the program prints.
  IsStandardOutput =
      Path == "-" || fs::equivalent(Target, "/dev/stdout", Failure);
  if (IsStandardOutput)
    return;
  if (fs::is_directory(Target, Failure))
    fail(std::make_error_code(std::errc::is_a_directory));
  if (fs::is_other(Target, Failure))
    return;
  fs::path Real = fs::weakly_canonical(Target, Failure);
  if (Failure)
    fail(Failure);
  Target = Real;
  Temporary = Target.string() + ".tmp" + std::to_string(getpid());
  if (!std::ofstream(Temporary))
    fail(lastError());
  fs::remove(Temporary, Failure);
}

void OutputFile::fail(const std::error_code &Cause) const {
  if (Temporary != Target) {
    std::error_code Ignored;
    fs::remove(Temporary, Ignored);
  }
  throw device::Error(Name + ": cannot write: " + Cause.message());
}

void OutputFile::write(const std::string &Contents) const {
  if (IsStandardOutput) {
    std::fwrite(Contents.data(), 1, Contents.size(), stdout);
    return;
  }
  if (!(std::ofstream(Temporary) << Contents << std::flush))
    fail(lastError());
  std::error_code Failure;
  if (Temporary != Target)
    fs::rename(Temporary, Target, Failure);
  if (Failure)
    fail(Failure);
}
