//===- ExtElim.cpp - Drop needless extensions -----------------------------===//
//
// ldrb and ldrh zero-extend, and selection knows that within a block. Across
// blocks, and around loops, it extends again:
//
//   1: ldrb r1,[r0]           1: ldrb r1,[r0]
//      ...                       ...
//   2: mov r2,#255      =>    2: str r1,[r3]
//      and r1,r1,r2
//      str r1,[r3]
//
// Each extension is 4 to 8 bytes. One goes if every definition that reaches it
// is extended already, or if nothing downstream reads the upper bits. Loads and
// stores are never touched, so volatile ones keep their width and order.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyMachinePass.h"

#define DEBUG_TYPE "eze-ext-elim"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumRemoved, "extensions removed");

namespace {

struct Extension {
  Register Source;
  /// How many low bits it keeps.
  unsigned Bits;
  bool IsSigned;
};

class ExtElim : public MachinePass<ExtElim> {
public:
  bool run();

private:
  std::optional<Extension> matchExtension(const MachineInstr &MI) const;
  std::optional<unsigned> getMaskBits(const MachineInstr &MI) const;
  bool makesExtendedValue(const MachineInstr &Def, const Extension &Ext) const;
  bool isExtended(const Extension &Ext) const;
  bool ignoresUpperBits(const MachineOperand &Use, unsigned Bits) const;
  bool areUpperBitsUnused(Register Reg, unsigned Bits) const;
};

const RegisterPass<ExtElim> Registered(DEBUG_TYPE,
                                       "Epiphany extension elimination");

} // namespace

/// Bounds each search, to keep the pass linear.
static constexpr unsigned MaxVisited = 128;

static bool isShiftBy(const MachineInstr *MI, unsigned Opcode,
                      int64_t AtLeast) {
  return MI && MI->getOpcode() == Opcode &&
         MI->getOperand(2).getImm() >= AtLeast;
}

/// The width of the constant that an `and` masks with.
std::optional<unsigned> ExtElim::getMaskBits(const MachineInstr &MI) const {
  if (MI.getOpcode() == ANDrr)
    for (unsigned Side : {1, 2})
      if (std::optional<int32_t> Mask =
              getConstantValue(MI.getOperand(Side).getReg(), *MRI))
        return bit_width(uint32_t(*Mask));
  return std::nullopt;
}

std::optional<Extension> ExtElim::matchExtension(const MachineInstr &MI) const {
  if (MI.getOpcode() == ANDrr) {
    for (unsigned Side : {1, 2})
      if (uint32_t Mask =
              getConstantValue(MI.getOperand(Side).getReg(), *MRI).value_or(0);
          isMask_32(Mask))
        return Extension{MI.getOperand(3 - Side).getReg(),
                         unsigned(bit_width(Mask)), false};
    return std::nullopt;
  }
  if ((MI.getOpcode() != LSRri && MI.getOpcode() != ASRri) ||
      !MI.getOperand(1).getReg().isVirtual())
    return std::nullopt;
  int64_t Amount = MI.getOperand(2).getImm();
  const MachineInstr *Up = MRI->getVRegDef(MI.getOperand(1).getReg());
  if (!isShiftBy(Up, LSLri, Amount) || Up->getOperand(2).getImm() != Amount)
    return std::nullopt;
  return Extension{Up->getOperand(1).getReg(), unsigned(32 - Amount),
                   MI.getOpcode() == ASRri};
}

/// Whether Def's result is extended, whatever its operands are.
bool ExtElim::makesExtendedValue(const MachineInstr &Def,
                                 const Extension &Ext) const {
  unsigned Magnitude = Ext.Bits - Ext.IsSigned;
  if (std::optional<int32_t> Value = getLoadedImmediate(Def))
    return Ext.IsSigned ? isIntN(Ext.Bits, *Value)
                        : isUIntN(Ext.Bits, uint32_t(*Value));
  if (std::optional<MemoryForm> Form = getMemoryForm(Def.getOpcode()))
    return !Form->IsStore && 8 * Form->Bytes <= Magnitude;
  return isShiftBy(&Def, LSRri, 32 - Magnitude) ||
         getMaskBits(Def).value_or(32) <= Magnitude ||
         (Ext.IsSigned && isShiftBy(&Def, ASRri, 32 - Ext.Bits));
}

