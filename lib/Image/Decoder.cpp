//===- Decoder.cpp - Decoded instructions ---------------------------------===//

#include "Image/Decoder.h"
#include "EpiphanyInterface.h"
#include "MCTargetDesc/EpiphanyFields.h"
#include "MCTargetDesc/EpiphanyInstPrinter.h"
#include "MCTargetDesc/EpiphanyMCLayer.h"
#include "MCTargetDesc/EpiphanyMCTargetDesc.h"
#include "MCTargetDesc/EpiphanyNarrowing.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/Support/Format.h"

using namespace llvm;
using namespace llvm::Epiphany;
using namespace eze::image;

namespace {
struct Codec {
  MCLayer MC;
  std::unique_ptr<MCDisassembler> Disassembler{
      MC.TheTarget.createMCDisassembler(*MC.Subtarget, MC.Context)};
  EpiphanyInstPrinter Printer{*MC.AsmInfo, *MC.Instructions, *MC.Registers};
};
} // namespace

static Codec &getCodec() {
  static Codec TheCodec;
  return TheCodec;
}

const MCInstrDesc &DecodedInst::desc() const { return getDesc(opcode()); }

bool DecodedInst::usesFpu() const {
  return desc().hasImplicitDefOfPhysReg(BFLAGS);
}

bool DecodedInst::accessesConfig() const {
  return (opcode() == MOVTS || opcode() == MOVFS) &&
         Inst.getOperand(opcode() == MOVFS).getImm() == SR_CONFIG;
}

static bool hasTarget(const DecodedInst &I) {
  return I.opcode() == B || I.opcode() == Bcc || I.opcode() == BL;
}

std::optional<uint32_t> DecodedInst::getTarget() const {
  if (!hasTarget(*this) || Unlinked)
    return std::nullopt;
  return Address + Inst.getOperand(0).getImm();
}

/// What a relocation refers to, by a label if it names only a section.
static std::pair<StringRef, int64_t> resolve(const Relocation &R) {
  if (R.Target->Type == ELF::STT_SECTION && R.Target->Home && R.Addend >= 0)
    if (const Symbol *Label = R.Target->Home->findLabel(R.Addend))
      return {Label->Name, R.Addend - Label->Address};
  return {R.Target->Name.empty() ? "*ABS*" : R.Target->Name, R.Addend};
}

static std::string describePlace(StringRef Name, int64_t Offset) {
  if (Offset == 0)
    return Name.str();
  return (Name + (Offset < 0 ? "-0x" : "+0x") +
          utohexstr(std::abs(Offset), /*LowerCase=*/true))
      .str();
}

std::string DecodedInst::describeTarget(const Image &File) const {
  if (Unlinked)
    return std::apply(describePlace, resolve(*Unlinked));
  std::optional<uint32_t> Target = getTarget();
  if (!Target)
    return "";
  const Section *Sec = File.IsExecutable ? File.findSectionAt(*Target) : Home;
  if (!Sec || *Target > Sec->end())
    return "";
  if (const Symbol *Label = Sec->findLabel(*Target))
    return describePlace(Label->Name, *Target - Label->Address);
  return describePlace(Sec->Name, *Target - Sec->Address);
}

std::optional<Access> eze::image::getAccess(const DecodedInst &I) {
  const MCInstrDesc &Desc = I.desc();
  if (!I.IsValid || Desc.mayLoad() == Desc.mayStore())
    return std::nullopt;
  unsigned Last = I.Inst.getNumOperands() - 1;
  bool IsPostModify = Last == 3;
  MCOperand Offset = I.Inst.getOperand(Last);
  if (Offset.isImm() && Offset.getImm() == NegativeZero)
    Offset.setImm(0);
  // Bits 6:5 give the size, and bit 20 the sign of an index register.
  return Access{I.Inst.getOperand(Desc.mayStore() && IsPostModify).getReg(),
                I.Inst.getOperand(Last - 1).getReg(),
                Offset,
                1U << (I.Bytes[0] >> 5 & 3),
                Desc.mayStore(),
                IsPostModify,
                Offset.isReg() && I.size() == 4 && (I.Bytes[2] & 0x10)};
}

unsigned eze::image::getNumber(MCRegister Reg) {
  return getCodec().MC.Registers->getEncodingValue(Reg);
}

