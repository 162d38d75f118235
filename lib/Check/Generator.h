//===- Generator.h - Inputs from a signature --------------------*- C++ -*-===//

#ifndef EZE_CHECK_GENERATOR_H
#define EZE_CHECK_GENERATOR_H

#include "Check/Runner.h"
#include <random>

namespace eze::check {

class Generator {
public:
  /// How much room the inputs give a function.
  enum class Reach : uint8_t {
    /// Each pointer is at the start of a small buffer of its own.
    Plain,
    /// Buffers are large, and a pointer may be inside one or in another's.
    Wide,
  };

  Generator(const Harness &Program, Runner &Chip, const Function &Callee,
            uint64_t Seed);

  /// Fills the chip's memory with the buffers of a new call.
  Call next(Reach Room);

private:
  /// What the numbers of one input, or of one buffer, are like.
  enum class Style : uint8_t {
    Small,
    Edges,
    Mined,
    Random,
    Mixed,
    Text,
    Equal
  };

  void mineConstants(const std::vector<uint32_t> &Code);
  uint32_t below(uint32_t Bound) { return Random() % Bound; }
  bool oneIn(uint32_t Count) { return below(Count) == 0; }
  template <typename List> auto pick(const List &Choices) {
    return Choices[below(std::size(Choices))];
  }

  uint64_t makeInteger(const Type &Kind, Style How);
  uint64_t makeFloat(const Type &Kind, Style How);
  uint64_t makeScalar(const Type &Kind, Style How,
                      llvm::function_ref<std::string()> Name, unsigned Depth);
  uint32_t makeBuffer(const std::string &Name, const Type *Element,
                      uint32_t Bytes, unsigned Depth);
  uint32_t makePointerArgument(const Parameter &P, Reach Room);
  void fill(const View &Buffer, unsigned Depth);

  const Harness &Program;
  Runner &Chip;
  const Function &Callee;
  /// The standard's distributions differ between hosts, but this does not.
  std::mt19937_64 Random;
  /// The constants in the code of both versions, which inputs are compared
  /// with.
  std::vector<int64_t> Constants;

  Call Input;
  /// What is left of the arena, and how many more objects pointers may lead to.
  Range Free;
  unsigned ObjectsLeft = 0;
};

} // namespace eze::check

#endif
