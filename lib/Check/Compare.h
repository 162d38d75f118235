//===- Compare.h - Whether two trials differ --------------------*- C++ -*-===//

#ifndef EZE_CHECK_COMPARE_H
#define EZE_CHECK_COMPARE_H

#include "Check/Runner.h"

namespace eze::check {

struct Difference {
  Aspect Kind;
  /// Such as "the result differs".
  std::string Message;
  /// For the reference and the candidate: the value, if there is one to show,
  /// and the instruction behind it, or 0.
  std::array<std::string, 2> Values = {};
  std::array<uint32_t, 2> Instructions = {};
  /// Who is at fault, where only one can be.
  Role Culprit = Candidate;
};

class Comparison {
public:
  Comparison(const Harness &Program, const Runner &Chip, const Call &Input,
             uint32_t Ulps)
      : Program(Program), Chip(Chip), Input(Input), Ulps(Ulps) {}

  /// Takes no notice of the bytes of memory in which two runs of one C function
  /// differ, since it leaves them undefined.
  void ignoreUndefined(const Trial &One, const Trial &Other);
  std::optional<Difference> compare(const Trial &First, const Trial &Second);

  /// A value in memory before the call.
  uint64_t readBefore(uint32_t Address, unsigned Size) const;
  bool isDeadStack(uint32_t Address) const {
    return DeadStack.contains(Address);
  }
  void findDeadStack(const Trial &First, const Trial &Second);

private:
  using Accesses = std::vector<Trial::Access>;

  bool isSame(const Type *Contents, unsigned Size, uint64_t A,
              uint64_t B) const;
  bool isSamePlace(uint32_t A, uint32_t B) const;
  bool isSame(const Trial::Access &A, const Trial::Access &B) const;
  std::string describe(const Trial::Access &A) const;
  Accesses findOrdered(const Trial &From,
                       const llvm::DenseSet<uint32_t> &Volatile) const;

  std::optional<Difference> compareEndings() const;
  std::optional<Difference> compareSavedRegisters() const;
  std::optional<Difference> compareSpecials() const;
  std::optional<Difference> compareResults() const;
  std::optional<Difference> compareMemory() const;
  std::optional<Difference> compareAccesses() const;
  std::optional<Difference> compareVolatileLocals() const;
  std::optional<Difference> compareOutput() const;

  const Harness &Program;
  const Runner &Chip;
  const Call &Input;
  const uint32_t Ulps;
  llvm::DenseSet<uint32_t> Undefined;
  std::array<const Trial *, 2> Sides = {};
  Range DeadStack;
};

} // namespace eze::check

#endif