/// Whether bit k of the result comes from bit k of the operands alone.
static bool isBitwise(const MachineInstr &MI) {
  return MI.isPHI() || MI.isFullCopy() ||
         is_contained({MOVcc, ANDrr, ORRrr, EORrr}, MI.getOpcode());
}

bool ExtElim::isExtended(const Extension &Ext) const {
  SmallSetVector<Register, 16> Seen;
  Seen.insert(Ext.Source);
  for (unsigned I = 0; I != Seen.size(); ++I) {
    Register Reg = Seen[I];
    const MachineInstr *Def = Reg.isVirtual() ? MRI->getVRegDef(Reg) : nullptr;
    if (!Def || Def->isInlineAsm() || Def->getOperand(0).getReg() != Reg ||
        I == MaxVisited)
      return false;
    if (makesExtendedValue(*Def, Ext))
      continue;
    bool OnlyShrinks = Def->getOpcode() == ASRri ||
                       (Def->getOpcode() == LSRri && !Ext.IsSigned);
    if (!isBitwise(*Def) && !OnlyShrinks)
      return false;
    for (const MachineOperand &MO : Def->explicit_uses())
      if (MO.isReg())
        Seen.insert(MO.getReg());
  }
  return true;
}

bool ExtElim::ignoresUpperBits(const MachineOperand &Use, unsigned Bits) const {
  const MachineInstr &MI = *Use.getParent();
  if (std::optional<MemoryForm> Form = getMemoryForm(MI.getOpcode()))
    return Form->IsStore && 8 * Form->Bytes <= Bits &&
           Use.getOperandNo() == MI.getNumExplicitDefs();
  return isShiftBy(&MI, LSLri, 32 - Bits) ||
         getMaskBits(MI).value_or(32) <= Bits;
}

bool ExtElim::areUpperBitsUnused(Register Reg, unsigned Bits) const {
  SmallSetVector<Register, 16> Seen;
  Seen.insert(Reg);
  for (unsigned I = 0; I != Seen.size(); ++I) {
    if (!Seen[I].isVirtual() || I == MaxVisited)
      return false;
    for (const MachineOperand &Use : MRI->use_nodbg_operands(Seen[I])) {
      const MachineInstr &MI = *Use.getParent();
      if (MI.definesRegister(FLAGS, TRI) && !MI.registerDefIsDead(FLAGS, TRI))
        return false;
      if (ignoresUpperBits(Use, Bits))
        continue;
      // In these, nothing travels from upper bits to lower ones.
      if (!isBitwise(MI) &&
          !is_contained({ADDrr, ADDri, SUBrr, SUBri, LSLri, IMUL},
                        MI.getOpcode()))
        return false;
      Seen.insert(MI.getOperand(0).getReg());
    }
  }
  return true;
}

bool ExtElim::run() {
  bool Changed = false;
  for (MachineBasicBlock &MBB : *MF)
    for (MachineInstr &MI : make_early_inc_range(MBB)) {
      std::optional<Extension> Ext = matchExtension(MI);
      if (!Ext || !Ext->Source.isVirtual() || !MI.registerDefIsDead(FLAGS, TRI))
        continue;
      Register Result = MI.getOperand(0).getReg();
      if (!isExtended(*Ext) && !areUpperBitsUnused(Result, Ext->Bits))
        continue;
      BuildMI(MBB, MI, MI.getDebugLoc(), TII->get(TargetOpcode::COPY), Result)
          .addReg(Ext->Source);
      MRI->clearKillFlags(Ext->Source);
      NumRemoved.note(MI);
      MI.eraseFromParent();
      Changed = true;
    }
  return Changed;
}
