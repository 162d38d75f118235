//===- EpiphanyELFObjectWriter.cpp - Relocations --------------------------===//

#include "EpiphanyInterface.h"
#include "MCTargetDesc/EpiphanyFields.h"
#include "MCTargetDesc/EpiphanyMCTargetDesc.h"
#include "llvm/ADT/Twine.h"
#include "llvm/MC/MCELFObjectWriter.h"
#include "llvm/MC/MCSectionELF.h"
#include "llvm/MC/MCSymbol.h"
#include "llvm/MC/MCValue.h"

using namespace llvm;
using namespace llvm::Epiphany;

namespace {
class EpiphanyELFObjectWriter : public MCELFObjectTargetWriter {
public:
  EpiphanyELFObjectWriter()
      : MCELFObjectTargetWriter(/*Is64Bit_=*/false, ELF::ELFOSABI_NONE,
                                ELFMachine, /*HasRelocationAddend_=*/true) {}

  unsigned getRelocType(const MCFixup &Fixup, const MCValue &,
                        bool IsPCRel) const override;
  bool needsRelocateWithSymbol(const MCValue &Value, unsigned) const override;
  void sortRelocs(std::vector<ELFRelocationEntry> &Relocations) override;
};
} // namespace

static std::optional<RelocationType> getAbsoluteType(MCFixupKind Kind) {
  switch (Kind) {
  case FK_Data_1:
    return R_EPIPHANY_8;
  case FK_Data_2:
    return R_EPIPHANY_16;
  case FK_Data_4:
    return R_EPIPHANY_32;
  case F_Mov:
  case F_Low:
    return R_EPIPHANY_LOW;
  case F_Movt:
  case F_High:
    return R_EPIPHANY_HIGH;
  case F_SImm11:
    return R_EPIPHANY_SIMM11;
  case F_Disp11:
    return R_EPIPHANY_IMM11;
  case F_UImm8:
    return R_EPIPHANY_IMM8;
  default:
    return std::nullopt;
  }
}

static std::optional<RelocationType> getRelativeType(MCFixupKind Kind) {
  switch (Kind) {
  case FK_Data_1:
    return R_EPIPHANY_8_PCREL;
  case FK_Data_2:
    return R_EPIPHANY_16_PCREL;
  case FK_Data_4:
    return R_EPIPHANY_32_PCREL;
  case F_Branch8:
    return R_EPIPHANY_SIMM8;
  case F_Branch24:
    return R_EPIPHANY_SIMM24;
  default:
    return std::nullopt;
  }
}

unsigned EpiphanyELFObjectWriter::getRelocType(const MCFixup &Fixup,
                                               const MCValue &,
                                               bool IsPCRel) const {
  std::optional<RelocationType> Type = IsPCRel
                                           ? getRelativeType(Fixup.getKind())
                                           : getAbsoluteType(Fixup.getKind());
  if (!Type)
    reportError(Fixup.getLoc(),
                "expected a constant: the linker cannot fill in this value");
  return Type.value_or(R_EPIPHANY_NONE);
}

// GNU ld mislinks a section symbol plus an addend once it merges the section.
bool EpiphanyELFObjectWriter::needsRelocateWithSymbol(const MCValue &Value,
                                                      unsigned) const {
  const MCSymbol *Symbol = Value.getAddSym();
  return Symbol && Symbol->isInSection() &&
         (static_cast<const MCSectionELF &>(Symbol->getSection()).getFlags() &
          ELF::SHF_MERGE);
}

// The relative data types count from the start of the section, not from the
// place. This is the only hook that sees the finished addends.
void EpiphanyELFObjectWriter::sortRelocs(
    std::vector<ELFRelocationEntry> &Relocations) {
  for (ELFRelocationEntry &Entry : Relocations)
    if (R_EPIPHANY_8_PCREL <= Entry.Type && Entry.Type <= R_EPIPHANY_32_PCREL)
      Entry.Addend -= Entry.Offset;
}

std::unique_ptr<MCObjectTargetWriter> llvm::createEpiphanyELFObjectWriter() {
  return std::make_unique<EpiphanyELFObjectWriter>();
}
