//===- Purpose.cpp - What an instruction is for ---------------------------===//

#include "Report/Purpose.h"
#include "MCTargetDesc/EpiphanyMCTargetDesc.h"
#include <bitset>

using namespace llvm;
using namespace llvm::Epiphany;
using namespace eze::report;

static bool isRegister(const DecodedInst &I, unsigned Index, MCRegister Reg) {
  return Index < I.Inst.getNumOperands() && I.Inst.getOperand(Index).isReg() &&
         I.Inst.getOperand(Index).getReg() == Reg;
}

static bool isConfigAccess(const DecodedInst &I) {
  return (I.opcode() == MOVTS && I.Inst.getOperand(0).getImm() == SR_CONFIG) ||
         (I.opcode() == MOVFS && I.Inst.getOperand(1).getImm() == SR_CONFIG);
}

static Purpose classifyJump(const Item &Function, const DecodedInst &I) {
  auto IsLocal = [&](std::optional<uint32_t> Target) {
    return !I.desc().isCall() && Target && Function.contains(*Target);
  };
  DecodedInst Last = followRelays(I);
  if (I.opcode() == B && Last.opcode() == RTS)
    return Purpose::Return;
  if (I.opcode() == JR || Last.opcode() == RTS || IsLocal(Last.getTarget()))
    return Purpose::Branch;
  std::string Callee = Last.describeTarget(*Function.File);
  if (!StringRef(Callee).contains("__eze_"))
    return Purpose::Call;
  if (StringRef(Callee).contains("_save") ||
      StringRef(Callee).contains("_restore"))
    return Purpose::Frame;
  return StringRef(Callee).contains("mode") ? Purpose::ModeSwitch
                                            : Purpose::Call;
}

static Purpose classify(const Item &Function, const DecodedInst &I) {
  if (!I.IsValid ||
      (!Function.IsNamed && (I.opcode() == NOP || I.getTarget() == I.Address)))
    return Purpose::Filler;
  const MCInstrDesc &Desc = I.desc();
  if (Desc.isReturn())
    return Purpose::Return;
  if (Desc.isCall() || Desc.isBranch())
    return classifyJump(Function, I);
  if (std::optional<Access> Memory = getAccess(I)) {
    if (Memory->Base != R13)
      return Purpose::Memory;
    return Memory->IsPostModify ? Purpose::Frame : Purpose::StackSlot;
  }
  if (isRegister(I, 0, R13))
    return Purpose::Frame;
  if (isRegister(I, 1, R13))
    return Purpose::StackSlot;

  switch (I.opcode()) {
  case MOVr:
    return Purpose::Copy;
  case MOVcc:
    return Purpose::ConditionalMove;
  case MOVi:
  case MOVT:
    return I.Unlinked ? Purpose::Address : Purpose::Constant;
  default:
    break;
  }
  if (isConfigAccess(I))
    return Purpose::ModeSwitch;
  if (Desc.hasImplicitDefOfPhysReg(BFLAGS))
    return Purpose::FPU;
  return Desc.hasImplicitDefOfPhysReg(FLAGS) ? Purpose::Arithmetic
                                             : Purpose::Other;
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
                      MutableArrayRef<Purpose> Purposes) {
  std::bitset<64> Written;
  std::array<std::optional<int64_t>, 64> SavedAt;
  int64_t Depth = 0, FrameSize = 0;
  for (auto [I, Use] : zip(Code, Purposes)) {
    std::optional<Access> Memory = getAccess(I);
    if (Memory && Memory->Base == R13 && Memory->Offset.isImm()) {
      unsigned Number = getNumber(Memory->Data);
      int64_t Slot =
          (Memory->IsPostModify ? 0 : Memory->Offset.getImm()) - Depth;
      if (Memory->IsStore && !Written[Number] &&
          (isCalleeSaved(Number) || Number == getNumber(R14)))
        SavedAt[Number] = Slot;
      if (SavedAt[Number] == Slot)
        Use = Purpose::Frame;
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
                             MutableArrayRef<Purpose> Purposes) {
  constexpr size_t LongestSwitch = 12;
  for (size_t Begin = 0; Begin != Code.size(); ++Begin) {
    if (Code[Begin].opcode() != GID)
      continue;
    ArrayRef<DecodedInst> Span =
        Code.drop_front(Begin)
            .take_front(LongestSwitch)
            .take_until([](const DecodedInst &I) { return I.opcode() == GIE; });
    if (Span.size() == LongestSwitch || Span.end() == Code.end() ||
        none_of(Span, isConfigAccess))
      continue;
    for (Purpose &Use : Purposes.slice(Begin, Span.size() + 1))
      if (Use != Purpose::FPU)
        Use = Purpose::ModeSwitch;
  }
}

std::vector<Purpose> eze::report::findPurposes(const Item &Function,
                                               ArrayRef<DecodedInst> Code) {
  std::vector<Purpose> Purposes;
  for (const DecodedInst &I : Code)
    Purposes.push_back(classify(Function, I));
  markSaves(Code, Purposes);
  markModeSwitches(Code, Purposes);
  return Purposes;
}
