//===- Inputs.h - The files given to a link ---------------------*- C++ -*-===//
//
// Finds and maps the files once. A whole-program link reads the objects in them
// more than once, so nothing here changes as symbols are resolved.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_INPUTS_H
#define EZE_LINK_INPUTS_H

#include "Link/Options.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/MemoryBuffer.h"
#include <deque>

namespace eze::ld {

/// An object file, or a member of an archive.
struct Input {
  /// Inputs are numbered in the order of the command line.
  unsigned Id = 0;
  std::string Name;
  /// The path of its archive, if it is a member.
  std::string Archive;
  llvm::StringRef Bytes;
  /// Linked only if it defines a symbol that is wanted.
  bool IsLazy = false;
  /// Part of eze's own start-up code and libraries.
  bool IsRuntime = false;
  /// The file that it was compiled from, if it says, once it has been read.
  mutable std::string SourceName;

  /// How messages name it.
  std::string describe() const;
  /// Part of libc, libm or the arithmetic helpers.
  bool isStandardLibrary() const;
};

class InputSet {
public:
  explicit InputSet(const Options &Opts);

  void addSearchDir(llvm::StringRef Dir);
  /// Finds a file as named, or else on the search path, and reads it.
  llvm::Expected<llvm::MemoryBufferRef> open(llvm::StringRef Name);
  llvm::Error add(const InputName &Name);
  llvm::Error add(llvm::MemoryBufferRef File, bool WholeArchive = false);

  const std::deque<Input> &all() const { return Inputs; }
  /// The first archive member that defines \p Name, if any.
  const Input *findDefiner(llvm::StringRef Name) const {
    return Definers.lookup(Name);
  }
  const std::string &getRuntimeDir() const { return RuntimeDir; }
  bool isRuntime(llvm::StringRef Path) const;
  /// Whether the link has read the file at \p Path.
  bool hasOpened(llvm::StringRef Path) const;

private:
  std::optional<std::string> search(const llvm::Twine &Name) const;
  llvm::Error addArchive(llvm::MemoryBufferRef File, bool WholeArchive);
  Input &append(llvm::StringRef Name, llvm::StringRef Bytes);
  void noteDefiner(llvm::StringRef Name, const Input &Member);

  const Options &Opts;
  std::vector<std::string> SearchDirs;
  std::string RuntimeDir;
  std::vector<std::unique_ptr<llvm::MemoryBuffer>> Buffers;
  std::deque<Input> Inputs;
  llvm::StringMap<const Input *> Definers;
};

} // namespace eze::ld

#endif
