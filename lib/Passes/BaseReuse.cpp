//===- BaseReuse.cpp - Reach neighbouring addresses from one base ---------===//
//
// Every access needs its address in a register, and selection loads each anew:
//
//   mov r0,#44               mov r0,#40
//   ldr r1,[r0]       =>     ldr r1,[r0,#1]
//   mov r0,#48               ldr r2,[r0,#2]
//   ldr r2,[r0]
//
// Accesses to one symbol, or to plain numbers, are grouped around the base from
// which most of them fit a 16-bit displacement. Whether a base then stays in a
// register or is loaded again is for LowRegs to decide.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyMachinePass.h"

#define DEBUG_TYPE "eze-base-reuse"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumRebased, "accesses given another base");

namespace {

struct Access {
  MachineInstr *MI;
  /// The operand that loads its base now.
  MachineOperand Symbol;
  /// From the symbol, or from zero.
  int64_t Address;
  unsigned Bytes;

  bool isNarrowFrom(int64_t Base) const {
    int64_t Offset = Address - Base;
    return Offset >= 0 && Offset % Bytes == 0 && Offset / Bytes <= 7;
  }
};

class BaseReuse : public MachinePass<BaseReuse> {
public:
  bool run();

private:
  std::optional<Access> matchAccess(MachineInstr &MI) const;
  void rebase(ArrayRef<Access> Group, int64_t Base);
  void chooseBases(MutableArrayRef<Access> Accesses);
  bool foldOffset(MachineInstr &MI);
};

const RegisterPass<BaseReuse> Registered(DEBUG_TYPE,
                                         "Epiphany base address reuse");

} // namespace

/// Whether \p Offset lies within the variable that \p Symbol names.
static bool isWithin(const MachineOperand &Symbol, int64_t Offset) {
  const auto *Variable = dyn_cast<GlobalVariable>(Symbol.getGlobal());
  return Variable && Variable->getValueType()->isSized() &&
         uint64_t(Offset) < Variable->getDataLayout().getTypeAllocSize(
                                Variable->getValueType());
}

/// A short address is promised to fit only within its object. The link checks
/// each one, but a stray access that never runs must not fail it.
static bool mayLoadAsIs(const MachineOperand &Symbol, int64_t Offset) {
  return Symbol.getTargetFlags() == S_None || isWithin(Symbol, Offset) ||
         (Symbol.getTargetFlags() == NearFlag && Offset >= 0 &&
          Symbol.getGlobal()->isDeclaration());
}

std::optional<Access> BaseReuse::matchAccess(MachineInstr &MI) const {
  std::optional<MemoryForm> Form = getMemoryForm(MI.getOpcode());
  if (!Form || Form->Mode != Addressing::Displacement)
    return std::nullopt;
  const MachineOperand *Value = getLoadedValue(MI.getOperand(1), *MRI);
  if (!Value)
    return std::nullopt;
  int64_t Address = (Value->isImm() ? Value->getImm() : Value->getOffset()) +
                    MI.getOperand(2).getImm();
  if (Value->isGlobal() && !mayLoadAsIs(*Value, Address))
    return std::nullopt;
  return Access{&MI, *Value, Address, Form->Bytes};
}

void BaseReuse::rebase(ArrayRef<Access> Group, int64_t Base) {
  MachineOperand Value = Group.front().Symbol;
  if (Value.isImm())
    Value.setImm(int32_t(Base));
  else
    Value.setOffset(Base);
  for (const Access &Use : Group) {
    MachineInstr &MI = *Use.MI;
    Register Reg = createGPR();
    BuildMI(*MI.getParent(), MI, MI.getDebugLoc(),
            TII->get(Value.isImm() && isUInt<16>(Base) ? MOVi : CONSTANT), Reg)
        .add(Value);
    MI.getOperand(1).ChangeToRegister(Reg, false);
    MI.getOperand(2).setImm(Use.Address - Base);
    NumRebased.note(MI);
  }
}

void BaseReuse::chooseBases(MutableArrayRef<Access> Accesses) {
  sort(Accesses,
       [](const Access &A, const Access &B) { return A.Address < B.Address; });
  while (!Accesses.empty()) {
    // A multiple of 8 suits every size, and pairs.
    const Access &First = Accesses.front();
    int64_t Base = First.Address & -8;
    // A wide displacement costs 2 bytes more, and a base of its own at least
    // that.
    bool BaseIsDear = !First.Symbol.isImm() || getConstantBytes(Base) > 2;
    size_t Count =
        find_if(
            Accesses,
            [&](const Access &Next) {
              bool Reachable =
                  isLegalDisplacement(Next.Address - Base, Next.Bytes);
              bool StartsGroup = &Next + 2 < Accesses.end() &&
                                 (&Next)[2].isNarrowFrom(Next.Address & -8);
              bool Narrow = Next.Address - Base < 32 || Next.isNarrowFrom(Base);
              return !Reachable || (!Narrow && (!BaseIsDear || StartsGroup));
            }) -
        Accesses.begin();
    if (Count <= 1 && Base != 0)
      Base = First.Address;
    Count = std::max<size_t>(Count, 1);
    rebase(Accesses.take_front(Count),
           isLegalDisplacement(First.Address - Base, First.Bytes)
               ? Base
               : First.Address);
    Accesses = Accesses.drop_front(Count);
  }
}

/// A symbol plus a number is one mov.
bool BaseReuse::foldOffset(MachineInstr &MI) {
  std::optional<int64_t> Added = getAddedImmediate(MI);
  const MachineOperand *Value =
      Added ? getLoadedValue(MI.getOperand(1), *MRI) : nullptr;
  if (!Value || !Value->isGlobal() || Value->getTargetFlags() != NearFlag ||
      !MI.registerDefIsDead(FLAGS, TRI))
    return false;
  int64_t Offset = Value->getOffset() + *Added;
  if (!isWithin(*Value, Offset))
    return false;
  BuildMI(*MI.getParent(), MI, MI.getDebugLoc(), TII->get(CONSTANT),
          MI.getOperand(0).getReg())
      .addGlobalAddress(Value->getGlobal(), Offset, NearFlag);
  MI.eraseFromParent();
  return true;
}

bool BaseReuse::run() {
  bool Changed = false;
  MapVector<const GlobalValue *, SmallVector<Access, 4>> BySymbol;
  for (MachineBasicBlock &MBB : *MF)
    for (MachineInstr &MI : make_early_inc_range(MBB)) {
      if (std::optional<Access> Found = matchAccess(MI))
        BySymbol[Found->Symbol.isImm() ? nullptr : Found->Symbol.getGlobal()]
            .push_back(*Found);
      else
        Changed |= foldOffset(MI);
    }
  for (auto &Accesses : make_second_range(BySymbol))
    chooseBases(Accesses);
  return Changed || !BySymbol.empty();
}
