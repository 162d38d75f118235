//===- EpiphanyBoundedStreamer.h - A limit on padding -----------*- C++ -*-===//

#ifndef EZE_TARGET_EPIPHANY_ASMPARSER_EPIPHANYBOUNDEDSTREAMER_H
#define EZE_TARGET_EPIPHANY_ASMPARSER_EPIPHANYBOUNDEDSTREAMER_H

#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCELFStreamer.h"
#include "llvm/MC/MCExpr.h"

namespace llvm {

/// Refuses the directives that would fill gigabytes, which are always a slip,
/// such as an address given to .org.
class EpiphanyBoundedStreamer : public MCELFStreamer {
public:
  using MCELFStreamer::emitFill;
  using MCELFStreamer::MCELFStreamer;

  void emitFill(const MCExpr &Bytes, uint64_t Fill, SMLoc Loc) override {
    if (allows(Bytes, 1))
      MCELFStreamer::emitFill(Bytes, Fill, Loc);
  }

  void emitFill(const MCExpr &Count, int64_t Size, int64_t Fill,
                SMLoc Loc) override {
    if (allows(Count, Size))
      MCELFStreamer::emitFill(Count, Size, Fill, Loc);
  }

  void emitValueToOffset(const MCExpr *Offset, unsigned char Fill,
                         SMLoc Loc) override {
    if (allows(*Offset, 1))
      MCELFStreamer::emitValueToOffset(Offset, Fill, Loc);
  }

  void emitValueToAlignment(Align Alignment, int64_t Fill, uint8_t FillSize,
                            unsigned Limit) override {
    // Code alignment comes here too, and needs its fragment in any case.
    MCELFStreamer::emitValueToAlignment(allows(Alignment.value(), 1) ? Alignment
                                                                     : Align(),
                                        Fill, FillSize, Limit);
  }

private:
  /// Twice the shared DRAM.
  static constexpr int64_t MaxBytes = 64 << 20;

  bool allows(const MCExpr &Count, int64_t Size) {
    int64_t Known = 0;
    return !Count.evaluateAsAbsolute(Known, getAssemblerPtr()) ||
           allows(Known, Size);
  }

  bool allows(int64_t Count, int64_t Size) {
    if (Size <= 0 || Count <= MaxBytes / Size)
      return true;
    getContext().reportError(getStartTokLoc(),
                             "this would fill more than 64 MB");
    return false;
  }
};

} // namespace llvm

#endif
