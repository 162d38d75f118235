//===- Width.cpp - Why an instruction takes 32 bits -----------------------===//

#include "Report/Width.h"
#include "MCTargetDesc/EpiphanyFields.h"
#include "MCTargetDesc/EpiphanyInstPrinter.h"
#include "MCTargetDesc/EpiphanyMCTargetDesc.h"
#include "MCTargetDesc/EpiphanyNarrowing.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::Epiphany;
using namespace eze::report;

static Wideness explainMissingForm(const DecodedInst &I) {
  if (I.opcode() == RTS)
    return {WideCause::LinkRegister, "high register lr"};
  std::optional<Access> Memory = getAccess(I);
  if (!Memory)
    return {WideCause::NoShortForm, "no 16-bit form"};
  return {Memory->Base == R13 ? WideCause::StackPointer
                              : WideCause::NoShortForm,
          Memory->Subtracts ? "no 16-bit form subtracts its index"
                            : "no 16-bit form post-modifies by an immediate"};
}

static std::optional<Wideness> explainRegisters(const DecodedInst &I) {
  SmallSetVector<StringRef, 4> Names;
  for (const MCOperand &Op : I.Inst)
    if (Op.isReg() && !isLowRegister(Op.getReg()))
      Names.insert(EpiphanyInstPrinter::getRegisterName(Op.getReg()));
  if (Names.empty())
    return std::nullopt;
  WideCause Cause = Names.contains("sp")   ? WideCause::StackPointer
                    : Names.contains("lr") ? WideCause::LinkRegister
                                           : WideCause::Register;
  return {{Cause, (Names.size() == 1 ? "high register " : "high registers ") +
                      join(Names, ", ")}};
}

static std::optional<Wideness> explainImmediate(const DecodedInst &I) {
  std::optional<ImmediateOperand> Imm =
      getImmediateOperand(lookUpNarrowTwin(I.opcode()));
  if (!Imm)
    return std::nullopt;
  if (I.Unlinked)
    return {{WideCause::Address, "address left to the linker"}};
  int64_t Value = I.Inst.getOperand(Imm->Index).getImm();
  if (fitsNarrowImmediate(I.opcode(), Value))
    return std::nullopt;
  return {{Imm->Kind == F_Branch8 ? WideCause::Distance : WideCause::Immediate,
           describeMisfit(Imm->Kind, Imm->unscale(Value))}};
}

std::optional<Wideness> eze::report::explainWidth(const DecodedInst &I) {
  if (!I.IsValid || I.size() == 2)
    return std::nullopt;
  if (!hasNarrowForm(I.opcode()))
    return explainMissingForm(I);

  std::optional<Wideness> Registers = explainRegisters(I);
  std::optional<Wideness> Immediate = explainImmediate(I);
  if (!Registers && !Immediate)
    return {
        {WideCause::Needless, "would fit: forced, or unknown until linked"}};
  if (!Registers || !Immediate)
    return Registers ? Registers : Immediate;
  return {{std::min({Registers->Cause, Immediate->Cause,
                     WideCause::RegisterAndImmediate}),
           Registers->Explanation + "; " + Immediate->Explanation}};
}
