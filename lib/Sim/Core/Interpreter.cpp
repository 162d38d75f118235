//===- Interpreter.cpp - The common instructions --------------------------===//
//
// One switch gives the meaning of every instruction that needs only registers
// and local data. A single step goes through it as it stands. For blocks, where
// all of the simulator's speed comes from, it is specialised into a function
// for each opcode, which ends by jumping straight to the next one's.
//
//===----------------------------------------------------------------------===//

#include "Sim/Core/Core.h"
#include "Sim/Core/Fpu.h"
#include "Sim/Core/Lookahead.h"
#include "Sim/Machine.h"

using namespace eze::sim;

/// Bit k says whether the condition holds when STATUS bits 9:4 are k.
static constexpr std::array<uint64_t, 16> ConditionTable = [] {
  std::array<uint64_t, 16> Table{};
  for (unsigned K = 0; K < 64; ++K) {
    bool Z = K & 1, N = K & 2, C = K & 4, V = K & 8, BZ = K & 16, BN = K & 32;
    bool Holds[] = {Z,         !Z,          C && !Z,      C,
                    !C || Z,   !C,          !Z && V == N, V == N,
                    V != N,    Z || V != N, BZ,           !BZ,
                    BN && !BZ, BN || BZ,    true,         true};
    for (unsigned Cond = 0; Cond < Table.size(); ++Cond)
      Table[Cond] |= uint64_t{Holds[Cond]} << K;
  }
  return Table;
}();

static uint32_t reverseBits(uint32_t X) {
  X = (X & 0x55555555) << 1 | (X >> 1 & 0x55555555);
  X = (X & 0x33333333) << 2 | (X >> 2 & 0x33333333);
  X = (X & 0x0F0F0F0F) << 4 | (X >> 4 & 0x0F0F0F0F);
  return __builtin_bswap32(X);
}

namespace eze::sim {

class Interpreter {
public:
  enum class Flow {
    Next,
    Jump,     ///< To target().
    Declined, ///< Nothing was done; this is for Core::executeSystem.
    Overflow, ///< Of the stack, by the instruction before.
  };

  explicit Interpreter(Core &C) : C(C), Flags(C.Flags) {}

  [[gnu::always_inline]] inline Flow execute(Opcode Op, const Instruction &I);
  uint32_t target() const { return Target; }

  /// Runs from \p I for about \p Budget instructions, or up to code that is not
  /// decoded yet. Leaves the core's PC at the next instruction if it returns
  /// Jump, and otherwise at the one in question.
  template <bool IsObserved>
  static Flow runFrom(Core &C, const BlockEntry *I, int Budget) {
    return Handlers[IsObserved][size_t(I->Op)](C, I, Budget);
  }

  /// Where execution goes after \p I, if it does not jump.
  static uint32_t successor(Core &C, const Instruction &I) {
    uint32_t &Passes = C.stored(reg::LC);
    if (Passes == 0 || I.Address != C.special(reg::LE))
      return I.next();
    --Passes;
    return Passes != 0 ? C.special(reg::LS) : I.next();
  }

private:
  using Handler = Flow (*)(Core &, const BlockEntry *, int);
  static constexpr size_t OpcodeCount = size_t(Opcode::EndBlock) + 1;
  static const std::array<std::array<Handler, OpcodeCount>, 2> Handlers;

  /// Its calls are tail calls. Where they are not, the budget bounds the
  /// nesting.
  template <bool IsObserved, Opcode Op>
  static Flow handle(Core &C, const BlockEntry *I, int Budget) {
    Interpreter Once(C);
    constexpr bool Tells =
        IsObserved && Op >= Opcode::Load8 && Op <= Opcode::Store64;
    Flow Result = Op == Opcode::CheckStack ? Once.checkStack(*(I - 1))
                  : Tells                  ? Once.accessAndTell(Op, *I)
                                           : Once.execute(Op, *I);
    if (Result == Flow::Next)
      return runFrom<IsObserved>(C, I + 1, Budget);
    Budget -= I->Count - (Result == Flow::Declined);
    if (Result == Flow::Jump && Budget > 0 && C.isPlain(Once.Target, 2))
      if (const BlockEntry *Next = C.Code.find(Once.Target))
        return runFrom<IsObserved>(C, Next, Budget);
    C.PC = Result == Flow::Jump ? Once.Target : I->Address;
    C.UnusedBudget = Budget;
    return Result;
  }

  template <bool IsObserved, size_t... Ops>
  static constexpr std::array<Handler, OpcodeCount>
  makeHandlers(std::index_sequence<Ops...>) {
    return {handle<IsObserved, Opcode(Ops)>...};
  }

