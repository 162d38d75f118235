//===- EpiphanyInstrFormats.td - Instruction formats -------*- tablegen -*-===//

class EpiphanyInst<dag Outs, dag Ins, string Asm> : Instruction {
  let Namespace = "Epiphany";
  let OutOperandList = Outs;
  let InOperandList = Ins;
  let AsmString = Asm;
  let Size = 4;
  let hasSideEffects = false;
  let mayLoad = false;
  let mayStore = false;
}

class Pseudo<dag Outs, dag Ins> : EpiphanyInst<Outs, Ins, ""> {
  let isPseudo = true;
  let isCodeGenOnly = true;
}
