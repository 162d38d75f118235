//===- Decoder.h - Decoded instructions -------------------------*- C++ -*-===//

#ifndef EZE_IMAGE_DECODER_H
#define EZE_IMAGE_DECODER_H

#include "Image/Image.h"
#include "llvm/MC/MCInst.h"
#include <optional>

namespace llvm {
class MCInstrDesc;
} // namespace llvm

namespace eze::image {

struct DecodedInst {
  const Section *Home = nullptr;
  uint32_t Address = 0;
  llvm::ArrayRef<uint8_t> Bytes;
  /// False for bytes that are no instruction; Inst is then empty.
  bool IsValid = false;
  /// Always has the 32-bit opcode, where there are two.
  llvm::MCInst Inst;
  /// What the linker has yet to fill in.
  const Relocation *Unlinked = nullptr;

  unsigned size() const { return Bytes.size(); }
  uint32_t end() const { return Address + size(); }
  unsigned opcode() const { return Inst.getOpcode(); }
  const llvm::MCInstrDesc &desc() const;

  bool usesFpu() const;
  bool accessesConfig() const;

  /// Where b, b<cc> or bl goes, unless the linker decides that.
  std::optional<uint32_t> getTarget() const;
  /// The name of the place that b, b<cc> or bl goes to, such as main+0x4.
  std::string describeTarget(const Image &File) const;
};

/// The parts of a load or store, other than testset.
struct Access {
  llvm::MCRegister Data;
  llvm::MCRegister Base;
  /// A register, or a displacement in bytes.
  llvm::MCOperand Offset;
  unsigned Size;
  bool IsStore;
  bool IsPostModify;
  /// The offset is a register that is subtracted.
  bool Subtracts;
};

std::optional<Access> getAccess(const DecodedInst &I);

/// The number of a general register, or of the first of a pair.
unsigned getNumber(llvm::MCRegister Reg);

/// The instruction that Bytes start with, which belongs to no section.
DecodedInst decode(llvm::ArrayRef<uint8_t> Bytes, uint32_t Address);
/// The instruction at Address, which must lie in Sec. It ends by Limit.
DecodedInst decode(const Section &Sec, uint32_t Address, uint32_t Limit);
std::vector<DecodedInst> decodeRange(const Section &Sec, uint32_t Begin,
                                     uint32_t End);

/// Code for size reaches a far target through a nearer `b` to it, and returns
/// by branching to an `rts`. This gives the last instruction of such a chain,
/// or I.
DecodedInst followRelays(DecodedInst I);

enum class TargetStyle : uint8_t {
  /// `b 0x1c <main+0x4>`, as objdump has it.
  Address,
  /// `b 4`, the number of bytes that the assembler would take.
  Offset,
};

/// Assembly text, with a tab after the mnemonic.
std::string format(const DecodedInst &I, const Image &File,
                   TargetStyle Style = TargetStyle::Address);

} // namespace eze::image

#endif
