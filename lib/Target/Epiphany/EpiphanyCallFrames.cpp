//===- EpiphanyCallFrames.cpp - Call-frame information --------------------===//

#include "EpiphanyCallFrames.h"
#include "EpiphanyPasses.h"
#include "EpiphanySubtarget.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/Support/LEB128.h"

using namespace llvm;
using namespace llvm::Epiphany;
using namespace llvm::dwarf;
namespace helper = eze::helper;

/// DWARF's register numbers are the machine's.
static constexpr unsigned NumberSP = SP - R0, NumberLR = LR - R0,
                          NumberFP = FP - R0, CFA = NumGPRs;
static constexpr RegSet Described =
    eze::regRange(4, 11) | eze::regRange(14, 15) | eze::regRange(32, 43);

using FrameValue = FrameState::Value;

static std::optional<FrameValue> lookup(const std::map<int64_t, FrameValue> &In,
                                        int64_t Key) {
  auto Found = In.find(Key);
  return Found == In.end() ? std::nullopt : std::optional(Found->second);
}

static std::optional<int64_t> getKnown(const FrameState &State, Register Reg,
                                       FrameValue::Kind What) {
  std::optional<FrameValue> Held = lookup(State.Registers, getGPRNumber(Reg));
  return Held && Held->What == What ? std::optional(Held->Number)
                                    : std::nullopt;
}

static std::optional<unsigned> getHelper(const MachineInstr &MI) {
  if (MI.isInlineAsm() || !MI.getNumOperands() || !MI.getOperand(0).isSymbol())
    return std::nullopt;
  const eze::Helper *Callee = eze::findHelper(MI.getOperand(0).getSymbolName());
  return Callee ? std::optional(unsigned(Callee - helper::Table))
                : std::nullopt;
}

static bool isPrologue(unsigned Helper) {
  return Helper >= helper::Prologue2 && Helper < helper::Return0;
}

static RegSet getWritten(const MachineInstr &MI) {
  RegSet Written = 0;
  for (const MachineOperand &MO : MI.operands())
    if (MO.isRegMask())
      Written |= getClobbered(MO.getRegMask()) & ~toRegSet(SP);
    else if (MO.isReg() && MO.isDef())
      Written |= getRegSet(MO.getReg());
  return MI.isCall() ? Written & ~toRegSet(SP) : Written;
}

/// The result of the few instructions that frames are made with.
static std::optional<FrameValue> evaluate(const MachineInstr &MI,
                                          const FrameState &State) {
  auto Known = [&](unsigned Operand, FrameValue::Kind What) {
    return getKnown(State, MI.getOperand(Operand).getReg(), What);
  };
  if (std::optional<int32_t> Number = getLoadedImmediate(MI))
    return FrameValue{FrameValue::Constant, *Number};
  if (MI.getOpcode() == MOVr)
    return lookup(State.Registers, getGPRNumber(MI.getOperand(1).getReg()));
  if (MI.getOpcode() == MOVT && MI.getOperand(2).isImm())
    if (std::optional<int64_t> Low = Known(1, FrameValue::Constant))
      return FrameValue{FrameValue::Constant,
                        (*Low & 0xffff) | (MI.getOperand(2).getImm() << 16)};
  std::optional<int64_t> Added = getAddedImmediate(MI);
  if (MI.getOpcode() == ADDrr || MI.getOpcode() == SUBrr)
    if (std::optional<int64_t> Amount = Known(2, FrameValue::Constant))
      Added = MI.getOpcode() == ADDrr ? *Amount : -*Amount;
  if (!Added)
    return std::nullopt;
  for (FrameValue::Kind What : {FrameValue::Address, FrameValue::Constant})
    if (std::optional<int64_t> Base = Known(1, What))
      return FrameValue{What, *Base + *Added};
  return std::nullopt;
}

FrameState FrameState::onEntry() {
  FrameState State;
  for (unsigned Number : members(Described))
    State.Registers[Number] = {Value::Entry, Number};
  State.Registers[NumberSP] = {Value::Address, -FreeBytes};
  return State;
}

