//===- Polling.cpp - Whether a load is one that waits ---------------------===//

#include "Debug/Polling.h"
#include "Sim/Core/Lookahead.h"
#include <map>
#include <utility>

using namespace eze::sim;

static constexpr unsigned Laps = 3, LongestLap = 400;
/// A loop that also works may be polling for a signal to stop. A long one is
/// more likely a time step, which comes back to its data.
static constexpr unsigned LongestBusyLap = 60;

namespace {

struct Future {
  /// The addresses of the instructions.
  std::vector<uint32_t> Path;
  bool Waits = false;
  /// The last lap has changed no register.
  bool IsStuck = false;
};

/// The stores of a lookahead, over the real memory.
class Overlay {
public:
  explicit Overlay(const Machine &M) : M(M) {}
  uint64_t load(uint32_t Address, unsigned Size) const {
    uint64_t Value = 0;
    for (uint32_t At = Address + Size; At-- != Address;) {
      auto Stored = Bytes.find(At);
      const uint8_t *Real = M.find(At, 1);
      Value = Value << 8 | (Stored != Bytes.end() ? Stored->second
                            : Real                ? *Real
                                                  : 0);
    }
    return Value;
  }
  void store(uint32_t Address, unsigned Size, uint64_t Value) {
    for (unsigned Byte = 0; Byte < Size; ++Byte)
      Bytes[Address + Byte] = Value >> (8 * Byte);
  }

private:
  const Machine &M;
  std::map<uint32_t, uint8_t> Bytes;
};

} // namespace

static void setResult(Lookahead &Ahead, const Instruction &Load,
                      uint64_t Value) {
  std::memcpy(&Ahead.registers()[Load.D], &Value,
              std::max(Load.accessSize(), 4U));
}

static Future foresee(Machine &M, CoreId Id, const Instruction &Load,
                      uint32_t Flag, uint64_t Value) {
  Lookahead Ahead(M.core(Id), Load.Size);
  std::array<uint32_t, 64> &R = Ahead.registers();
  Overlay Memory(M);
  Memory.store(Flag, Load.accessSize(), Value);
  setResult(Ahead, Load, Value);

  Future Result;
  std::array<uint32_t, 64> LapStart = R;
  for (unsigned Lap = 0, Length = 0, Limit = LongestLap; Lap < Laps;) {
    std::optional<Instruction> I = Ahead.step();
    if (!I || ++Length > Limit)
      return Result;
    Result.Path.push_back(I->Address);
    if (I->unit() != Unit::Memory)
      continue;
    uint32_t Local = I->dataAddress(R.data()),
             Moved = R[I->N] + I->offset(R.data());
    uint32_t Address = eze::globalAddress(Id, Local);
    if (I->isStore()) {
      if (Address == Flag)
        return Result;
      constexpr uint32_t NearStack = 512;
      if (Local - R[SP] + 16 > NearStack)
        Limit = LongestBusyLap;
      Memory.store(Address, I->accessSize(),
                   loadBytes(&R[I->D], I->accessSize()));
    } else {
      setResult(Ahead, *I, Memory.load(Address, I->accessSize()));
      if (Address == Flag) {
        Result.IsStuck = std::exchange(LapStart, R) == R;
        ++Lap;
        Length = 0;
      }
    }
    if (I->PostModify)
      R[I->N] = Moved;
  }
  Result.Waits = true;
  return Result;
}

bool eze::debug::waitsFor(Machine &M, const Core &C, const Instruction &Load,
                          uint32_t Address, uint64_t Older, uint64_t Newer) {
  if (Older == Newer)
    return false;
  Future Before = foresee(M, C.id(), Load, Address, Older);
  // A loop that waits for several flags goes the same way until the last.
  return Before.Waits &&
         (Before.IsStuck ||
          Before.Path != foresee(M, C.id(), Load, Address, Newer).Path);
}
