//===- EpiphanyInstrInfo.td - The E3 instruction set -------*- tablegen -*-===//

// Loads and stores. Suffixes: ri [n,#i]; rr [n,m]; rs [n,-m]; pi [n],#i;
// pr [n],m; ps [n],-m.

multiclass Load<string Name, RegisterClass RC, Operand Disp> {
  let mayLoad = true in {
    def ri : EpiphanyInst<(outs RC:$d), (ins GPR:$n, Disp:$i), Name#"\t$d,[$n,$i]">;
    def rr : EpiphanyInst<(outs RC:$d), (ins GPR:$n, GPR:$m), Name#"\t$d,[$n,$m]">;
    def rs : EpiphanyInst<(outs RC:$d), (ins GPR:$n, GPR:$m), Name#"\t$d,[$n,-$m]">;
    let Constraints = "$n = $wb" in {
      def pi : EpiphanyInst<(outs RC:$d, GPR:$wb), (ins GPR:$n, Disp:$i), Name#"\t$d,[$n],$i">;
      def pr : EpiphanyInst<(outs RC:$d, GPR:$wb), (ins GPR:$n, GPR:$m), Name#"\t$d,[$n],$m">;
      def ps : EpiphanyInst<(outs RC:$d, GPR:$wb), (ins GPR:$n, GPR:$m), Name#"\t$d,[$n],-$m">;
    }
  }
}

multiclass Store<string Name, RegisterClass RC, Operand Disp> {
  let mayStore = true in {
    def ri : EpiphanyInst<(outs), (ins RC:$d, GPR:$n, Disp:$i), Name#"\t$d,[$n,$i]">;
    def rr : EpiphanyInst<(outs), (ins RC:$d, GPR:$n, GPR:$m), Name#"\t$d,[$n,$m]">;
    def rs : EpiphanyInst<(outs), (ins RC:$d, GPR:$n, GPR:$m), Name#"\t$d,[$n,-$m]">;
    let Constraints = "$n = $wb" in {
      def pi : EpiphanyInst<(outs GPR:$wb), (ins RC:$d, GPR:$n, Disp:$i), Name#"\t$d,[$n],$i">;
      def pr : EpiphanyInst<(outs GPR:$wb), (ins RC:$d, GPR:$n, GPR:$m), Name#"\t$d,[$n],$m">;
      def ps : EpiphanyInst<(outs GPR:$wb), (ins RC:$d, GPR:$n, GPR:$m), Name#"\t$d,[$n],-$m">;
    }
  }
}

defm LDRB : Load<"ldrb", GPR, disp0>;
defm LDRH : Load<"ldrh", GPR, disp1>;
defm LDR : Load<"ldr", GPR, disp2>;
defm LDRD : Load<"ldrd", Pair, disp3>;
defm STRB : Store<"strb", GPR, disp0>;
defm STRH : Store<"strh", GPR, disp1>;
defm STR : Store<"str", GPR, disp2>;
defm STRD : Store<"strd", Pair, disp3>;

let mayLoad = true, mayStore = true, Constraints = "$old = $d" in
def TESTSET : EpiphanyInst<(outs GPR:$d), (ins GPR:$old, GPR:$n, GPR:$m), "testset\t$d,[$n,$m]">;

// Moves. None of them writes the flags.

let isReMaterializable = true, isMoveImm = true in
def MOVi : EpiphanyInst<(outs GPR:$d), (ins uimm16:$i), "mov\t$d,$i">;
let isMoveReg = true in
def MOVr : EpiphanyInst<(outs GPR:$d), (ins GPR:$n), "mov\t$d,$n">;
let Constraints = "$old = $d" in {
  def MOVT : EpiphanyInst<(outs GPR:$d), (ins GPR:$old, uimm16:$i), "movt\t$d,$i">;
  // Code generation adds the use of FLAGS or BFLAGS, as the condition needs.
  let isCommutable = true in
  def MOVcc : EpiphanyInst<(outs GPR:$d), (ins GPR:$old, GPR:$n, condcode:$cc), "mov${cc}\t$d,$n">;
}
let hasSideEffects = true in {
  def MOVTS : EpiphanyInst<(outs), (ins special:$s, GPR:$d), "movts\t$s,$d">;
  def MOVFS : EpiphanyInst<(outs GPR:$d), (ins special:$s), "movfs\t$d,$s">;
}

