//===- EpiphanyInstrPatterns.td - Selection patterns -------*- tablegen -*-===//
//
// Memory accesses, constants and two-result nodes are selected in
// EpiphanyISelDAGToDAG.cpp.
//
//===----------------------------------------------------------------------===//

class Node<string Name, SDTypeProfile Type, list<SDNodeProperty> Props = []>
    : SDNode<"EpiphanyISD::"#Name, Type, Props>;

def SDTCall : SDTypeProfile<0, -1, [SDTCisVT<0, i32>]>;
def SDTCompare : SDTypeProfile<1, 2, [SDTCisVT<0, i32>, SDTCisSameAs<1, 2>]>;

def call : Node<"CALL", SDTCall, [SDNPHasChain, SDNPOptInGlue, SDNPOutGlue, SDNPVariadic]>;
def tail_call : Node<"TAIL_CALL", SDTCall, [SDNPHasChain, SDNPOptInGlue, SDNPVariadic]>;
def return : Node<"RETURN", SDTNone, [SDNPHasChain, SDNPOptInGlue, SDNPVariadic]>;
def interrupt_return : Node<"INTERRUPT_RETURN", SDTNone, [SDNPHasChain, SDNPOptInGlue, SDNPVariadic]>;
def address : Node<"ADDRESS", SDTIntUnaryOp>;
def compare : Node<"COMPARE", SDTCompare>;
def compare_float : Node<"COMPARE_FLOAT", SDTCompare>;
def compare_finite : Node<"COMPARE_FINITE", SDTCompare>;
// (value if not, value if so, condition, token)
def select_if : Node<"SELECT_IF", SDTypeProfile<1, 4, [SDTCisVT<0, i32>, SDTCisSameAs<0, 1>,
    SDTCisSameAs<0, 2>, SDTCisVT<3, i32>, SDTCisVT<4, i32>]>>;
// (target, condition, token)
def branch_if : Node<"BRANCH_IF", SDTypeProfile<0, 3, [SDTCisVT<0, OtherVT>, SDTCisVT<1, i32>,
    SDTCisVT<2, i32>]>, [SDNPHasChain]>;
// Volatile 64-bit accesses, which must stay one ldrd or strd.
def load_pair : Node<"LOAD_PAIR", SDTypeProfile<1, 1, [SDTCisVT<0, untyped>, SDTCisPtrTy<1>]>,
    [SDNPHasChain, SDNPMayLoad, SDNPMemOperand]>;
def store_pair : Node<"STORE_PAIR", SDTypeProfile<0, 2, [SDTCisVT<0, untyped>, SDTCisPtrTy<1>]>,
    [SDNPHasChain, SDNPMayStore, SDNPMemOperand]>;

def callseq_start : SDNode<"ISD::CALLSEQ_START", SDCallSeqStart<[SDTCisVT<0, i32>, SDTCisVT<1, i32>]>,
    [SDNPHasChain, SDNPOutGlue]>;
def callseq_end : SDNode<"ISD::CALLSEQ_END", SDCallSeqEnd<[SDTCisVT<0, i32>, SDTCisVT<1, i32>]>,
    [SDNPHasChain, SDNPOptInGlue, SDNPOutGlue]>;

// Integers.

class IntPat<SDPatternOperator Op, Instruction Inst>
    : Pat<(i32 (Op i32:$n, i32:$m)), (Inst $n, $m)>;
def : IntPat<add, ADDrr>;
def : IntPat<sub, SUBrr>;
def : IntPat<and, ANDrr>;
def : IntPat<or, ORRrr>;
def : IntPat<xor, EORrr>;
def : IntPat<mul, IMUL>;
def : Pat<(i32 (bitreverse i32:$n)), (BITR $n)>;
def : Pat<(i32 (add i32:$sum, (mul i32:$n, i32:$m))), (IMADD $sum, $n, $m)>;

multiclass ShiftPats<SDNode Op, Instruction ByReg, Instruction ByImm> {
  def : IntPat<Op, ByReg>;
  def : Pat<(i32 (Op i32:$n, (i32 (and i32:$m, 31)))), (ByReg $n, $m)>;
  def : Pat<(i32 (Op i32:$n, uimm5:$i)), (ByImm $n, imm:$i)>;
}
defm : ShiftPats<shl, LSLrr, LSLri>;
defm : ShiftPats<srl, LSRrr, LSRri>;
defm : ShiftPats<sra, ASRrr, ASRri>;

