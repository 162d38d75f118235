//===- StackDepth.h - The worst-case stack of a program ---------*- C++ -*-===//

#ifndef EZE_IMAGE_STACKDEPTH_H
#define EZE_IMAGE_STACKDEPTH_H

#include "Image/Image.h"

namespace eze::image {

/// How one of the Unknowns ends if it is about alloca, or about recursion.
inline constexpr char VariableFrame[] = "has a frame of variable size";
inline constexpr char Recursion[] = "is recursive";

struct StackDepth {
  struct Frame {
    std::string Function;
    uint32_t Bytes;
  };
  /// A chain of calls, outermost first.
  using Path = std::vector<Frame>;

  /// The most bytes below the initial sp; a lower bound unless isKnown().
  uint32_t Bytes = 0;
  /// The deepest chain from start-up, then that of each handler that can be on
  /// top of it at the same time. Their frames add up to Bytes.
  std::vector<Path> Paths;
  /// Such as "fib is recursive".
  std::vector<std::string> Unknowns;

  bool isKnown() const { return Unknowns.empty(); }
  bool suffersFrom(llvm::StringRef Cause) const {
    return llvm::any_of(
        Unknowns, [&](llvm::StringRef Text) { return Text.ends_with(Cause); });
  }
  /// Such as "main (16) > filter (4096) + on_timer (24)".
  std::string describeDeepest() const;
};

StackDepth measureStack(const Image &Program);

} // namespace eze::image

#endif
