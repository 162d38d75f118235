//===- RegisterState.h - What is known of the registers ---------*- C++ -*-===//
//
// Abstract execution of single instructions, just precise enough to follow sp
// and to find where jumps and calls through a register go.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_IMAGE_REGISTERSTATE_H
#define EZE_IMAGE_REGISTERSTATE_H

#include "Image/Decoder.h"
#include <array>
#include <bitset>

namespace eze::image {

/// What one register holds.
struct Fact {
  enum Kind : uint8_t {
    Unknown,
    Constant,
    /// The entry's sp plus Number.
    Stack,
    /// Made from sp, by an amount that is not known.
    VariableStack,
    /// What lr held on entry.
    ReturnAddress,
    /// The constant Number plus something unknown: an entry of a table, or the
    /// target of a switch.
    Indexed,
    /// Loaded from a table of EntryBytes each, which has one at Number.
    TableEntry,
  };

  Kind What = Unknown;
  uint32_t Number = 0;
  uint8_t EntryBytes = 0;

  bool is(Kind K) const { return What == K; }
  bool isFromStack() const { return is(Stack) || is(VariableStack); }
  bool operator==(const Fact &Other) const {
    return What == Other.What && Number == Other.Number;
  }
};

/// The first contents of \p Size bytes of memory, if the file has them.
std::optional<uint32_t> readMemory(const Image &Program, uint32_t Address,
                                   unsigned Size);

using RegisterSet = std::bitset<64>;

class RegisterState {
public:
  /// The state on entry to a function.
  RegisterState();

  Fact get(llvm::MCRegister Reg) const { return Registers[getNumber(Reg)]; }
  Fact getInterruptReturn() const { return InterruptReturn; }

  /// How far sp is below the entry's.
  int32_t getDepth() const { return Depth; }
  /// Whether sp has moved by an unknown amount, which getDepth() leaves out.
  bool hasVariableDepth() const { return HasVariableDepth; }
  /// Whether sp has been loaded anew; getDepth() counts from there.
  bool hasNewStack() const { return HasNewStack; }

  /// Whether sp has been loaded anew with no copy kept, as by longjmp. A switch
  /// of coroutines keeps one, and so comes back.
  bool hasLeftStack() const { return HasNewStack && !HasCopiedStack; }
  RegisterSet getWritten() const { return Written; }

  /// For any instruction that is not a branch, a call or a return. Gives the
  /// depth that it stores to, which for a handler may lie below sp.
  int32_t execute(const DecodedInst &I, const Image &Program);
  /// For a call that leaves sp deeper by Growth, and may write Clobbered.
  void returnFromCall(int32_t Growth = 0,
                      RegisterSet Clobbered = ~RegisterSet());
  /// Keeps what both states know, and the greater depth. True if this changed.
  bool merge(const RegisterState &Other);

private:
  Fact get(const llvm::MCOperand &Op) const;
  void set(unsigned Number, Fact V);
  Fact compute(const DecodedInst &I) const;
  int32_t access(const Access &Memory, const Image &Program);

  std::array<Fact, 64> Registers;
  Fact InterruptReturn;
  RegisterSet Written;
  int32_t Depth = 0;
  bool HasVariableDepth = false;
  bool HasNewStack = false;
  bool HasCopiedStack = false;
};

} // namespace eze::image

#endif
