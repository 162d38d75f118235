//===- EpiphanyConstants.cpp - The cheapest ways to make a number ---------===//

#include "EpiphanyConstants.h"
#include "MCTargetDesc/EpiphanyMCTargetDesc.h"
#include "MCTargetDesc/EpiphanyNarrowing.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace llvm::Epiphany;

using Steps = SmallVector<ImmStep, 3>;

unsigned ImmStep::getBytes(bool LowRegs) const {
  return LowRegs && hasNarrowForm(Opcode) && fitsNarrowImmediate(Opcode, Imm)
             ? 2
             : 4;
}

std::optional<ImmStep> Epiphany::getAddStep(int64_t Delta) {
  if (Delta < -1024 || Delta > 1024)
    return std::nullopt;
  // The fields are two's complement, so 4 and 1024 fit only when negated.
  bool Negated = std::abs(Delta) == 4 || std::abs(Delta) == 1024;
  if ((Delta > 0) != Negated)
    return ImmStep{ADDri, int32_t(Delta)};
  return ImmStep{SUBri, int32_t(-Delta)};
}

std::optional<ImmStep> Epiphany::getStepBetween(uint32_t From, uint32_t To) {
  if (From && To) {
    int Left = countr_zero(To) - countr_zero(From);
    if (Left > 0 && From << Left == To)
      return ImmStep{LSLri, Left};
    int Right = countl_zero(To) - countl_zero(From);
    if (Right > 0 && From >> Right == To)
      return ImmStep{LSRri, Right};
    Right = countl_one(To) - countl_one(From);
    if (Right > 0 && Right < 32 && int32_t(From) >> Right == int32_t(To))
      return ImmStep{ASRri, Right};
  }
  if (reverseBits(From) == To)
    return ImmStep{BITR, 0};
  return getAddStep(int32_t(To - From));
}

static unsigned getBytes(const Steps &Sequence, bool LowReg) {
  unsigned Bytes = 0;
  for (const ImmStep &Step : Sequence)
    Bytes += Step.getBytes(LowReg);
  return Bytes;
}

/// The values from which one 16-bit instruction, or a wide sub, makes Value.
static SmallVector<uint32_t, 16> getPredecessors(uint32_t Value) {
  int Trailing = countr_zero(Value), Leading = countl_zero(Value);
  SmallVector<uint32_t, 16> From = {Value >> Trailing,
                                    uint32_t(int32_t(Value) >> Trailing),
                                    reverseBits(Value),
                                    Value << Leading,
                                    ~(~Value << Leading),
                                    ~(~Value << (countl_one(Value << 1))),
                                    Value
                                        << std::max(countl_one(Value << 1), 0),
                                    0};
  for (uint32_t Delta = 1; Delta <= 4; ++Delta)
    From.append({Value + Delta, Value - Delta});
  return From;
}

/// The smallest sequence of at most MaxSteps for a low register.
static Steps searchSteps(uint32_t Value, unsigned MaxSteps) {
  Steps Best = {{MOVi, int32_t(Value & 0xffff)}};
  if (isUInt<16>(Value))
    return Best;
  Best.push_back({MOVT, int32_t(Value >> 16)});
  if (MaxSteps == 1)
    return Best;
  for (uint32_t From : getPredecessors(Value)) {
    std::optional<ImmStep> Last = getStepBetween(From, Value);
    if (!Last || From == Value)
      continue;
    Steps Sequence = searchSteps(From, MaxSteps - 1);
    Sequence.push_back(*Last);
    if (std::pair(getBytes(Sequence, true), Sequence.size()) <
        std::pair(getBytes(Best, true), Best.size()))
      Best = Sequence;
  }
  return Best;
}

Steps Epiphany::getConstantSteps(uint32_t Value, bool LowReg,
                                 bool MayWriteFlags) {
  return searchSteps(Value, LowReg && MayWriteFlags ? 3 : 1);
}

unsigned Epiphany::getConstantBytes(uint32_t Value, bool LowReg) {
  // The search is slow, and the same few numbers are asked for again and again.
  static thread_local DenseMap<uint64_t, uint8_t> Known;
  uint8_t &Bytes = Known[2 * uint64_t(Value) + LowReg];
  if (!Bytes)
    Bytes = getBytes(getConstantSteps(Value, LowReg, true), LowReg);
  return Bytes;
}