void FrameState::step(const MachineInstr &MI, unsigned Helper) {
  SmallVector<std::pair<unsigned, std::optional<Value>>, 4> Results;
  auto Store = [&](RegSet Stored, int64_t Offset) {
    for (unsigned Number : members(Stored)) {
      Slots.erase(Offset);
      std::optional<Value> Held = lookup(Registers, Number);
      if (Held && Held->What == Value::Entry)
        Slots[Offset] = *Held;
      Offset += 4;
    }
  };

  std::optional<MemoryForm> Form = getMemoryForm(MI.getOpcode());
  if (Form && Form->Bytes >= 4 &&
      (Form->Mode == Addressing::Displacement ||
       Form->Mode == Addressing::PostDisplacement)) {
    bool Steps = Form->Mode == Addressing::PostDisplacement;
    const MachineOperand &Base = MI.getOperand(Steps ? 2 : 1),
                         &Disp = MI.getOperand(Steps ? 3 : 2);
    std::optional<int64_t> At = getKnown(*this, Base.getReg(), Value::Address);
    if (At && Disp.isImm()) {
      RegSet Moved = getRegSet(MI.getOperand(Steps && Form->IsStore).getReg());
      int64_t Offset = *At + (Steps ? 0 : Disp.getImm());
      if (Form->IsStore)
        Store(Moved, Offset);
      else
        for (auto [Word, Number] : enumerate(members(Moved)))
          Results.emplace_back(Number,
                               lookup(Slots, Offset + (4 * int64_t(Word))));
      if (Steps)
        Results.emplace_back(getGPRNumber(Base.getReg()),
                             Value{Value::Address, *At + Disp.getImm()});
    }
  } else if (isPrologue(Helper)) {
    if (std::optional<int64_t> At = getKnown(*this, SP, Value::Address))
      Store(eze::regRange(4, 7 + (2 * (Helper - helper::Prologue2))),
            *At + FreeBytes);
  } else if (std::optional<Value> Result = evaluate(MI, *this)) {
    Results.emplace_back(getGPRNumber(MI.getOperand(0).getReg()), Result);
  }

  for (unsigned Number : members(getWritten(MI)))
    Registers.erase(Number);
  for (auto [Number, Result] : Results)
    if (Result)
      Registers[Number] = *Result;
}

bool FrameState::meet(const FrameState &Other) {
  size_t Before = Registers.size() + Slots.size();
  auto Intersect = [](auto &Own, const auto &Theirs) {
    for (auto It = Own.begin(); It != Own.end();)
      It = lookup(Theirs, It->first) == It->second ? std::next(It)
                                                   : Own.erase(It);
  };
  Intersect(Registers, Other.Registers);
  Intersect(Slots, Other.Slots);
  return Registers.size() + Slots.size() != Before;
}

void CallFrameWriter::reach(const MachineInstr *MI, const FrameState &State) {
  auto [Join, IsNew] = Joins.try_emplace(MI, State);
  if (IsNew || Join->second.meet(State))
    Pending.push_back(MI);
}

void CallFrameWriter::reach(const MachineBasicBlock &MBB,
                            const FrameState &State) {
  for (const MachineBasicBlock *At = &MBB; At; At = At->getNextNode())
    for (const MachineInstr &MI : *At)
      if (!MI.isMetaInstruction()) {
        reach(&MI, State);
        return;
      }
}

