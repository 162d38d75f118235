//===- EpiphanyInstrInfo.td - The E3 instruction set -------*- tablegen -*-===//
//
// Each definition gives the opcode of the 16-bit twin, if there is one, and the
// base value of the 32-bit form.
//
//===----------------------------------------------------------------------===//

// Loads and stores. Suffixes: ri [n,#i]; rr [n,m]; rs [n,-m]; pi [n],#i;
// pr [n],m; ps [n],-m.

multiclass Access<string Name, bit IsStore, RegisterClass RC, Displacement Disp> {
  defvar Kind = !or(!shl(Disp.Log2Scale, 5), !shl(IsStore, 4));
  defvar Outs = !if(IsStore, (outs), (outs RC:$d));
  defvar Data = !if(IsStore, (ins RC:$d), (ins));
  defvar ByImm = !con(Data, (ins GPR:$n, Disp:$i));
  defvar ByReg = !con(Data, (ins GPR:$n, GPR:$m));
  defvar PostOuts = !con(Outs, (outs GPR:$wb));

  let mayLoad = !not(IsStore), mayStore = IsStore in {
    defm ri : Twins<0x4, Outs, ByImm, Name#"\t$d,[$n,$i]">, LayoutDisp<!or(0x0000000C, Kind)>;
    defm rr : Twins<0x1, Outs, ByReg, Name#"\t$d,[$n,$m]">, LayoutDNM<!or(0x00000009, Kind)>;
    def rs : Encoded<Outs, ByReg, Name#"\t$d,[$n,-$m]">, LayoutDNM<!or(0x00100009, Kind)>;
    let Constraints = "$n = $wb" in {
      def pi : Encoded<PostOuts, ByImm, Name#"\t$d,[$n],$i">, LayoutDisp<!or(0x0200000C, Kind)>;
      defm pr : Twins<0x5, PostOuts, ByReg, Name#"\t$d,[$n],$m">, LayoutDNM<!or(0x0000000D, Kind)>;
      def ps : Encoded<PostOuts, ByReg, Name#"\t$d,[$n],-$m">, LayoutDNM<!or(0x0010000D, Kind)>;
    }
  }
  def : InstAlias<Name#"\t$d,[$n]", (!cast<Instruction>(NAME#"ri") RC:$d, GPR:$n, 0)>;
}

defm LDRB : Access<"ldrb", false, GPR, disp0>;
defm LDRH : Access<"ldrh", false, GPR, disp1>;
defm LDR : Access<"ldr", false, GPR, disp2>;
defm LDRD : Access<"ldrd", false, Pair, disp3>;
defm STRB : Access<"strb", true, GPR, disp0>;
defm STRH : Access<"strh", true, GPR, disp1>;
defm STR : Access<"str", true, GPR, disp2>;
defm STRD : Access<"strd", true, Pair, disp3>;

let mayLoad = true, mayStore = true, Constraints = "$old = $d" in
def TESTSET : Encoded<(outs GPR:$d), (ins GPR:$old, GPR:$n, GPR:$m), "testset\t$d,[$n,$m]">,
              LayoutDNM<0x00200049>;

// Moves. None of them writes the flags.

let isReMaterializable = true, isMoveImm = true in
defm MOVi : Twins<0x3, (outs GPR:$d), (ins uimm16:$i), "mov\t$d,$i", (ins uimm8:$i)>,
            LayoutImm16<0x0002000B>;
let isMoveReg = true in
defm MOVr : Twins<0x2, (outs GPR:$d), (ins GPR:$n), "mov\t$d,$n">, LayoutDN<0x000200EF>;
let Constraints = "$old = $d" in {
  def MOVT : Encoded<(outs GPR:$d), (ins GPR:$old, uimm16:$i), "movt\t$d,$i">,
             LayoutImm16<0x1002000B>;
  // Code generation adds the use of FLAGS or BFLAGS, as the condition needs.
  let isCommutable = true in
  defm MOVcc : Twins<0x2, (outs GPR:$d), (ins GPR:$old, GPR:$n, condcode:$cc), "mov${cc}\t$d,$n">,
               LayoutMoveIf<0x0002000F>;
}
let hasSideEffects = true in {
  defm MOVTS : Twins<0x2, (outs), (ins special:$s, GPR:$d), "movts\t$s,$d">,
               LayoutSpecial<0x0002010F>;
  defm MOVFS : Twins<0x2, (outs GPR:$d), (ins special:$s), "movfs\t$d,$s">,
               LayoutSpecial<0x0002011F>;
}

// The integer unit. Every instruction writes the flags.

multiclass ALU<string Name, int Op> {
  defm NAME : Twins<0xA, (outs GPR:$d), (ins GPR:$n, GPR:$m), Name#"\t$d,$n,$m">,
              LayoutDNM<!or(0x000A000F, !shl(Op, 4))>;
}
multiclass AddImm<string Name, bits<32> Base> {
  defm NAME : Twins<0x3, (outs GPR:$d), (ins GPR:$n, simm11:$i), Name#"\t$d,$n,$i",
                    (ins GPR:$n, simm3:$i)>, LayoutImm11<Base>;
}
multiclass ShiftImm<string Name, bits<4> NarrowOpcode, bits<32> Base> {
  defm NAME : Twins<NarrowOpcode, (outs GPR:$d), (ins GPR:$n, uimm5:$i), Name#"\t$d,$n,$i">,
              LayoutShift<Base>;
}

