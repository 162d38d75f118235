//===- EpiphanyAsmPrinter.cpp - From machine code to the MC layer ---------===//

#include "EpiphanyCallFrames.h"
#include "EpiphanyIR.h"
#include "EpiphanyInterface.h"
#include "EpiphanyMachineFunctionInfo.h"
#include "EpiphanyPasses.h"
#include "EpiphanySubtarget.h"
#include "MCTargetDesc/EpiphanyInstPrinter.h"
#include "MCTargetDesc/EpiphanyNarrowing.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/CodeGen/AsmPrinter.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCSectionELF.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Target/TargetLoweringObjectFile.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::Epiphany;

static cl::opt<bool> ListVolatile(
    "eze-list-volatile", cl::Hidden,
    cl::desc("Record which instructions are volatile accesses, for eze-check"));

namespace {

class EpiphanyAsmPrinter : public AsmPrinter {
public:
  static inline char ID = 0;
  EpiphanyAsmPrinter(TargetMachine &TM, std::unique_ptr<MCStreamer> Streamer)
      : AsmPrinter(TM, std::move(Streamer), ID) {
    addAsmPrinterHandler(std::make_unique<CallFrameWriter>(*this));
  }

  void emitInstruction(const MachineInstr *MI) override;
  void emitFunctionEntryLabel() override;
  void emitJumpTableEntry(const MachineJumpTableInfo &Tables,
                          const MachineBasicBlock *Target,
                          unsigned Table) const override;
  void emitEndOfAsmFile(Module &M) override;
  bool PrintAsmOperand(const MachineInstr *MI, unsigned OpNo,
                       const char *Modifier, raw_ostream &OS) override;
  bool PrintAsmMemoryOperand(const MachineInstr *MI, unsigned OpNo,
                             const char *, raw_ostream &OS) override;

private:
  MCSymbol *getLocalAlias(const Function &F) const;
  MCSymbol *getSymbolOf(const MachineOperand &MO);
  MCOperand lowerOperand(const MachineOperand &MO);

  void emitVectors(const Function &Handler);

  std::vector<MCSymbol *> VolatileAccesses;
  /// The addresses that this object takes to lie below 64 KB.
  MapVector<std::pair<const MCSymbol *, int64_t>, const MCExpr *> NearAddresses;
};

} // namespace

/// Only a branch to a local symbol can shrink to 2 bytes, so a global function
/// that nothing can replace gets a local name too.
MCSymbol *EpiphanyAsmPrinter::getLocalAlias(const Function &F) const {
  if (F.hasLocalLinkage() || !getKnownBody(F) || F.hasComdat() ||
      F.use_empty() ||
      // Its calls are added as each function is compiled, perhaps after itself.
      F.getName() == "__stack_chk_fail")
    return nullptr;
  return getSymbolWithGlobalValueBase(&F, ".local");
}

MCSymbol *EpiphanyAsmPrinter::getSymbolOf(const MachineOperand &MO) {
  switch (MO.getType()) {
  case MachineOperand::MO_MachineBasicBlock:
    return MO.getMBB()->getSymbol();
  case MachineOperand::MO_ExternalSymbol:
    return OutContext.getOrCreateSymbol(
        Twine(TM.getMCSubtargetInfo()->hasFeature(FeatureLeadingUnderscore)
                  ? "_"
                  : "") +
        MO.getSymbolName());
  case MachineOperand::MO_BlockAddress:
    return GetBlockAddressSymbol(MO.getBlockAddress());
  case MachineOperand::MO_JumpTableIndex:
    return GetJTISymbol(MO.getIndex());
  case MachineOperand::MO_ConstantPoolIndex:
    return GetCPISymbol(MO.getIndex());
  case MachineOperand::MO_MCSymbol:
    return MO.getMCSymbol();
  default:
    break;
  }
  const auto *Callee = dyn_cast<Function>(MO.getGlobal());
  if (Callee && MO.getParent()->isCall() && !TM.getFunctionSections() &&
      !MF->getFunction().hasComdat() &&
      Callee->getSection() == MF->getFunction().getSection())
    if (MCSymbol *Alias = getLocalAlias(*Callee))
      return Alias;
  return getSymbol(MO.getGlobal());
}

MCOperand EpiphanyAsmPrinter::lowerOperand(const MachineOperand &MO) {
  if (MO.isReg())
    return MCOperand::createReg(MO.getReg());
  if (MO.isImm())
    return MCOperand::createImm(MO.getImm());

  const MCSymbol *Symbol = getSymbolOf(MO);
  const MCExpr *Value = MCSymbolRefExpr::create(Symbol, OutContext);
  int64_t Offset =
      MO.isMBB() || MO.isJTI() || MO.isMCSymbol() ? 0 : MO.getOffset();
  if (Offset)
    Value = MCBinaryExpr::createAdd(
        Value, MCConstantExpr::create(Offset, OutContext), OutContext);

  unsigned Flags = MO.getTargetFlags();
  if (Flags == S_Tiny && !isLowRegister(MO.getParent()->getOperand(0).getReg()))
    Flags = NearFlag;
  if (Flags == NearFlag) {
    NearAddresses.try_emplace({Symbol, Offset}, Value);
    Flags = S_Low;
  }
  return MCOperand::createExpr(
      Flags ? MCSpecifierExpr::create(Value, Flags, OutContext) : Value);
}

