//===- EpiphanyDisassembler.cpp - Bytes as instructions -------------------===//

#include "EpiphanyInterface.h"
#include "MCTargetDesc/EpiphanyFields.h"
#include "MCTargetDesc/EpiphanyMCTargetDesc.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDecoder.h"
#include "llvm/MC/MCDecoderOps.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace llvm::MCD;

#define DEBUG_TYPE "epiphany-disassembler"

using DecodeStatus = MCDisassembler::DecodeStatus;

static DecodeStatus addRegister(MCInst &Inst, MCRegister Reg) {
  Inst.addOperand(MCOperand::createReg(Reg));
  return MCDisassembler::Success;
}

static DecodeStatus addImmediate(MCInst &Inst, int64_t Value) {
  Inst.addOperand(MCOperand::createImm(Value));
  return MCDisassembler::Success;
}

// NOLINTBEGIN(readability-identifier-naming): TableGen chooses these names.
static DecodeStatus DecodeGPRRegisterClass(MCInst &Inst, uint32_t Bits,
                                           uint64_t, const MCDisassembler *) {
  return addRegister(Inst, Epiphany::R0 + Bits);
}

static DecodeStatus DecodePairRegisterClass(MCInst &Inst, uint32_t Bits,
                                            uint64_t, const MCDisassembler *) {
  if (Bits % 2 != 0)
    return MCDisassembler::Fail;
  return addRegister(Inst, Epiphany::D0 + Bits / 2);
}
// NOLINTEND(readability-identifier-naming)

template <unsigned Width>
static DecodeStatus decodeSigned(MCInst &Inst, uint32_t Bits, uint64_t,
                                 const MCDisassembler *) {
  return addImmediate(Inst, SignExtend64<Width>(Bits));
}

template <unsigned Width>
static DecodeStatus decodeTarget(MCInst &Inst, uint32_t Bits, uint64_t,
                                 const MCDisassembler *) {
  return addImmediate(Inst, 2 * SignExtend64<Width>(Bits));
}

template <unsigned Log2Size>
static DecodeStatus decodeDisplacement(MCInst &Inst, uint32_t Bits, uint64_t,
                                       const MCDisassembler *) {
  int64_t Bytes = int64_t(Bits & 0x7FF) << Log2Size;
  if (Bits & 0x800)
    Bytes = Bytes == 0 ? Epiphany::NegativeZero : -Bytes;
  return addImmediate(Inst, Bytes);
}

static DecodeStatus decodeCondCode(MCInst &Inst, uint32_t Bits, uint64_t,
                                   const MCDisassembler *) {
  if (Bits > Epiphany::CC_BLTE)
    return MCDisassembler::Fail;
  return addImmediate(Inst, Bits);
}

#include "EpiphanyGenDisassemblerTables.inc"

namespace {
class EpiphanyDisassembler : public MCDisassembler {
public:
  using MCDisassembler::MCDisassembler;

  DecodeStatus getInstruction(MCInst &Inst, uint64_t &Size,
                              ArrayRef<uint8_t> Bytes, uint64_t Address,
                              raw_ostream &) const override {
    // Bits 3:0 give the length: 8, 9, B, C, D and F mean four bytes.
    constexpr unsigned WideOpcodes = 0xBB00;
    Size = !Bytes.empty() && (WideOpcodes >> (Bytes[0] & 0xF) & 1) ? 4 : 2;
    if (Bytes.size() < Size) {
      Size = Bytes.size();
      return Fail;
    }
    uint32_t Word = Size == 4 ? support::endian::read32le(Bytes.data())
                              : support::endian::read16le(Bytes.data());
    DecodeStatus Status =
        decodeInstruction(Size == 4 ? DecoderTable32 : DecoderTable16, Inst,
                          Word, Address, this, STI);
    if (Status != Fail &&
        Epiphany::loadsOwnBase(Inst, *getContext().getRegisterInfo()))
      return Fail;
    return Status;
  }
};
} // namespace

static MCDisassembler *
createDisassembler(const Target &, const MCSubtargetInfo &STI, MCContext &Ctx) {
  return new EpiphanyDisassembler(STI, Ctx);
}

[[maybe_unused]] static const bool Registered = [] {
  TargetRegistry::RegisterMCDisassembler(getTheEpiphanyTarget(),
                                         createDisassembler);
  return true;
}();
