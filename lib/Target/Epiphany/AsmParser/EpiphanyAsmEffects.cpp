//===- EpiphanyAsmEffects.cpp - What inline assembly does -----------------===//
//
// Puts a stand-in for each operand, and parses the text into a streamer that
// takes notes.
//
//===----------------------------------------------------------------------===//

#include "AsmParser/EpiphanyAsmEffects.h"
#include "MCTargetDesc/EpiphanyBaseInfo.h"
#include "MCTargetDesc/EpiphanyMCLayer.h"
#include "MCTargetDesc/EpiphanyMCTargetDesc.h"
#include "MCTargetDesc/EpiphanyNarrowing.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/MCSymbol.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using namespace llvm::Epiphany;

/// Stands for %= and for the labels and addresses that are operands.
static constexpr StringLiteral OperandName = "__eze_operand";
/// The ABI keeps r28-r31 for constants, so a write to them is of no interest.
/// An output gets another than an input, since a load may not step its target.
static constexpr StringLiteral OutputRegister = "r28", InputRegister = "r30";

namespace {
class EffectsStreamer : public MCStreamer {
public:
  explicit EffectsStreamer(MCContext &Context) : MCStreamer(Context) {}

  void emitInstruction(const MCInst &Inst, const MCSubtargetInfo &) override;
  void emitLabel(MCSymbol *Symbol, SMLoc Loc) override {
    MCStreamer::emitLabel(Symbol, Loc);
    Effects.DefinesLabel |= isNamed(*Symbol);
    visitUsedSymbol(*Symbol);
  }
  void visitUsedSymbol(const MCSymbol &Symbol) override {
    Effects.UsesNames |= isNamed(Symbol);
  }
  void emitAssignment(MCSymbol *Symbol, const MCExpr *Value) override {
    MCStreamer::emitAssignment(Symbol, Value);
    Effects.UsesNames = true;
  }
  bool emitSymbolAttribute(MCSymbol *, MCSymbolAttr) override {
    return Effects.UsesNames = true;
  }
  void emitCommonSymbol(MCSymbol *, uint64_t, Align) override {
    Effects.UsesNames = true;
  }
  void changeSection(MCSection *Section, uint32_t Subsection) override {
    Effects.UsesNames |= Section != getText();
    MCStreamer::changeSection(Section, Subsection);
  }
  void emitBytes(StringRef) override { noteData(); }
  void emitValueImpl(const MCExpr *Value, unsigned, SMLoc) override {
    visitUsedExpr(*Value);
    noteData();
  }
  void emitFill(const MCExpr &, uint64_t, SMLoc) override { noteData(); }
  void emitFill(const MCExpr &, int64_t, int64_t, SMLoc) override {
    noteData();
  }

  AsmEffects Effects;
  /// Of its branches.
  SmallVector<const MCSymbol *> Targets;

private:
  MCSection *getText() const {
    return getContext().getObjectFileInfo()->getTextSection();
  }
  void noteData() { Effects.IsOpaque |= getCurrentSectionOnly() == getText(); }
  /// Numeric labels and `.` have no name.
  static bool isNamed(const MCSymbol &Symbol) {
    return !Symbol.getName().empty() && !Symbol.getName().contains(OperandName);
  }
};
} // namespace

void EffectsStreamer::emitInstruction(const MCInst &Inst,
                                      const MCSubtargetInfo &STI) {
  MCStreamer::emitInstruction(Inst, STI);
  unsigned Opcode = getWideOpcode(Inst.getOpcode());
  const MCInstrDesc &Desc = getDesc(Opcode);
  const MCRegisterInfo &Registers = *getContext().getRegisterInfo();
  for (unsigned Def = 0; Def != Desc.getNumDefs(); ++Def)
    for (MCRegister Reg :
         Registers.subregs_inclusive(Inst.getOperand(Def).getReg()))
      Effects.Written |= uint64_t(1) << Registers.getEncodingValue(Reg);
  // The host answers in r0 and r3.
  if (Opcode == TRAP)
    Effects.Written |= 0b1001;

  Effects.SeesFpuMode |= Desc.hasImplicitUseOfPhysReg(CONFIG);
  if (Opcode == MOVTS || Opcode == MOVFS) {
    const MCOperand &Special = Inst.getOperand(Opcode == MOVFS);
    Effects.SeesFpuMode |= !Special.isImm() || Special.getImm() == SR_CONFIG;
  }

  Effects.Leaves |= Desc.isCall() || Desc.isReturn() || Desc.isIndirectBranch();
  if (Desc.isBranch() && Inst.getOperand(0).isExpr())
    if (const auto *To =
            dyn_cast<MCSymbolRefExpr>(Inst.getOperand(0).getExpr()))
      Targets.push_back(&To->getSymbol());
}

