//===- EpiphanyAsmBackend.cpp - Fixups, relaxation and padding ------------===//
//
// A 16-bit branch or access whose operand is an expression is provisional:
// layout widens it if the value does not fit or is left to the linker.
//
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/EpiphanyFields.h"
#include "MCTargetDesc/EpiphanyMCTargetDesc.h"
#include "MCTargetDesc/EpiphanyNarrowing.h"
#include "llvm/MC/MCAsmBackend.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCObjectWriter.h"
#include "llvm/MC/MCValue.h"

using namespace llvm;
using namespace llvm::Epiphany;

namespace {
class EpiphanyAsmBackend : public MCAsmBackend {
public:
  EpiphanyAsmBackend() : MCAsmBackend(endianness::little) {}

  std::unique_ptr<MCObjectTargetWriter>
  createObjectTargetWriter() const override {
    return createEpiphanyELFObjectWriter();
  }

  MCFixupKindInfo getFixupKindInfo(MCFixupKind Kind) const override {
    if (Kind < FirstTargetFixupKind)
      return MCAsmBackend::getFixupKindInfo(Kind);
    return {"fixup_epiphany", 0, uint8_t(8 * getFieldBytes(Field(Kind))), 0};
  }

  bool mayNeedRelaxation(unsigned Opcode, ArrayRef<MCOperand> Operands,
                         const MCSubtargetInfo &) const override {
    std::optional<ImmediateOperand> Imm = getImmediateOperand(Opcode);
    if (!Imm || (Imm->Kind != F_Branch8 && Imm->Kind != F_Disp3))
      return false;
    const MCOperand &Op = Operands[Imm->Index];
    return Op.isExpr() && getSpecifier(Op) != S_Short;
  }

  bool fixupNeedsRelaxationAdvanced(const MCFragment &, const MCFixup &Fixup,
                                    const MCValue &, uint64_t Value,
                                    bool IsResolved) const override {
    return !IsResolved || !fitsField(Field(Fixup.getKind()), int64_t(Value));
  }

  void relaxInstruction(MCInst &Inst, const MCSubtargetInfo &) const override {
    Inst.setOpcode(getWideOpcode(Inst.getOpcode()));
  }

  void applyFixup(const MCFragment &F, const MCFixup &Fixup,
                  const MCValue &Target, uint8_t *Data, uint64_t Value,
                  bool IsResolved) override;

  bool writeNopData(raw_ostream &OS, uint64_t Count,
                    const MCSubtargetInfo *) const override;
};
} // namespace

void EpiphanyAsmBackend::applyFixup(const MCFragment &F, const MCFixup &Fixup,
                                    const MCValue &Target, uint8_t *Data,
                                    uint64_t Value, bool IsResolved) {
  maybeAddReloc(F, Fixup, Target, Value, IsResolved);
  if (!IsResolved)
    return;

  auto Signed = int64_t(Value);
  unsigned Bits = getFixupKindInfo(Fixup.getKind()).TargetSize;
  if (Fixup.getKind() >= FirstTargetFixupKind) {
    auto Kind = Field(Fixup.getKind());
    if (!fitsField(Kind, Signed))
      getContext().reportError(Fixup.getLoc(), describeMisfit(Kind, Signed));
    Value = placeField(Kind, Signed);
  } else if (Bits != 0 && !isIntN(Bits, Signed) && !isUIntN(Bits, Value)) {
    getContext().reportError(Fixup.getLoc(), "value " + Twine(Signed) +
                                                 " does not fit in " +
                                                 Twine(Bits) + " bits");
  }
  for (unsigned I = 0; I != Bits / 8; ++I)
    Data[I] |= uint8_t(Value >> (8 * I));
}

// Zeros would be `beq .`, which hangs code that runs through the padding.
bool EpiphanyAsmBackend::writeNopData(raw_ostream &OS, uint64_t Count,
                                      const MCSubtargetInfo *) const {
  OS.write_zeros(Count % 2);
  for (uint64_t I = 0; I != Count / 2; ++I)
    OS << "\xA2\x01";
  return true;
}

MCAsmBackend *llvm::createEpiphanyAsmBackend() {
  return new EpiphanyAsmBackend;
}
