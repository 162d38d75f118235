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

// A pair shares its name with its even register, so the parser reads names itself.
def EpiphanyAsmParser : AsmParser { let ShouldEmitMatchRegisterName = false; }

def Epiphany : Target {
  let AssemblyParsers = [EpiphanyAsmParser];
  let InstructionSet = EpiphanyInstrInfo;
  let AllowRegisterRenaming = true;
}
