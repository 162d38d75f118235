//===- Runner.h - Runs calls on the simulator -------------------*- C++ -*-===//
//
// The program runs on the first core of a Parallella's chip, under the cycle
// model. The other cores are there to be read and written.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_CHECK_RUNNER_H
#define EZE_CHECK_RUNNER_H

#include "Check/Trial.h"
#include "Sim/Machine.h"

namespace eze::check {

class Runner : sim::Observer {
public:
  /// Loads the program and runs it up to main.
  static llvm::Expected<std::unique_ptr<Runner>> create(const Harness &Program);

  /// Runs the test up to its next call of a checked function, but not past the
  /// cycle Limit. Null if there is none.
  llvm::Expected<const Function *> runToCall(uint64_t Limit);
  bool hasFinished() const { return Finished; }
  /// The call that the test has come to.
  Call captureCall(const Function &Callee) const;

  /// Runs one version from the chip's present state, and goes back to it.
  Trial run(const Call &Input, Role Who, const DeadState &Dead, uint64_t Limit);
  /// Applies to the chip what a version has done to its own data.
  void keepPrivate(const Trial &Done);

  /// Zero outside memory.
  uint64_t read(uint32_t Address, unsigned Size) const;
  /// Also writes the copies of a shared variable.
  void write(uint32_t Address, const void *Data, uint32_t Size);
  uint32_t stackPointer() const { return Home.registers()[sim::SP]; }

private:
  enum class Phase : uint8_t { StartUp, Test, Trial, Draining };

  Runner(const Harness &Program, uint32_t Memory);

  void enter(const Call &Input, Role Who, const DeadState &Dead);
  void drain();
  void collect();
  void noteSpecials(uint32_t Writer);
  void mirror(uint32_t Address, uint32_t Size);
  uint32_t toLocal(uint32_t Address) const;
  void trackPointers(const sim::Instruction &I);
  bool isStray(const sim::Instruction &I, uint32_t Address) const;

  bool shouldPause(const sim::Core &C) override;
  void executed(const sim::Core &C, const sim::Instruction &I) override;
  void accessed(const sim::Core &C, const sim::Instruction &I, uint32_t Address,
                uint64_t Value) override;
  void entered(const sim::Core &C, const sim::Frame &F) override;
  void left(const sim::Core &C, const sim::Frame &F) override;
  void wrote(const sim::Core &C, uint32_t Address, unsigned Size) override;

  const Harness &Program;
  sim::Chip Chip;
  sim::Machine &M;
  sim::Core &Home;
  llvm::DenseMap<uint32_t, const Function *> Entries;
  Phase Now = Phase::StartUp;
  bool Finished = false;
  /// The return address and sp of the test's call that is under way.
  std::optional<std::pair<uint32_t, uint32_t>> Inside;

  // During a trial.
  const Call *Current = nullptr;
  Role Version = Reference;
  Trial Result;
  /// The last instruction to write each byte, by its true address.
  llvm::DenseMap<uint32_t, uint32_t> Writers;
  unsigned HandlerDepth = 0;
  /// The registers that hold something made from a buffer's address.
  uint64_t Pointers = 0;
};

} // namespace eze::check

#endif