/// Carries the state at a join to the joins that follow it.
void CallFrameWriter::flowFrom(const MachineInstr &Start,
                               const MachineModuleInfo &MMI) {
  FrameState State = Joins.at(&Start);
  const MachineBasicBlock &MBB = *Start.getParent();
  for (const MachineInstr &MI :
       make_range(Start.getIterator(), MBB.instr_end())) {
    if (MI.isMetaInstruction())
      continue;
    if (&MI != &Start && MI.getPreInstrSymbol()) {
      reach(&MI, State);
      return;
    }
    if ((MI.isCall() || MI.isTerminator()) && MI.getNumOperands()) {
      const MachineOperand &Target = MI.getOperand(0);
      const auto *Callee =
          Target.isGlobal() ? dyn_cast<Function>(Target.getGlobal()) : nullptr;
      const MachineFunction *Routine =
          Callee ? MMI.getMachineFunction(*Callee) : nullptr;
      FrameState Passed = MI.isTerminator() ? State : FrameState::onEntry();
      if (Target.isMCSymbol() && Relays.contains(Target.getMCSymbol()))
        reach(Relays.at(Target.getMCSymbol()), Passed);
      else if (Routine && Routine->isOutlined())
        reach(Routine->front(), Passed);
    }
    if (!MI.isTerminator())
      State.step(MI, Helpers.lookup(&MI));
  }
  for (const MachineBasicBlock *Next : MBB.successors())
    reach(*Next, State);
}

const MachineInstr *
CallFrameWriter::followRelays(const MachineInstr *MI) const {
  const MachineInstr *Next =
      MI->getNumOperands() && MI->getOperand(0).isMCSymbol()
          ? Relays.lookup(MI->getOperand(0).getMCSymbol())
          : nullptr;
  return Next ? followRelays(Next) : MI;
}

/// Takes in all the functions that wait to be printed. Where no pass has worked
/// on the whole module, that is just the first.
void CallFrameWriter::analyse(const MachineFunction &First,
                              const MachineModuleInfo &MMI) {
  Relays.clear();
  Helpers.clear();
  Joins.clear();
  std::vector<const MachineFunction *> Functions;
  const Function &Own = First.getFunction();
  for (const Function &F :
       make_range(Own.getIterator(), Own.getParent()->end())) {
    if (F.isDeclarationForLinker())
      continue;
    if (!MMI.getMachineFunction(F))
      break;
    Analysed.insert(&F);
    Functions.push_back(MMI.getMachineFunction(F));
  }
  auto ForEachInstruction = [&](auto Visit) {
    for (const MachineFunction *MF : Functions)
      for (const MachineBasicBlock &MBB : *MF)
        for_each(MBB, Visit);
  };
  ForEachInstruction([&](const MachineInstr &MI) {
    if (MI.getPreInstrSymbol())
      Relays[MI.getPreInstrSymbol()] = &MI;
  });
  ForEachInstruction([&](const MachineInstr &MI) {
    if (std::optional<unsigned> Helper = getHelper(*followRelays(&MI)))
      Helpers[&MI] = *Helper;
  });

  for (const MachineFunction *MF : Functions)
    if (!MF->isOutlined())
      reach(MF->front(), FrameState::onEntry());
  while (!Pending.empty()) {
    const MachineInstr *Start = Pending.back();
    Pending.pop_back();
    flowFrom(*Start, MMI);
  }
}

/// One instruction of DWARF's, whose operands are all unsigned.
static std::string encodeRule(uint8_t Opcode, ArrayRef<uint64_t> Operands) {
  std::string Bytes(1, char(Opcode));
  raw_string_ostream OS(Bytes);
  for (uint64_t Operand : Operands)
    encodeULEB128(Operand, OS);
  return Bytes;
}

/// In words below the CFA, by the CIE's data alignment.
static std::string savedAt(unsigned Number, int64_t Offset) {
  return encodeRule(DW_CFA_offset | Number, {uint64_t(-Offset / 4)});
}

static std::string findRule(const FrameState &State, unsigned Number) {
  FrameValue Wanted{FrameValue::Entry, Number};
  if (lookup(State.Registers, Number) == Wanted)
    return encodeRule(DW_CFA_same_value, {Number});
  for (auto [Offset, Held] : State.Slots)
    if (Held == Wanted && Offset < 0)
      return savedAt(Number, Offset);
  for (auto [Holder, Held] : State.Registers)
    if (Held == Wanted)
      return encodeRule(DW_CFA_register, {Number, uint64_t(Holder)});
  return encodeRule(DW_CFA_undefined, {Number});
}

