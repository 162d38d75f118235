//===- EpiphanyInstrFormats.td - Instruction formats -------*- tablegen -*-===//
//
// A 16-bit instruction is the low half of its 32-bit twin with another opcode in
// bits 3:0. So a layout describes the 32-bit form alone, and Twins derives both
// instructions, and the table that pairs them, from it.
//
//===----------------------------------------------------------------------===//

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

// An instruction of the chip. A Layout supplies its bits.
class Encoded<dag Outs, dag Ins, string Asm> : EpiphanyInst<Outs, Ins, Asm> {
  bits<32> Word = 0;
  bits<32> IgnoredBits = 0;
  field bits<32> Inst = Word;
  field bits<32> SoftFail = IgnoredBits;
}

class Twin<string Name, string Bits> {
  string TwinName = Name;
  string Width = Bits;
}

// Defines NAME and NAME_16. The compiler and the assembler both work on NAME,
// and EpiphanyNarrowing.h then picks the width.
multiclass Twins<bits<4> NarrowOpcode, dag Outs, dag Ins, string Asm, dag NarrowIns = Ins> {
  def NAME : Encoded<Outs, Ins, Asm>, Twin<NAME, "32">;
  def _16 : Encoded<Outs, NarrowIns, Asm>, Twin<NAME, "16"> {
    let Size = 2;
    let Inst{3-0} = NarrowOpcode;
    let Inst{31-16} = 0;
    let SoftFail{31-16} = 0;
    let AsmVariantName = "Unmatched";
  }
}

class TwinMapping<string From, string To> : InstrMapping {
  let FilterClass = "Twin";
  let RowFields = ["TwinName"];
  let ColFields = ["Width"];
  let KeyCol = [From];
  let ValueCols = [[To]];
}
def lookUpNarrowTwin : TwinMapping<"32", "16">;
def lookUpWideTwin : TwinMapping<"16", "32">;

// Layouts: a base value, and the fields that replace parts of it.

class Layout<bits<32> Base> {
  bits<32> Word = Base;
}

class LayoutN<bits<32> Base> : Layout<Base> {
  bits<6> n;
  let Word{12-10} = n{2-0};
  let Word{28-26} = n{5-3};
}

class LayoutD<bits<32> Base> : Layout<Base> {
  bits<6> d;
  let Word{15-13} = d{2-0};
  let Word{31-29} = d{5-3};
}

class LayoutDN<bits<32> Base> : LayoutD<Base> {
  bits<6> n;
  let Word{12-10} = n{2-0};
  let Word{28-26} = n{5-3};
}

class LayoutDNM<bits<32> Base> : LayoutDN<Base> {
  bits<6> m;
  let Word{9-7} = m{2-0};
  let Word{25-23} = m{5-3};
}

// The manual repeats n in the m field, and GNU as leaves it 0.
class LayoutFPUnary<bits<32> Base> : LayoutDN<Base> {
  bits<32> IgnoredBits = 0x03800380;
}

class LayoutImm11<bits<32> Base> : LayoutDN<Base> {
  bits<11> i;
  let Word{9-7} = i{2-0};
  let Word{23-16} = i{10-3};
}

// Sign and magnitude.
class LayoutDisp<bits<32> Base> : LayoutDN<Base> {
  bits<12> i;
  let Word{9-7} = i{2-0};
  let Word{24-16} = i{11-3};
}

class LayoutShift<bits<32> Base> : LayoutDN<Base> {
  bits<5> i;
  let Word{9-5} = i;
}

class LayoutImm16<bits<32> Base> : LayoutD<Base> {
  bits<16> i;
  let Word{12-5} = i{7-0};
  let Word{27-20} = i{15-8};
}

class LayoutMoveIf<bits<32> Base> : LayoutDN<Base> {
  bits<4> cc;
  let Word{7-4} = cc;
}

class LayoutSpecial<bits<32> Base> : LayoutD<Base> {
  bits<8> s;
  let Word{12-10} = s{2-0};
  let Word{28-26} = s{5-3};
  let Word{21-20} = s{7-6};
}

class LayoutBranch<bits<32> Base> : Layout<Base> {
  bits<24> target;
  let Word{31-8} = target;
}

class LayoutBranchIf<bits<32> Base> : LayoutBranch<Base> {
  bits<4> cc;
  let Word{7-4} = cc;
}

class LayoutTrap<bits<32> Base> : Layout<Base> {
  bits<6> i;
  let Word{15-10} = i;
}