static unsigned getRealOpcode(unsigned Opcode) {
  switch (Opcode) {
  case TAIL_B:
  case RETURN_SHARED:
    return B;
  case TAIL_JR:
  case RETURN_JR:
    return JR;
  default:
    return Opcode;
  }
}

void EpiphanyAsmPrinter::emitInstruction(const MachineInstr *MI) {
  if (MI->getOpcode() == TAIL_FALL) {
    OutStreamer->emitRawComment(" falls through");
    return;
  }
  if (ListVolatile && isVolatile(*MI))
    OutStreamer->emitLabel(
        VolatileAccesses.emplace_back(OutContext.createTempSymbol()));
  MCInst Inst;
  Inst.setOpcode(getRealOpcode(MI->getOpcode()));
  for (unsigned OpNo = 0; OpNo != MI->getDesc().getNumOperands(); ++OpNo)
    Inst.addOperand(lowerOperand(MI->getOperand(OpNo)));
  if (!(MI->getAsmPrinterFlags() & KeepWide))
    narrow(Inst);
  EmitToStreamer(*OutStreamer, Inst);
}

void EpiphanyAsmPrinter::emitFunctionEntryLabel() {
  AsmPrinter::emitFunctionEntryLabel();
  if (MCSymbol *Alias = getLocalAlias(MF->getFunction()))
    OutStreamer->emitLabel(Alias);
}

/// Points the vectors that a handler names at it.
void EpiphanyAsmPrinter::emitVectors(const Function &Handler) {
  SmallSetVector<StringRef, 2> Vectors;
  auto AddVectors = [&](StringRef Attribute) {
    Vectors.insert_range(
        split(Handler.getFnAttribute(Attribute).getValueAsString(), ','));
  };
  if (!Handler.isDeclarationForLinker())
    AddVectors(Attr::Interrupt);
  AddVectors(Attr::InheritedVectors);
  Vectors.remove("");
  for (StringRef Vector : Vectors) {
    OutStreamer->switchSection(
        OutContext.getELFSection("ivt_entry_" + Vector, ELF::SHT_PROGBITS,
                                 ELF::SHF_ALLOC | ELF::SHF_EXECINSTR));
    MCInst Branch;
    Branch.setOpcode(B);
    Branch.addOperand(MCOperand::createExpr(
        MCSymbolRefExpr::create(getSymbol(&Handler), OutContext)));
    OutStreamer->emitInstruction(Branch, *TM.getMCSubtargetInfo());
  }
}

void EpiphanyAsmPrinter::emitJumpTableEntry(const MachineJumpTableInfo &Tables,
                                            const MachineBasicBlock *Target,
                                            unsigned Table) const {
  if (MF->getInfo<EpiphanyMachineFunctionInfo>()->HasHalfwordTables)
    OutStreamer->emitSymbolValue(Target->getSymbol(), 2);
  else
    AsmPrinter::emitJumpTableEntry(Tables, Target, Table);
}

void EpiphanyAsmPrinter::emitEndOfAsmFile(Module &M) {
  for (const Function &F : M)
    emitVectors(F);
  if (!VolatileAccesses.empty())
    OutStreamer->switchSection(
        OutContext.getELFSection(VolatileSection, ELF::SHT_PROGBITS, 0));
  for (const MCSymbol *Access : VolatileAccesses)
    OutStreamer->emitSymbolValue(Access, 4);
  if (NearAddresses.empty())
    return;
  OutStreamer->switchSection(OutContext.getELFSection(
      Small16Section, ELF::SHT_PROGBITS, ELF::SHF_EXCLUDE));
  for (const MCExpr *Address : make_second_range(NearAddresses))
    OutStreamer->emitValue(Address, 4);
}

bool EpiphanyAsmPrinter::PrintAsmOperand(const MachineInstr *MI, unsigned OpNo,
                                         const char *Modifier,
                                         raw_ostream &OS) {
  if (Modifier && *Modifier)
    return AsmPrinter::PrintAsmOperand(MI, OpNo, Modifier, OS);
  const MachineOperand &MO = MI->getOperand(OpNo);
  if (MO.isReg())
    OS << EpiphanyInstPrinter::getRegisterName(MO.getReg());
  else if (MO.isImm())
    OS << '#' << MO.getImm();
  else
    MAI->printExpr(OS, *lowerOperand(MO).getExpr());
  return false;
}

/// The address is always in a register, so GCC's scaling modifiers change
/// nothing.
bool EpiphanyAsmPrinter::PrintAsmMemoryOperand(const MachineInstr *MI,
                                               unsigned OpNo, const char *,
                                               raw_ostream &OS) {
  OS << '['
     << EpiphanyInstPrinter::getRegisterName(MI->getOperand(OpNo).getReg())
     << ']';
  return false;
}

static const RegisterAsmPrinter<EpiphanyAsmPrinter>
    Registered(getTheEpiphanyTarget());
