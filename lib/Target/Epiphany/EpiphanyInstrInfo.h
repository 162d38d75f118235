//===- EpiphanyInstrInfo.h - Instructions -----------------------*- C++ -*-===//

#ifndef EZE_TARGET_EPIPHANY_EPIPHANYINSTRINFO_H
#define EZE_TARGET_EPIPHANY_EPIPHANYINSTRINFO_H

#include "EpiphanyConstants.h"
#include "EpiphanyRegisterInfo.h"
#include "MCTargetDesc/EpiphanyBaseInfo.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

#define GET_INSTRINFO_HEADER
#include "EpiphanyGenInstrInfo.inc"

namespace llvm {

class EpiphanySubtarget;

namespace Epiphany {

/// A target flag: the %low of a symbol whose upper half is promised to be zero.
inline constexpr unsigned NearFlag = S_Tiny + 1;

enum class Addressing : uint8_t {
  Displacement,     ///< [n,#i]
  Index,            ///< [n,m]
  NegativeIndex,    ///< [n,-m]
  PostDisplacement, ///< [n],#i
  PostIndex,        ///< [n],m
  PostNegativeIndex ///< [n],-m
};

/// The three things that tell one load or store opcode from another.
struct MemoryForm {
  bool IsStore;
  unsigned Bytes;
  Addressing Mode;

  unsigned getOpcode() const;
  MemoryForm with(Addressing Other) const { return {IsStore, Bytes, Other}; }
};
std::optional<MemoryForm> getMemoryForm(unsigned Opcode);

inline bool isLegalDisplacement(int64_t Offset, unsigned Bytes) {
  return Offset % Bytes == 0 && std::abs(Offset) / Bytes <= 2047;
}

bool isVolatile(const MachineInstr &MI);

/// Between them, these two are the instructions that write the flags.
bool isArithmetic(const MachineInstr &MI);
bool isLogic(const MachineInstr &MI);

/// What an add or sub of an immediate adds.
std::optional<int64_t> getAddedImmediate(const MachineInstr &MI);
/// The number that a mov of an immediate, or a CONSTANT, loads.
std::optional<int32_t> getLoadedImmediate(const MachineInstr &MI);
/// The same, for a virtual register in SSA form.
std::optional<int32_t> getConstantValue(Register Reg,
                                        const MachineRegisterInfo &MRI);

/// The number or global address in an operand's virtual register, if it holds
/// one.
const MachineOperand *getLoadedValue(const MachineOperand &MO,
                                     const MachineRegisterInfo &MRI);

inline MCRegister getFlagsFor(CondCode CC) {
  return CC >= CC_BEQ ? BFLAGS : FLAGS;
}
/// blt and blte have no inverse.
std::optional<CondCode> getInverse(CondCode CC);
/// The integer condition that says the same of exchanged operands.
CondCode getSwapped(CondCode CC);
/// The condition operand of a Bcc or MOVcc.
MachineOperand *getConditionOperand(MachineInstr &MI);

/// Whether something at or after At reads the flags as they are there.
bool areFlagsLive(const MachineBasicBlock &MBB,
                  MachineBasicBlock::const_iterator At);

/// Moves a CONSTANT or FRAMEADDR up to where the flags are dead, if there is
/// such a place within its reach.
bool moveClearOfFlags(MachineInstr &MI);

/// Works out afresh each block's live-ins and each operand's kill and dead
/// marks.
void recomputeLiveness(MachineFunction &MF);

/// The bytes of MI if all its register operands were low, or if they were not.
unsigned getBytesIf(const MachineInstr &MI, bool LowRegs);

} // namespace Epiphany

class EpiphanyInstrInfo : public EpiphanyGenInstrInfo {
  EpiphanyRegisterInfo Registers;
  using Position = MachineBasicBlock::iterator;

public:
  explicit EpiphanyInstrInfo(const EpiphanySubtarget &STI);

  const EpiphanyRegisterInfo &getRegisterInfo() const { return Registers; }

  /// Exact after register allocation, except that branches count as near.
  unsigned getInstSizeInBytes(const MachineInstr &MI) const override;

  MachineInstr *buildStep(MachineBasicBlock &MBB, Position At,
                          const DebugLoc &DL, Epiphany::ImmStep Step,
                          Register Dest, Register Source) const;
  /// Dest = Source + Delta, on physical registers. May write the flags.
  void addImmediate(MachineBasicBlock &MBB, Position At, const DebugLoc &DL,
                    Register Dest, Register Source, int64_t Delta) const;
  /// Moves an access's out-of-range displacement into the scratch register.
  void useScratchIndex(MachineInstr &MI) const;
  /// Calls a routine of runtime/builtins/codegen with Args in r0 and up, and
  /// copies r0 and up to Results.
  MachineInstrBuilder callHelper(MachineBasicBlock &MBB, Position At,
                                 const DebugLoc &DL, eze::helper::Id Id,
                                 ArrayRef<Register> Results,
                                 ArrayRef<Register> Args) const;

  void copyPhysReg(MachineBasicBlock &MBB, Position At, const DebugLoc &DL,
                   Register Dest, Register Source, bool Kill,
                   bool RenamableDest = false,
                   bool RenamableSource = false) const override;
  void storeRegToStackSlot(MachineBasicBlock &MBB, Position At, Register Reg,
                           bool Kill, int Slot, const TargetRegisterClass *RC,
                           Register, MachineInstr::MIFlag Flags) const override;
  void loadRegFromStackSlot(MachineBasicBlock &MBB, Position At, Register Reg,
                            int Slot, const TargetRegisterClass *RC, Register,
                            unsigned,
                            MachineInstr::MIFlag Flags) const override;
  Register isLoadFromStackSlot(const MachineInstr &MI,
                               int &Slot) const override;
  Register isStoreToStackSlot(const MachineInstr &MI, int &Slot) const override;
  bool isAsCheapAsAMove(const MachineInstr &MI) const override;
  /// In lib/Passes/Speed/Scheduler.cpp.
  bool isSchedulingBoundary(const MachineInstr &MI,
                            const MachineBasicBlock *MBB,
                            const MachineFunction &MF) const override;
  bool findCommutedOpIndices(const MachineInstr &MI, unsigned &First,
                             unsigned &Second) const override;
  ArrayRef<std::pair<unsigned, const char *>>
  getSerializableDirectMachineOperandTargetFlags() const override;
  std::pair<unsigned, unsigned>
  decomposeMachineOperandsTargetFlags(unsigned Flags) const override {
    return {Flags, 0};
  }

  bool analyzeBranch(MachineBasicBlock &MBB, MachineBasicBlock *&Taken,
                     MachineBasicBlock *&NotTaken,
                     SmallVectorImpl<MachineOperand> &Cond,
                     bool AllowModify) const override;
  unsigned insertBranch(MachineBasicBlock &MBB, MachineBasicBlock *Taken,
                        MachineBasicBlock *NotTaken,
                        ArrayRef<MachineOperand> Cond, const DebugLoc &DL,
                        int *BytesAdded = nullptr) const override;
  unsigned removeBranch(MachineBasicBlock &MBB,
                        int *BytesRemoved = nullptr) const override;
  bool
  reverseBranchCondition(SmallVectorImpl<MachineOperand> &Cond) const override;

protected:
  MachineInstr *commuteInstructionImpl(MachineInstr &MI, bool NewMI,
                                       unsigned First,
                                       unsigned Second) const override;
  std::optional<DestSourcePair>
  isCopyInstrImpl(const MachineInstr &MI) const override;
};

} // namespace llvm

#endif