  Flow set(const Instruction &I, uint32_t Value) {
    C.R[I.D] = Value;
    return Flow::Next;
  }

  Flow logic(const Instruction &I, uint32_t Value) {
    Flags.Result = static_cast<int32_t>(Value);
    Flags.Carry = Flags.Overflow = 0;
    return set(I, Value);
  }

  Flow arithmetic(const Instruction &I, int32_t Value, bool Carry,
                  bool Overflow) {
    Flags.Result = Value;
    Flags.Carry = Carry;
    Flags.Overflow = Overflow;
    // Rarely true. An OR would chain each addition to the one before.
    if (__builtin_expect(Overflow > Flags.StickyOverflow, false))
      Flags.StickyOverflow = true;
    return set(I, Value);
  }

  Flow add(const Instruction &I, uint32_t A, uint32_t B) {
    int32_t Sum = 0;
    bool Overflow = __builtin_add_overflow(int32_t(A), int32_t(B), &Sum);
    return arithmetic(I, Sum, uint32_t(Sum) < A, Overflow);
  }

  Flow subtract(const Instruction &I, uint32_t A, uint32_t B) {
    int32_t Difference = 0;
    bool Overflow = __builtin_sub_overflow(int32_t(A), int32_t(B), &Difference);
    return arithmetic(I, Difference, A >= B, Overflow);
  }

  bool holds(Condition Cond) const {
    if (Cond == Ne)
      return !Flags.zero();
    unsigned K = Flags.zero() | Flags.negative() << 1 | Flags.Carry << 2 |
                 Flags.Overflow << 3 | bits(C.Status, 9, 8) << 4;
    return ConditionTable[Cond] >> K & 1;
  }

  Flow jump(uint32_t Address) {
    Target = Address;
    return Flow::Jump;
  }

  Flow call(const Instruction &I, uint32_t Address) {
    C.R[LR] = I.next();
    uint32_t From = C.Linked(I.Address);
    C.Calls.call(From, Address, From + I.Size, C.R[SP]);
    return jump(Address);
  }

  Flow floating(const Instruction &I) {
    uint32_t Config = C.special(reg::Config);
    if (Config & config::IntegerMode || C.HasLostIntegerMode)
      return Flow::Declined;
    FpuResult Result = computeFloat(I.Op, C.R[I.D], C.R[I.N], C.R[I.M],
                                    Config & config::Truncate);
    C.Status &= ~(status::BZ | status::BN | status::BV);
    C.Status |= Result.Flags;
    // The three enable bits are in the order of BIS, BVS and BUS.
    if (Result.Flags >> 12 & Config & config::FpuExceptions)
      C.signal(Core::Exception::Fpu);
    return set(I, Result.Value);
  }

  /// An FPU instruction that gives \p Integer in integer mode.
  [[gnu::always_inline]] Flow eitherMode(const Instruction &I,
                                         uint32_t Integer) {
    if (!C.inIntegerMode())
      return floating(I);
    C.Status &= ~(status::BZ | status::BN);
    C.Status |= (Integer == 0) * status::BZ | (Integer >> 31) * status::BN;
    return set(I, Integer);
  }

  template <typename T> Flow load(const Instruction &I) {
    uint32_t Moved = C.R[I.N] + I.offset(C.R.data());
    uint32_t Address = I.PostModify ? C.R[I.N] : Moved;
    if (!C.isPlain(Address, sizeof(T)))
      return Flow::Declined;
    if (I.PostModify)
      C.R[I.N] = Moved;
    T Value = loadAs<T>(C.memory() + Address);
    if constexpr (sizeof(T) == 8)
      C.R[I.D + 1] = Value >> 32;
    return set(I, Value);
  }

  template <typename T> Flow store(const Instruction &I) {
    uint32_t Moved = C.R[I.N] + I.offset(C.R.data());
    uint32_t Address = I.PostModify ? C.R[I.N] : Moved;
    if (!C.isPlain(Address, sizeof(T)) ||
        loadBytes(C.Code.decodedMap() + Address / 2, (sizeof(T) + 1) / 2))
      return Flow::Declined;
    storeAs(C.memory() + Address, loadAs<T>(&C.R[I.D]));
    if (I.PostModify)
      C.R[I.N] = Moved;
    return Flow::Next;
  }

  [[gnu::always_inline]] Flow accessAndTell(Opcode Op, const Instruction &I) {
    uint32_t Address = I.dataAddress(C.R.data());
    if (execute(Op, I) == Flow::Declined)
      return Flow::Declined;
    C.PC = I.Address;
    unsigned Size = 1U << (unsigned(Op) - unsigned(Opcode::Load8)) % 4;
    C.Owner.notify(&Observer::accessed, C, C.asLinked(I), Address,
                   loadBytes(C.memory() + Address, Size));
    return Flow::Next;
  }

