//===- EpiphanyOperands.td - Immediate and target operands -*- tablegen -*-===//

def uimm5 : Operand<i32>, ImmLeaf<i32, [{ return isUInt<5>(Imm); }]>;
def uimm6 : Operand<i32>;
def uimm16 : Operand<i32>, ImmLeaf<i32, [{ return isUInt<16>(Imm); }]>;
def simm11 : Operand<i32>, ImmLeaf<i32, [{ return isInt<11>(Imm); }]>;

// A displacement in bytes, though assembly and encoding count elements.
class Displacement<int Log2Size> : Operand<i32> { int Log2Scale = Log2Size; }
foreach Log2Size = 0...3 in
  def disp#Log2Size : Displacement<Log2Size>;

// An Epiphany::CondCode.
def condcode : Operand<i32>;

// A special register: group * 64 + number.
def special : Operand<i32>;

let OperandType = "OPERAND_PCREL" in {
  def brtarget : Operand<OtherVT>;
  def calltarget : Operand<i32>;
}
