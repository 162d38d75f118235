//===- Epiphany.td - The Epiphany target -------------------*- tablegen -*-===//

include "llvm/Target/Target.td"

include "EpiphanyFeatures.td"
include "EpiphanyRegisterInfo.td"
include "EpiphanyOperands.td"
include "EpiphanyInstrFormats.td"
include "EpiphanyInstrInfo.td"
include "EpiphanyInstrPseudos.td"
include "EpiphanyInstrPatterns.td"
include "EpiphanySchedule.td"

defm : RemapAllTargetPseudoPointerOperands<GPR>;

def : ProcessorModel<"e3", E3Model, []>;

def EpiphanyInstrInfo : InstrInfo;

def Epiphany : Target {
  let InstructionSet = EpiphanyInstrInfo;
  let AllowRegisterRenaming = true;
}