  /// After \p Mover has written sp.
  Flow checkStack(const Instruction &Mover) {
    if (C.Guard.overflows(C.CheckedStackPointer, C.R[SP], Mover))
      return Flow::Overflow;
    C.CheckedStackPointer = C.R[SP];
    return Flow::Next;
  }

  Core &C;
  IntegerFlags &Flags;
  uint32_t Target = 0;
};

} // namespace eze::sim

Interpreter::Flow Interpreter::execute(Opcode Op, const Instruction &I) {
  const std::array<uint32_t, 64> &R = C.R;
  // clang-format off
  switch (Op) {
  case Opcode::Add:        return add(I, R[I.N], R[I.M]);
  case Opcode::AddImm:     return add(I, R[I.N], I.Imm);
  case Opcode::Sub:        return subtract(I, R[I.N], R[I.M]);
  case Opcode::SubImm:     return subtract(I, R[I.N], I.Imm);
  case Opcode::And:        return logic(I, R[I.N] & R[I.M]);
  case Opcode::Orr:        return logic(I, R[I.N] | R[I.M]);
  case Opcode::Eor:        return logic(I, R[I.N] ^ R[I.M]);
  case Opcode::Lsl:        return logic(I, R[I.N] << R[I.M] % 32);
  case Opcode::Lsr:        return logic(I, R[I.N] >> R[I.M] % 32);
  case Opcode::Asr:        return logic(I, int32_t(R[I.N]) >> R[I.M] % 32);
  case Opcode::LslImm:     return logic(I, R[I.N] << I.Imm);
  case Opcode::LsrImm:     return logic(I, R[I.N] >> I.Imm);
  case Opcode::AsrImm:     return logic(I, int32_t(R[I.N]) >> I.Imm);
  case Opcode::BitReverse: return logic(I, reverseBits(R[I.N]));

  case Opcode::MovImm:     return set(I, I.Imm);
  case Opcode::MovTop:     return set(I, I.Imm << 16 | (R[I.D] & 0xFFFF));
  case Opcode::Mov:        return set(I, R[I.N]);
  case Opcode::MovIf:      return set(I, R[holds(I.Cond) ? I.N : I.D]);

  case Opcode::FAdd:       return eitherMode(I, R[I.N] + R[I.M]);
  case Opcode::FSub:       return eitherMode(I, R[I.N] - R[I.M]);
  case Opcode::FMul:       return eitherMode(I, R[I.N] * R[I.M]);
  case Opcode::FMAdd:      return eitherMode(I, R[I.D] + R[I.N] * R[I.M]);
  case Opcode::FMSub:      return eitherMode(I, R[I.D] - R[I.N] * R[I.M]);
  case Opcode::Float:
  case Opcode::Fix:
  case Opcode::FAbs:       return floating(I);

  case Opcode::Load8:      return load<uint8_t>(I);
  case Opcode::Load16:     return load<uint16_t>(I);
  case Opcode::Load32:     return load<uint32_t>(I);
  case Opcode::Load64:     return load<uint64_t>(I);
  case Opcode::Store8:     return store<uint8_t>(I);
  case Opcode::Store16:    return store<uint16_t>(I);
  case Opcode::Store32:    return store<uint32_t>(I);
  case Opcode::Store64:    return store<uint64_t>(I);

  case Opcode::Branch:       return jump(I.Imm);
  case Opcode::BranchIf:     return holds(I.Cond) ? jump(I.Imm) : Flow::Next;
  case Opcode::Call:         return call(I, I.Imm);
  case Opcode::CallRegister: return call(I, R[I.N]);
  case Opcode::JumpRegister:
    C.Calls.jump(C.Linked(R[I.N]), R[SP]);
    return jump(R[I.N]);

  case Opcode::Nop:        return Flow::Next;
  case Opcode::EndBlock:   return jump(successor(C, I));
  default:                 return Flow::Declined;
  }
  // clang-format on
}

const std::array<std::array<Interpreter::Handler, Interpreter::OpcodeCount>, 2>
    Interpreter::Handlers = {
        makeHandlers<false>(std::make_index_sequence<OpcodeCount>()),
        makeHandlers<true>(std::make_index_sequence<OpcodeCount>())};

