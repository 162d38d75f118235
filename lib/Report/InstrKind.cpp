//===- InstrKind.cpp - What an instruction is for -------------------------===//

#include "Report/InstrKind.h"
#include "ABI/Helpers.h"
#include "MCTargetDesc/EpiphanyMCTargetDesc.h"
#include <bitset>

using namespace llvm;
using namespace llvm::Epiphany;
using namespace eze::report;

static bool isRegister(const DecodedInst &I, unsigned Index, MCRegister Reg) {
  return Index < I.Inst.getNumOperands() && I.Inst.getOperand(Index).isReg() &&
         I.Inst.getOperand(Index).getReg() == Reg;
}

static InstrKind classifyJump(const Item &Function, const DecodedInst &I) {
  auto IsLocal = [&](std::optional<uint32_t> Target) {
    return !I.desc().isCall() && Target && Function.contains(*Target);
  };
  DecodedInst Last = followRelays(I);
  if (I.opcode() == B && Last.opcode() == RTS)
    return InstrKind::Return;
  if (I.opcode() == JR || Last.opcode() == RTS || IsLocal(Last.getTarget()))
    return InstrKind::Branch;
  const eze::Helper *Callee =
      eze::findHelper(Last.describeTarget(*Function.File));
  if (!Callee || Callee->What == eze::Helper::Arithmetic)
    return InstrKind::Call;
  return Callee->What == eze::Helper::Frame ? InstrKind::Frame
                                            : InstrKind::ModeSwitch;
}

static InstrKind classify(const Item &Function, const DecodedInst &I) {
  if (!I.IsValid ||
      (!Function.IsNamed && (I.opcode() == NOP || I.getTarget() == I.Address)))
    return InstrKind::Filler;
  const MCInstrDesc &Desc = I.desc();
  if (Desc.isReturn())
    return InstrKind::Return;
  if (Desc.isCall() || Desc.isBranch())
    return classifyJump(Function, I);
  if (std::optional<Access> Memory = getAccess(I)) {
    if (Memory->Base != R13)
      return InstrKind::Memory;
    return Memory->IsPostModify ? InstrKind::Frame : InstrKind::StackSlot;
  }
  if (isRegister(I, 0, R13))
    return InstrKind::Frame;
  if (isRegister(I, 1, R13))
    return InstrKind::StackSlot;

  switch (I.opcode()) {
  case MOVr:
    return InstrKind::Copy;
  case MOVcc:
    return InstrKind::ConditionalMove;
  case MOVi:
  case MOVT:
    return I.Unlinked ? InstrKind::Address : InstrKind::Constant;
  default:
    break;
  }
  if (I.accessesConfig())
    return InstrKind::ModeSwitch;
  if (I.usesFpu())
    return InstrKind::FPU;
  return Desc.hasImplicitDefOfPhysReg(FLAGS) ? InstrKind::Arithmetic
                                             : InstrKind::Other;
}

/// How far an instruction lowers sp by an immediate.
static int64_t getFrameGrowth(const DecodedInst &I) {
  if ((I.opcode() == ADDri || I.opcode() == SUBri) && isRegister(I, 0, R13))
    return I.Inst.getOperand(2).getImm() * (I.opcode() == SUBri ? 1 : -1);
  std::optional<Access> Memory = getAccess(I);
  if (Memory && Memory->Base == R13 && Memory->IsPostModify &&
      Memory->Offset.isImm())
    return -Memory->Offset.getImm();
  return 0;
}

/// A save stores a preserved register before anything has written it. A restore
/// loads it from the same distance below the entry's sp.
static void markSaves(ArrayRef<DecodedInst> Code,
                      MutableArrayRef<InstrKind> Kinds) {
  std::bitset<64> Written;
  std::array<std::optional<int64_t>, 64> SavedAt;
  int64_t Depth = 0, FrameSize = 0;
  for (auto [I, Use] : zip(Code, Kinds)) {
    std::optional<Access> Memory = getAccess(I);
    if (Memory && Memory->Base == R13 && Memory->Offset.isImm()) {
      unsigned Number = getNumber(Memory->Data);
      int64_t Slot =
          (Memory->IsPostModify ? 0 : Memory->Offset.getImm()) - Depth;
      if (Memory->IsStore && !Written[Number] &&
          (eze::CalleeSaved >> Number & 1 || Number == getNumber(R14)))
        SavedAt[Number] = Slot;
      if (SavedAt[Number] == Slot)
        Use = InstrKind::Frame;
    }
    // What follows an exit has the frame open again.
    Depth = I.desc().isBarrier() ? FrameSize : Depth + getFrameGrowth(I);
    FrameSize = std::max(FrameSize, Depth);
    if (I.IsValid && I.desc().getNumDefs() != 0)
      Written.set(getNumber(I.Inst.getOperand(0).getReg()));
  }
}

/// All that lies between gid and gie belongs to a mode switch within.
static void markModeSwitches(ArrayRef<DecodedInst> Code,
                             MutableArrayRef<InstrKind> Kinds) {
  constexpr size_t LongestSwitch = 12;
  for (size_t Begin = 0; Begin != Code.size(); ++Begin) {
    if (Code[Begin].opcode() != GID)
      continue;
    ArrayRef<DecodedInst> Span =
        Code.drop_front(Begin)
            .take_front(LongestSwitch)
            .take_until([](const DecodedInst &I) { return I.opcode() == GIE; });
    if (Span.size() == LongestSwitch || Span.end() == Code.end() ||
        none_of(Span, std::mem_fn(&DecodedInst::accessesConfig)))
      continue;
    for (InstrKind &Use : Kinds.slice(Begin, Span.size() + 1))
      if (Use != InstrKind::FPU)
        Use = InstrKind::ModeSwitch;
  }
}

std::vector<InstrKind> eze::report::findKinds(const Item &Function,
                                              ArrayRef<DecodedInst> Code) {
  std::vector<InstrKind> Kinds;
  for (const DecodedInst &I : Code)
    Kinds.push_back(classify(Function, I));
  markSaves(Code, Kinds);
  markModeSwitches(Code, Kinds);
  return Kinds;
}