// Floats.

class FloatPat<SDPatternOperator Op, Instruction Inst>
    : Pat<(f32 (Op f32:$n, f32:$m)), (Inst $n, $m)>;
def : FloatPat<fadd, FADD>;
def : FloatPat<fsub, FSUB>;
def : FloatPat<fmul, FMUL>;
def : Pat<(f32 (fma f32:$n, f32:$m, f32:$sum)), (FMADD $sum, $n, $m)>;
def : Pat<(f32 (fma (fneg f32:$n), f32:$m, f32:$sum)), (FMSUB $sum, $n, $m)>;
def : Pat<(f32 (fma f32:$n, (fneg f32:$m), f32:$sum)), (FMSUB $sum, $n, $m)>;
// -0 - x is -x, for a zero too.
def lone_fmul : PatFrag<(ops node:$n, node:$m), (fmul node:$n, node:$m), [{ return N->hasOneUse(); }]>;
def lone_fneg : PatFrag<(ops node:$n), (fneg node:$n), [{ return N->hasOneUse(); }]>;
def : Pat<(f32 (fneg (lone_fmul f32:$n, f32:$m))), (FMSUB (f32 (CONSTANT -2147483648)), $n, $m)>;
def : Pat<(f32 (fmul (lone_fneg f32:$n), f32:$m)), (FMSUB (f32 (CONSTANT -2147483648)), $n, $m)>;
def : Pat<(f32 (sint_to_fp i32:$n)), (FLOAT $n)>;
def : Pat<(i32 (fp_to_sint f32:$n)), (FIX $n)>;
def : Pat<(i32 (lrint f32:$n)), (ROUND $n)>;
// On the bits, as fabs is too: the FPU needs its mode and flushes denormals.
def : Pat<(f32 (fneg f32:$n)), (EORrr $n, (i32 (CONSTANT -2147483648)))>;
def : Pat<(f32 (bitconvert i32:$n)), (COPY_TO_REGCLASS $n, GPR)>;
def : Pat<(i32 (bitconvert f32:$n)), (COPY_TO_REGCLASS $n, GPR)>;

// Comparisons and control.

def : Pat<(compare i32:$a, i32:$b), (COMPARE $a, $b)>;
def : Pat<(compare_float f32:$a, f32:$b), (COMPARE_FLOAT $a, $b)>;
def : Pat<(compare_finite f32:$a, f32:$b), (COMPARE_FINITE $a, $b)>;
def : Pat<(select_if i32:$no, i32:$yes, timm:$cc, i32:$token), (SELECT_IF $no, $yes, timm:$cc, $token)>;
def : Pat<(branch_if bb:$target, timm:$cc, i32:$token), (BRANCH_IF bb:$target, timm:$cc, $token)>;
def : Pat<(br bb:$target), (B bb:$target)>;
def : Pat<(brind i32:$n), (JR $n)>;

def : Pat<(callseq_start timm:$a, timm:$b), (ADJCALLSTACKDOWN timm:$a, timm:$b)>;
def : Pat<(callseq_end timm:$a, timm:$b), (ADJCALLSTACKUP timm:$a, timm:$b)>;
def : Pat<(call tglobaladdr:$target), (BL tglobaladdr:$target)>;
def : Pat<(call texternalsym:$target), (BL texternalsym:$target)>;
def : Pat<(call i32:$n), (JALR (i32 (COPY_TO_REGCLASS $n, CallGPR)))>;
def : Pat<(tail_call tglobaladdr:$target), (TAIL_B tglobaladdr:$target)>;
def : Pat<(tail_call texternalsym:$target), (TAIL_B texternalsym:$target)>;
def : Pat<(tail_call i32:$n), (TAIL_JR $n)>;
def : Pat<(return), (RTS)>;
def : Pat<(interrupt_return), (RTI)>;

// The host call that reports failure, and the debugger's halt.
def : Pat<(trap), (TRAP 5)>;
def : Pat<(debugtrap), (BKPT)>;