/// By operand number. An immediate has no # yet, since %c leaves that out.
static SmallVector<std::string> getStandIns(const CallBase &Call) {
  SmallVector<std::string> StandIns;
  unsigned ArgNo = 0;
  for (const InlineAsm::ConstraintInfo &Operand :
       cast<InlineAsm>(Call.getCalledOperand())->ParseConstraints()) {
    const Value *Arg = Operand.hasArg() ? Call.getArgOperand(ArgNo++) : nullptr;
    bool MayBeRegister = any_of(Operand.Codes, [](StringRef Code) {
      return Code == "r" || Code == "l" || Code[0] == '{' || isDigit(Code[0]);
    });
    bool MayBeImmediate = any_of(Operand.Codes, [](StringRef Code) {
      return StringRef("inKL").contains(Code);
    });
    const auto *Number = dyn_cast_or_null<ConstantInt>(Arg);
    if (Operand.isIndirect && !MayBeRegister)
      StandIns.push_back(("[" + InputRegister + "]").str());
    else if (Number && MayBeImmediate)
      StandIns.push_back(toString(Number->getValue(), 10, /*Signed=*/true));
    else if (!MayBeRegister)
      StandIns.push_back(OperandName.str());
    else
      StandIns.emplace_back(
          Operand.Type == InlineAsm::isOutput ? OutputRegister : InputRegister);
  }
  return StandIns;
}

/// Replaces $N, ${N:modifier}, ${:uid} and $$.
static std::string expandOperands(const CallBase &Call, StringRef Template) {
  SmallVector<std::string> StandIns = getStandIns(Call);
  std::string Text;
  for (size_t At; (At = Template.find('$')) != StringRef::npos;) {
    Text += Template.take_front(At);
    Template = Template.drop_front(At + 1);
    if (Template.consume_front("$")) {
      Text += '$';
      continue;
    }
    StringRef Reference = Template.take_while(isDigit);
    if (Template.consume_front("{"))
      std::tie(Reference, Template) = Template.split('}');
    else
      Template = Template.drop_front(Reference.size());
    auto [Number, Modifier] = Reference.split(':');
    unsigned Index = 0;
    if (!to_integer(Number, Index, 10) || Index >= StandIns.size()) {
      Text += OperandName;
      continue;
    }
    StringRef StandIn = StandIns[Index];
    bool IsNumber = isDigit(StandIn.back()) && StandIn.front() != 'r';
    Text += (IsNumber && Modifier.empty() ? "#" : "") + StandIn.str();
  }
  return Text + Template.str() + '\n';
}

static AsmEffects parse(StringRef Text) {
  SourceMgr Sources;
  Sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(Text), SMLoc());
  // The real assembly will report what is wrong.
  Sources.setDiagHandler([](const SMDiagnostic &, void *) {});
  MCLayer MC(&Sources);
  MC.Context.setDiagnosticHandler([](auto &&...) {});
  MC.Context.setUseNamesOnTempLabels(false);

  EffectsStreamer Streamer(MC.Context);
  std::unique_ptr<MCAsmParser> Parser(
      createMCAsmParser(Sources, MC.Context, Streamer, *MC.AsmInfo));
  std::unique_ptr<MCTargetAsmParser> TargetParser(
      MC.TheTarget.createMCAsmParser(*MC.Subtarget, *Parser, *MC.Instructions,
                                     MC.Options));
  Parser->setTargetParser(*TargetParser);
  Streamer.switchSection(MC.ObjectFileInfo->getTextSection());
  Streamer.Effects = {};
  bool Failed = Parser->Run(/*NoInitialTextSection=*/true, /*NoFinalize=*/true);
  AsmEffects Effects = Streamer.Effects;
  Effects.IsOpaque |= Failed;
  Effects.Leaves |= any_of(Streamer.Targets, [](const MCSymbol *Target) {
    return Target->isUndefined();
  });
  // What fails alone may need another statement's macro, which no streamer
  // sees.
  Effects.UsesNames |= Failed || Text.contains_insensitive(".macro");
  return Effects;
}

AsmEffects Epiphany::readAssembly(const CallBase &Call) {
  const auto &Asm = *cast<InlineAsm>(Call.getCalledOperand());
  StringRef Template = Asm.getAsmString();
  AsmEffects Effects =
      Template.empty() ? AsmEffects() : parse(expandOperands(Call, Template));
  Effects.SeesFpuMode |=
      Effects.IsOpaque || Asm.getConstraintString().contains("~{config}");
  return Effects;
}