bool Core::runBlocks(uint64_t Goal) {
  using Flow = Interpreter::Flow;
  constexpr uint64_t LargestBudget = 512;
  Flow Result = Flow::Jump;
  CheckedStackPointer = R[SP];
  while (Result == Flow::Jump && cycle() < Goal && isPlain(PC, 2)) {
    auto Budget = static_cast<int>(std::min(Goal - cycle(), LargestBudget));
    Result =
        (Owner.isObserved()
             ? Interpreter::runFrom<true>
             : Interpreter::runFrom<false>)(*this, Code.blockAt(PC), Budget);
    Counts[event::Clock] += Budget - UnusedBudget;
    Counts[event::Instruction] += Budget - UnusedBudget;
  }
  if (Result == Flow::Overflow)
    throw Fault{Guard.describeOverflow(R[SP])};
  return Result == Flow::Jump && cycle() >= Goal;
}

inline uint32_t Core::fetch() {
  if (PC % 2 || !isMemory(PC, 4))
    return fetchByHalves();
  auto Word = loadAs<uint32_t>(memory() + PC);
  return instructionSize(Word) == 4 ? Word : Word & 0xFFFF;
}

Instruction Core::asLinked(Instruction I) const {
  uint32_t Shift = Linked(I.Address) - I.Address;
  I.Address += Shift;
  if (I.Op == Opcode::Branch || I.Op == Opcode::BranchIf)
    I.Imm += Shift;
  return I;
}

void Core::step() {
  if (Owner.pausesBefore(*this))
    return;
  InterruptsHeld = false;
  const StepEntry &Entry = Owner.stepCache().lookUp(fetch(), PC);
  if (Entry.Word == 0)
    checkZeros();
  if (special(reg::LC) != 0 && special(reg::LE) - PC < Entry.Size)
    checkLoop();
  account(Entry);
  // A copy, since executing it may make another core step.
  const Instruction I = Entry;

  const uint32_t StackPointer = R[SP];
  auto Result = Interpreter::Flow::Declined;
  // Every access takes the general path, which knows of observers and
  // protection.
  if (I.unit() != Unit::Memory) {
    Interpreter Once(*this);
    Result = Once.execute(I.Op, I);
    NextPC = Once.target();
  }
  if (Result != Interpreter::Flow::Jump)
    NextPC = I.next();
  if (Result == Interpreter::Flow::Declined)
    executeSystem(I);
  if (R[SP] != StackPointer && Guard.overflows(StackPointer, R[SP], I))
    throw Fault{Guard.describeOverflow(R[SP])};

  bool Jumped = Result == Interpreter::Flow::Jump || I.Op == Opcode::Rti ||
                NextPC != I.next();
  if (Jumped && Owner.isTimed())
    Pipe.redirect(NextPC);
  PC = Jumped ? NextPC : Interpreter::successor(*this, I);
  Owner.notify(&Observer::executed, *this, asLinked(I));
  Poll.executed(I, R);
  if (PC <= I.Address && I.isBranch() && Owner.parksPollers())
    endLap(I);
}

/// Counts \p I and the time that it takes to issue.
void Core::account(const StepEntry &I) {
  ++Counts[event::Instruction];
  Counts[event::IntegerInstruction] += I.unit() == Unit::Integer;
  Counts[event::FpuInstruction] += I.unit() == Unit::Fpu;
  if (!Owner.isTimed()) {
    ++Counts[event::Clock];
    return;
  }
  std::optional<uint32_t> LocalData;
  if (I.unit() == Unit::Memory && I.dataAddress(R.data()) < MemorySize)
    LocalData = I.dataAddress(R.data());
  Pipe.issue(I, LocalData, special(reg::Config) & config::Truncate);
}

Lookahead::Lookahead(Core &C, unsigned Size) : C(C), Saved(C.save()) {
  C.Calls.listen(nullptr);
  C.PC += Size;
}

std::optional<Instruction> Lookahead::step() {
  const uint8_t *Code = C.Owner.find(globalAddress(C.Id, C.PC), 4);
  if (!Code || C.PC % 2)
    return std::nullopt;
  Instruction I = decode(loadAs<uint32_t>(Code), C.PC);
  Interpreter Once(C);
  auto Result = I.unit() == Unit::Memory ? Interpreter::Flow::Next
                                         : Once.execute(I.Op, I);
  if (I.Op == Opcode::MovFromSpecial)
    C.R[I.D] = I.Imm == reg::Status ? C.status() : C.readRegister(I.Imm);
  else if (Result == Interpreter::Flow::Declined &&
           I.Op != Opcode::MovToSpecial &&
           (I.Op < Opcode::Gie || I.Op > Opcode::Idle))
    return std::nullopt;
  C.PC = Result == Interpreter::Flow::Jump ? Once.target() : I.next();
  return I;
}
