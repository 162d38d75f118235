//===- Descriptor.h - DMA for tests -----------------------------*- C++ -*-===//

#ifndef EZE_TEST_SIM_UNIT_DESCRIPTOR_H
#define EZE_TEST_SIM_UNIT_DESCRIPTOR_H

#include "TestChip.h"

namespace eze::sim::test {

inline constexpr uint32_t Descriptors = 0x2000;
inline constexpr uint32_t DmaEnable = 1, DmaMaster = 3, DmaChain = 4,
                          DmaInterrupt = 16, DmaMessage = 1 << 10;

constexpr uint32_t halves(int Low, int High) {
  return (Low & 0xFFFF) | uint32_t(High) << 16;
}

/// Copies \p Count words in a row.
inline Code copyWords(uint32_t From, uint32_t To, int Count,
                      uint32_t Config = DmaMaster) {
  return {Config | Word, halves(4, 4), halves(Count, 1), 0, From, To};
}

inline Code startDma(uint32_t Channel = reg::Dma0,
                     uint32_t Descriptor = Descriptors) {
  return setSpecial(Channel, Descriptor << 16 | 8);
}

inline Code awaitDma(uint32_t Channel = reg::Dma0) {
  return {mov(62, 15), movfs(63, Channel + 28), alu(Opcode::And, 63, 63, 62),
          branch(-2, Ne)};
}

} // namespace eze::sim::test

#endif
