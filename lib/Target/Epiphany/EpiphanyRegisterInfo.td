//===- EpiphanyRegisterInfo.td - Registers -----------------*- tablegen -*-===//

class EpiphanyReg<string Name, int Number> : Register<Name>, DwarfRegNum<[Number]> {
  let Namespace = "Epiphany";
  let HWEncoding = Number;
}

let Namespace = "Epiphany" in {
  def sub_lo : SubRegIndex<32>;
  def sub_hi : SubRegIndex<32, 32>;
}

// The first cost table is for size, where r8 and up widen an instruction.
foreach I = 0...63 in
  let CostPerUse = [!if(!lt(I, 8), 0, 1), 0] in
  def R#I : EpiphanyReg<!cond(!eq(I, 13): "sp", !eq(I, 14): "lr", true: "r"#I), I>;

// What ldrd and strd move. A pair is spelled and encoded as its even register.
foreach I = !range(0, 64, 2) in
  def D#I : Register<"r"#I> {
    let Namespace = "Epiphany";
    let HWEncoding = I;
    let SubRegs = [!cast<Register>("R"#I), !cast<Register>("R"#!add(I, 1))];
    let SubRegIndices = [sub_lo, sub_hi];
    let CoveredBySubRegs = true;
    let CostPerUse = [!if(!lt(I, 8), 0, 1), 0];
  }

// State that instructions read and write implicitly. movts and movfs name a
// special register by number instead.
def CONFIG : EpiphanyReg<"config", 68>;
def FLAGS : EpiphanyReg<"aflags", 69>;
def LC : EpiphanyReg<"lc", 70>;
def LS : EpiphanyReg<"ls", 71>;
def LE : EpiphanyReg<"le", 72>;
def BFLAGS : Register<"bflags"> { let Namespace = "Epiphany"; }

// Low registers first, then the scratch ones, then those that need saving.
def GPR : RegisterClass<"Epiphany", [i32, f32], 32,
    (add (sequence "R%u", 0, 7), (sequence "R%u", 16, 27), (sequence "R%u", 44, 63),
         R12, (sequence "R%u", 8, 11), R15, R14, (sequence "R%u", 32, 43),
         (sequence "R%u", 28, 31), R13)> {
  // No value is given lr. Adapteva's own tests never put an FPU result there.
  let AltOrders = [(sub GPR, R14)];
  let AltOrderSelect = [{ return 1; }];
}

// The registers that a 16-bit instruction can name.
def LowGPR : RegisterClass<"Epiphany", [i32, f32], 32, (sequence "R%u", 0, 7)>;

// A tail call's target must outlive the epilogue.
def TailGPR : RegisterClass<"Epiphany", [i32], 32,
    (add (sequence "R%u", 0, 3), (sequence "R%u", 16, 27))>;

// jalr writes lr before it reads its target.
def CallGPR : RegisterClass<"Epiphany", [i32], 32, (sub GPR, R14)>;

let Size = 64 in {
  def Pair : RegisterClass<"Epiphany", [untyped], 64,
      (add (sequence "D%u", 0, 6, 2), (sequence "D%u", 16, 26, 2),
           (sequence "D%u", 44, 62, 2), D8, D10, D14,
           (sequence "D%u", 32, 42, 2), D28, D30, D12)> {
    let AltOrders = [(sub Pair, D14)];
    let AltOrderSelect = [{ return 1; }];
  }
}

let isAllocatable = false, CopyCost = -1 in
def State : RegisterClass<"Epiphany", [i32], 32, (add FLAGS, BFLAGS, CONFIG, LC, LS, LE)>;

// LLVM wants the sets of ABI/Registers.h in this form.
def CSR_Function : CalleeSavedRegs<(add R14, R15, (sequence "R%u", 4, 11),
                                        (sequence "R%u", 32, 43))>;
def CSR_Outermost : CalleeSavedRegs<(add R14)>;
def CSR_Interrupt : CalleeSavedRegs<(sub (sequence "R%u", 0, 63), R13)>;

// What survives a call.
def CSR_Call : CalleeSavedRegs<(add (sequence "R%u", 4, 11), R13, R15,
                                    (sequence "R%u", 28, 31))>;
