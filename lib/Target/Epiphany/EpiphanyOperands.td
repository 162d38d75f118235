//===- EpiphanyOperands.td - Immediate and target operands -*- tablegen -*-===//

// The matcher takes any expression; EpiphanyFields.h checks it by its Kind.
class Immediate<string Kind> : Operand<i32> {
  let OperandNamespace = "Epiphany";
  let OperandType = "OPERAND_"#Kind;
  let PrintMethod = "printImmediate";
  let EncoderMethod = "encodeImmediate";
}

class SignedImmediate<int Bits> : Immediate<"SIMM"#Bits> {
  let DecoderMethod = "decodeSigned<"#Bits#">";
}

def uimm5 : Immediate<"UIMM5">, ImmLeaf<i32, [{ return isUInt<5>(Imm); }]>;
def uimm6 : Immediate<"UIMM6">;
def uimm8 : Immediate<"UIMM8">;
def uimm16 : Immediate<"UIMM16">, ImmLeaf<i32, [{ return isUInt<16>(Imm); }]>;
def simm3 : SignedImmediate<3>;
def simm11 : SignedImmediate<11>, ImmLeaf<i32, [{ return isInt<11>(Imm); }]>;

// A displacement in bytes, though assembly and encoding count elements. An
// expression, which only the assembler puts here, counts elements too.
class Displacement<int Log2Size> : Immediate<"DISP"#Log2Size> {
  int Log2Scale = Log2Size;
  let PrintMethod = "printDisplacement<"#Log2Size#">";
  let DecoderMethod = "decodeDisplacement<"#Log2Size#">";
}
foreach Log2Size = 0...3 in
  def disp#Log2Size : Displacement<Log2Size>;

// An Epiphany::CondCode.
def CondCodeClass : AsmOperandClass { let Name = "CondCode"; }
def condcode : Operand<i32> {
  let ParserMatchClass = CondCodeClass;
  let PrintMethod = "printCondCode";
  let DecoderMethod = "decodeCondCode";
}

// A special register: group * 64 + number.
def special : Immediate<"SPECIAL"> { let PrintMethod = "printSpecialRegister"; }

// A symbol, or a number of bytes from the branch itself.
class BranchTarget<ValueType VT, int Bits> : Operand<VT> {
  let OperandType = "OPERAND_PCREL";
  let PrintMethod = "printTarget";
  let EncoderMethod = "encodeImmediate";
  let DecoderMethod = "decodeTarget<"#Bits#">";
}
def brtarget : BranchTarget<OtherVT, 24>;
def calltarget : BranchTarget<i32, 24>;
def neartarget : BranchTarget<OtherVT, 8>;
