//===- EpiphanyInstrPseudos.td - Pseudo-instructions -------*- tablegen -*-===//

def anyimm : Operand<i32>;

let Defs = [R13, FLAGS], Uses = [R13], Size = 0 in {
  def ADJCALLSTACKDOWN : Pseudo<(outs), (ins i32imm:$bytes, i32imm:$unused)>;
  def ADJCALLSTACKUP : Pseudo<(outs), (ins i32imm:$bytes, i32imm:$unused)>;
}

// These two may be rematerialised anywhere, so they promise to leave the flags
// alone. Their expansions use ALU instructions only where the flags are dead.
let isReMaterializable = true in {
  // Any number or address.
  let isMoveImm = true in
  def CONSTANT : Pseudo<(outs GPR:$d), (ins anyimm:$i)>;
  // The address of a stack object.
  def FRAMEADDR : Pseudo<(outs GPR:$d), (ins GPR:$slot, i32imm:$offset)>;
}

// Selection has no flags. A comparison yields a token, and EpiphanyExpandISel
// puts the real instruction in front of each user of that token.
def COMPARE : Pseudo<(outs GPR:$token), (ins GPR:$a, GPR:$b)>;
def COMPARE_FLOAT : Pseudo<(outs GPR:$token), (ins GPR:$a, GPR:$b)>;
def COMPARE_FINITE : Pseudo<(outs GPR:$token), (ins GPR:$a, GPR:$b)>;
def SELECT_IF : Pseudo<(outs GPR:$d), (ins GPR:$no, GPR:$yes, i32imm:$cc, GPR:$token)>;
let isBranch = true, isTerminator = true in
def BRANCH_IF : Pseudo<(outs), (ins brtarget:$target, i32imm:$cc, GPR:$token)>;

def SDIVMOD : Pseudo<(outs GPR:$quotient, GPR:$remainder), (ins GPR:$a, GPR:$b)>;
def UDIVMOD : Pseudo<(outs GPR:$quotient, GPR:$remainder), (ins GPR:$a, GPR:$b)>;

// Two words at an 8-aligned address: one ldrd or strd if the registers turn out
// to be a pair, else two plain accesses.
let mayLoad = true in
def LOAD_TWO : Pseudo<(outs GPR:$lo, GPR:$hi), (ins GPR:$n, i32imm:$i)>;
let mayStore = true in
def STORE_TWO : Pseudo<(outs), (ins GPR:$lo, GPR:$hi, GPR:$n, i32imm:$i)>;

// Ways to leave a function. Each is emitted as b, as jr, or as nothing.
let isReturn = true, isTerminator = true, isBarrier = true in {
  let isCall = true, Uses = [R13] in {
    def TAIL_B : Pseudo<(outs), (ins calltarget:$target)>;
    def TAIL_JR : Pseudo<(outs), (ins TailGPR:$n)>;
    // Runs on into the function that follows.
    let Size = 0 in
    def TAIL_FALL : Pseudo<(outs), (ins calltarget:$target)>;
  }
  // Returns through the register that lr was parked in.
  def RETURN_JR : Pseudo<(outs), (ins GPR:$n)>;
  // Jumps to a shared epilogue.
  let Uses = [R13] in
  def RETURN_SHARED : Pseudo<(outs), (ins calltarget:$target)>;
}

// fix, in the mode of floats. EpiphanyModeSwitch replaces it.
let Uses = FIX.Uses, Defs = FIX.Defs, hasSideEffects = false in
def ROUND : Pseudo<(outs GPR:$d), (ins GPR:$n)>;