static std::map<unsigned, std::string> findRules(const FrameState &State) {
  std::map<unsigned, std::string> Rules;
  for (unsigned Number : members(Described))
    Rules[Number] = findRule(State, Number);
  for (unsigned Base : {NumberFP, NumberSP})
    if (std::optional<int64_t> At =
            getKnown(State, getGPR(Base), FrameValue::Address);
        At && *At <= 0)
      Rules[CFA] = encodeRule(DW_CFA_def_cfa, {Base, uint64_t(-*At)});
  // That is how DWARF ends a backtrace.
  if (!Rules.count(CFA))
    Rules[NumberLR] = encodeRule(DW_CFA_undefined, {NumberLR});
  return Rules;
}

/// Frames of any size may share a branch to __eze_leave_N, so its rules are the
/// routine's own, in terms of the size in r2.
static std::map<unsigned, std::string> findLeavingRules(unsigned Pairs) {
  std::map<unsigned, std::string> Rules = findRules(FrameState::onEntry());
  Rules[CFA] = {DW_CFA_def_cfa_expression,
                5,
                char(DW_OP_breg0 + NumberSP),
                FreeBytes,
                DW_OP_breg2,
                0,
                DW_OP_plus};
  Rules[NumberLR] = savedAt(NumberLR, -FreeBytes);
  Rules[NumberFP] = savedAt(NumberFP, 4 - FreeBytes);
  for (unsigned Word = 0; Word != 2 * Pairs; ++Word)
    Rules[4 + Word] = {DW_CFA_expression, char(4 + Word), 2,
                       char(DW_OP_breg0 + NumberSP),
                       char(FreeBytes + (4 * Word))};
  return Rules;
}

void CallFrameWriter::beginFunction(const MachineFunction *MF) {
  IsWanted =
      Printer.getFunctionCFISectionType(*MF) != AsmPrinter::CFISection::None;
  if (!IsWanted)
    return;
  if (!Analysed.contains(&MF->getFunction()))
    analyse(*MF, *Printer.MMI);
  Current = FrameState::onEntry();
  Rules = findRules(Current);
}

void CallFrameWriter::beginInstruction(const MachineInstr *MI) {
  if (IsWanted && !MI->isMetaInstruction() && MI->getOpcode() != TAIL_FALL)
    describe(*MI);
}

void CallFrameWriter::describe(const MachineInstr &MI) {
  if (auto Join = Joins.find(&MI); Join != Joins.end())
    Current = Join->second;
  FrameState Before = Current;
  if (!MI.isTerminator())
    Current.step(MI, Helpers.lookup(&MI));

  // The rules serve while a callee or inline assembly runs, too. A shared
  // prologue is yet to save what it overwrites, and says so itself.
  unsigned Helper = Helpers.lookup(&MI);
  if ((MI.isCall() && !MI.isTerminator()) || MI.isInlineAsm())
    for (unsigned Number :
         members(isPrologue(Helper) ? toRegSet(LR) : getWritten(MI)))
      Before.Registers.erase(Number);
  std::map<unsigned, std::string> Wanted =
      MI.isBarrier() && Helper >= helper::Leave0
          ? findLeavingRules(Helper - helper::Leave0)
          : findRules(Before);
  // What an outlined routine, or any exit, leaves in a register is the
  // caller's.
  if (MI.getMF()->isOutlined() || MI.isReturn() || MI.getPreInstrSymbol())
    for (unsigned Number : members(Described & ~toRegSet(LR)))
      if (Wanted[Number].front() == DW_CFA_undefined)
        Wanted[Number] = encodeRule(DW_CFA_same_value, {Number});
  // A handler returns through iret, which is no general register.
  if (isInterruptHandler(MI.getMF()->getFunction()))
    Wanted[NumberLR] = encodeRule(DW_CFA_undefined, {NumberLR});

  std::string Changes;
  for (auto &[Number, Rule] : Wanted)
    if (std::exchange(Rules[Number], Rule) != Rule)
      Changes += Rule;
  if (!Changes.empty())
    Printer.OutStreamer->emitCFIEscape(Changes);
}