let Defs = [FLAGS] in {
  let isCommutable = true in {
    defm ADDrr : ALU<"add", 1>;
    defm ANDrr : ALU<"and", 5>;
    defm ORRrr : ALU<"orr", 7>;
    defm EORrr : ALU<"eor", 0>;
  }
  defm SUBrr : ALU<"sub", 3>;
  defm LSLrr : ALU<"lsl", 2>;
  defm LSRrr : ALU<"lsr", 4>;
  defm ASRrr : ALU<"asr", 6>;
  defm ADDri : AddImm<"add", 0x0000001B>;
  defm SUBri : AddImm<"sub", 0x0000003B>;
  defm LSLri : ShiftImm<"lsl", 0x6, 0x0006001F>;
  defm LSRri : ShiftImm<"lsr", 0x6, 0x0006000F>;
  defm ASRri : ShiftImm<"asr", 0xE, 0x000E000F>;
  defm BITR : Twins<0xE, (outs GPR:$d), (ins GPR:$n), "bitr\t$d,$n">, LayoutDN<0x000E001F>;
}

// The FPU. The integer spellings share the float opcodes; CONFIG decides.

multiclass FPU<string Name, int Op, dag Ins = (ins GPR:$n, GPR:$m)> {
  defm NAME : Twins<0x7, (outs GPR:$d), Ins, Name#"\t$d,$n,$m">,
              LayoutDNM<!or(0x0007000F, !shl(Op, 4))>;
}
multiclass Accumulate<string Name, int Op> {
  let Constraints = "$old = $d" in
  defm NAME : FPU<Name, Op, (ins GPR:$old, GPR:$n, GPR:$m)>;
}
multiclass FPUnary<string Name, int Op> {
  defm NAME : Twins<0x7, (outs GPR:$d), (ins GPR:$n), Name#"\t$d,$n">,
              LayoutFPUnary<!or(0x0007000F, !shl(Op, 4))>;
}

let Defs = [BFLAGS], Uses = [CONFIG] in {
  let isCommutable = true in {
    defm FADD : FPU<"fadd", 0>;
    defm FMUL : FPU<"fmul", 2>;
  }
  defm FSUB : FPU<"fsub", 1>;
  defm FMADD : Accumulate<"fmadd", 3>;
  defm FMSUB : Accumulate<"fmsub", 4>;
  defm FLOAT : FPUnary<"float", 5>;
  defm FIX : FPUnary<"fix", 6>;
  // The manual defines FABS_16, but GNU as cannot emit it, so it may never have
  // run on a chip. Only an explicit fabs.s gives it.
  defm FABS : FPUnary<"fabs", 7>;

  // A disassembler cannot tell these from the float spellings.
  let isAsmParserOnly = true in {
    let isCommutable = true in {
      defm IADD : FPU<"iadd", 0>;
      defm IMUL : FPU<"imul", 2>;
    }
    defm ISUB : FPU<"isub", 1>;
    defm IMADD : Accumulate<"imadd", 3>;
    defm IMSUB : Accumulate<"imsub", 4>;
  }
}

// Control.

let isBranch = true, isTerminator = true in {
  // Code generation adds the use of FLAGS or BFLAGS, as the condition needs.
  defm Bcc : Twins<0x0, (outs), (ins brtarget:$target, condcode:$cc), "b${cc}\t$target",
                   (ins neartarget:$target, condcode:$cc)>, LayoutBranchIf<0x00000008>;
  let isBarrier = true in {
    defm B : Twins<0x0, (outs), (ins brtarget:$target), "b\t$target", (ins neartarget:$target)>,
             LayoutBranch<0x000000E8>;
    let isIndirectBranch = true in
    defm JR : Twins<0x2, (outs), (ins GPR:$n), "jr\t$n">, LayoutN<0x0002014F>;
  }
}

let isCall = true, Defs = [R14] in {
  defm BL : Twins<0x0, (outs), (ins calltarget:$target), "bl\t$target", (ins neartarget:$target)>,
            LayoutBranch<0x000000F8>;
  defm JALR : Twins<0x2, (outs), (ins GPR:$n), "jalr\t$n">, LayoutN<0x0002015F>;
}

class Fixed<string Name, int Bytes, bits<32> Bits> : Encoded<(outs), (ins), Name>, Layout<Bits> {
  let Size = Bytes;
}

let isReturn = true, isTerminator = true, isBarrier = true in {
  def RTS : Fixed<"rts", 4, 0x0402194F>;
  def RTI : Fixed<"rti", 2, 0x01D2>;
}

let hasSideEffects = true in {
  def WAND : Fixed<"wand", 2, 0x0182>;
  def GIE : Fixed<"gie", 2, 0x0192>;
  def GID : Fixed<"gid", 2, 0x0392>;
  def NOP : Fixed<"nop", 2, 0x01A2>;
  def SNOP : Fixed<"snop", 2, 0x03A2>;
  def IDLE : Fixed<"idle", 2, 0x01B2>;
  def BKPT : Fixed<"bkpt", 2, 0x01C2>;
  def MBKPT : Fixed<"mbkpt", 2, 0x03C2>;
  def SWI : Fixed<"swi", 2, 0x01E2>;
  def SYNC : Fixed<"sync", 2, 0x01F2>;
  def UNIMPL : Fixed<"unimpl", 4, 0x000F000F>;
  let Size = 2 in
  def TRAP : Encoded<(outs), (ins uimm6:$i), "trap\t$i">, LayoutTrap<0x03E2>;
}
