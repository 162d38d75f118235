//===- Harness.h - Every version, linked into one program -------*- C++ -*-===//
//
// The test calls the reference, whose symbols keep their names. The other
// versions are renamed, and run only when the checker sends a call to them. So
// all see the test's data, and the libraries, at the same addresses.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_CHECK_HARNESS_H
#define EZE_CHECK_HARNESS_H

#include "Check/Findings.h"
#include "Check/Unit.h"
#include "Report/Needs.h"
#include "Report/SourceLines.h"
#include "llvm/ADT/DenseSet.h"

namespace eze::check {

/// The candidate is checked against the reference. The oracle is the C once
/// more, built to trap where its behaviour is undefined.
enum Role : uint8_t { Reference, Candidate, Oracle, NumRoles };

struct Range {
  uint32_t Begin = 0, End = 0;

  uint32_t size() const { return End - Begin; }
  bool contains(uint32_t Address) const { return Address - Begin < size(); }
};

struct Function {
  std::string Name;
  const Signature *Types = nullptr;
  std::array<uint32_t, NumRoles> Entry = {};
  /// For the reference and the candidate: what eze-size says that it needs, and
  /// the addresses of those instructions.
  std::array<uint64_t, 2> Bytes = {};
  std::array<std::vector<uint32_t>, 2> Code = {};
};

/// A function or variable of the reference, and its namesake in another
/// version.
struct Twin {
  Range Original;
  uint32_t Copy;
  /// A variable that other files can name. Its copies are kept equal.
  bool IsShared;
};

struct Variable {
  std::string Name;
  Range Place;
  /// Null if it is not known.
  const Type *Contents;
  /// The reference's own, or one that nothing defines; not a library's.
  bool IsInput = false;
};

struct Subjects {
  /// The oracle may be null.
  std::array<const Unit *, NumRoles> Versions = {};
  /// Null if the inputs are to be generated.
  const Unit *Test = nullptr;
  NameSet Names;
  /// Static variables that count as though other files could name them.
  llvm::ArrayRef<std::string> Shared;
  const Declarations *Known = nullptr;
};

class Harness {
public:
  static llvm::Expected<std::unique_ptr<Harness>> link(const Subjects &What,
                                                       const CommandLine &Line);

  /// Whose static data or code is there, if not the test's or a library's.
  std::optional<Role> findOwner(uint32_t Address) const;
  /// Whether only one version can know of what is there.
  bool isPrivate(uint32_t Address) const;
  bool isReadOnly(uint32_t Address) const;
  /// The place in the reference that corresponds to Address, on the same core.
  uint32_t toReference(uint32_t Address) const;
  /// The named variable that has Address.
  const Variable *findVariable(uint32_t Address) const;
  Location locate(uint32_t Address) const;
  /// Such as "table+0x4", or just the number.
  std::string nameAddress(uint32_t Address) const;

  std::string Executable;
  std::vector<Function> Functions;
  std::vector<Twin> Twins;
  /// By address.
  std::vector<Variable> Variables;
  /// The instructions that are known to be volatile accesses.
  llvm::DenseSet<uint32_t> VolatileAccesses;
  /// For each version, where each vector must branch while it runs.
  std::array<std::vector<std::pair<uint32_t, uint32_t>>, NumRoles> Vectors;
  uint32_t Main = 0;
  /// An endless loop, for calls to return to.
  uint32_t ReturnAddress = 0;
  /// Memory for generated buffers, above the stack.
  Range Arena;
  /// Where the program's data in local memory ends.
  uint32_t DataEnd = 0;

private:
  friend class HarnessBuilder;

  image::Image Linked;
  std::unique_ptr<report::SourceLines> Lines;
  /// By their ends.
  std::map<uint32_t, std::pair<Range, Role>> Owners;
  llvm::DenseSet<uint32_t> SharedVariables;
};

} // namespace eze::check

#endif