// The integer unit. Every instruction writes the flags.

class Binary<string Name> : EpiphanyInst<(outs GPR:$d), (ins GPR:$n, GPR:$m), Name#"\t$d,$n,$m">;
class BinaryImm<string Name, Operand Imm>
    : EpiphanyInst<(outs GPR:$d), (ins GPR:$n, Imm:$i), Name#"\t$d,$n,$i">;
class Unary<string Name> : EpiphanyInst<(outs GPR:$d), (ins GPR:$n), Name#"\t$d,$n">;
class Accumulate<string Name>
    : EpiphanyInst<(outs GPR:$d), (ins GPR:$old, GPR:$n, GPR:$m), Name#"\t$d,$n,$m"> {
  let Constraints = "$old = $d";
}

let Defs = [FLAGS] in {
  let isCommutable = true in {
    def ADDrr : Binary<"add">;
    def ANDrr : Binary<"and">;
    def ORRrr : Binary<"orr">;
    def EORrr : Binary<"eor">;
  }
  def SUBrr : Binary<"sub">;
  def LSLrr : Binary<"lsl">;
  def LSRrr : Binary<"lsr">;
  def ASRrr : Binary<"asr">;
  def ADDri : BinaryImm<"add", simm11>;
  def SUBri : BinaryImm<"sub", simm11>;
  def LSLri : BinaryImm<"lsl", uimm5>;
  def LSRri : BinaryImm<"lsr", uimm5>;
  def ASRri : BinaryImm<"asr", uimm5>;
  def BITR : Unary<"bitr">;
}

// The FPU. The integer spellings share the float opcodes; CONFIG decides.

let Defs = [BFLAGS], Uses = [CONFIG] in {
  let isCommutable = true in {
    def FADD : Binary<"fadd">;
    def FMUL : Binary<"fmul">;
    def IADD : Binary<"iadd">;
    def IMUL : Binary<"imul">;
  }
  def FSUB : Binary<"fsub">;
  def ISUB : Binary<"isub">;
  def FMADD : Accumulate<"fmadd">;
  def FMSUB : Accumulate<"fmsub">;
  def IMADD : Accumulate<"imadd">;
  def IMSUB : Accumulate<"imsub">;
  def FLOAT : Unary<"float">;
  def FIX : Unary<"fix">;
  def FABS : Unary<"fabs">;
}

// Control.

let isBranch = true, isTerminator = true in {
  // Code generation adds the use of FLAGS or BFLAGS, as the condition needs.
  def Bcc : EpiphanyInst<(outs), (ins brtarget:$target, condcode:$cc), "b${cc}\t$target">;
  let isBarrier = true in {
    def B : EpiphanyInst<(outs), (ins brtarget:$target), "b\t$target">;
    let isIndirectBranch = true in
    def JR : EpiphanyInst<(outs), (ins GPR:$n), "jr\t$n">;
  }
}

let isCall = true, Defs = [R14] in {
  def BL : EpiphanyInst<(outs), (ins calltarget:$target), "bl\t$target">;
  def JALR : EpiphanyInst<(outs), (ins GPR:$n), "jalr\t$n">;
}

let isReturn = true, isTerminator = true, isBarrier = true in {
  def RTS : EpiphanyInst<(outs), (ins), "rts">;
  let Size = 2 in
  def RTI : EpiphanyInst<(outs), (ins), "rti">;
}

let hasSideEffects = true in {
  let Size = 2 in {
    foreach Name = ["wand", "gie", "gid", "nop", "snop", "idle", "bkpt", "mbkpt", "swi", "sync"] in
      def !toupper(Name) : EpiphanyInst<(outs), (ins), Name>;
    def TRAP : EpiphanyInst<(outs), (ins uimm6:$i), "trap\t$i">;
  }
  def UNIMPL : EpiphanyInst<(outs), (ins), "unimpl">;
}