DecodedInst eze::image::decode(ArrayRef<uint8_t> Bytes, uint32_t Address) {
  DecodedInst I;
  uint64_t Size = 1;
  I.IsValid = Address % 2 == 0 && getCodec().Disassembler->getInstruction(
                                      I.Inst, Size, Bytes, Address, nulls()) !=
                                      MCDisassembler::Fail;
  if (I.IsValid)
    I.Inst.setOpcode(getWideOpcode(I.opcode()));
  else
    I.Inst = MCInst();
  I.Address = Address;
  I.Bytes = Bytes.take_front(Size);
  return I;
}

DecodedInst eze::image::decode(const Section &Sec, uint32_t Address,
                               uint32_t Limit) {
  DecodedInst I =
      decode(Sec.Bytes.slice(Address - Sec.Address, Limit - Address), Address);
  I.Home = &Sec;
  I.Unlinked = Sec.findRelocation(Address);
  return I;
}

std::vector<DecodedInst> eze::image::decodeRange(const Section &Sec,
                                                 uint32_t Begin, uint32_t End) {
  std::vector<DecodedInst> Code;
  for (uint32_t At = Begin; At < End; At = Code.back().end())
    Code.push_back(decode(Sec, At, End));
  return Code;
}

DecodedInst eze::image::followRelays(DecodedInst I) {
  // The limit ends a chain that loops.
  constexpr unsigned MaxRelays = 16;
  for (unsigned Count = 0; Count != MaxRelays; ++Count) {
    std::optional<uint32_t> Target = I.getTarget();
    if (!Target || !I.Home->contains(*Target))
      break;
    const Symbol *Label = I.Home->findLabel(*Target);
    DecodedInst Next = decode(*I.Home, *Target, I.Home->end());
    if ((Label && Label->Address == *Target) ||
        (Next.opcode() != B && Next.opcode() != RTS))
      break;
    I = Next;
  }
  return I;
}

static const MCExpr *createOperand(const Relocation &R, MCContext &Ctx) {
  auto [Name, Offset] = resolve(R);
  const MCExpr *Expr =
      MCSymbolRefExpr::create(Ctx.getOrCreateSymbol(Name), Ctx);
  if (Offset != 0)
    Expr =
        MCBinaryExpr::createAdd(Expr, MCConstantExpr::create(Offset, Ctx), Ctx);
  switch (R.Type) {
  case R_EPIPHANY_LOW:
    return MCSpecifierExpr::create(Expr, S_Low, Ctx);
  case R_EPIPHANY_HIGH:
    return MCSpecifierExpr::create(Expr, S_High, Ctx);
  case R_EPIPHANY_IMM8:
    return MCSpecifierExpr::create(Expr, S_Tiny, Ctx);
  default:
    return Expr;
  }
}

static std::string formatData(ArrayRef<uint8_t> Bytes) {
  std::string Text;
  raw_string_ostream OS(Text);
  OS << ".byte\t";
  interleave(Bytes, OS, [&](uint8_t Byte) { OS << format_hex(Byte, 4); }, ",");
  return Text;
}

std::string eze::image::format(const DecodedInst &I, const Image &File,
                               TargetStyle Style) {
  if (!I.IsValid)
    return formatData(I.Bytes);

  Codec &C = getCodec();
  MCInst Inst = I.Inst;
  std::optional<ImmediateOperand> Imm = getImmediateOperand(I.opcode());
  bool IsSymbolic = I.Unlinked && Imm && Imm->Kind != F_Special8;
  if (IsSymbolic)
    Inst.getOperand(Imm->Index) =
        MCOperand::createExpr(createOperand(*I.Unlinked, C.MC.Context));
  // A branch that the linker fills in is wide without being told to be.
  int Twin = lookUpNarrowTwin(I.opcode());
  if (Twin >= 0 && (I.size() == 2 || (IsSymbolic && hasTarget(I))))
    Inst.setOpcode(Twin);

  std::string Text;
  raw_string_ostream OS(Text);
  C.Printer.setPrintBranchImmAsAddress(Style == TargetStyle::Address);
  C.Printer.printInst(&Inst, I.Address, "", *C.MC.Subtarget, OS);
  if (Style == TargetStyle::Address && !I.Unlinked)
    if (std::string Place = I.describeTarget(File); !Place.empty())
      OS << " <" << Place << '>';
  return StringRef(Text).ltrim().str();
}
