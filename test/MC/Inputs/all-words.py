"""Prints every 16-bit word, then a seeded sample of the 32-bit ones, as assembly."""

import random

WIDE_OPCODES = (0x8, 0x9, 0xB, 0xC, 0xD, 0xF)
# The register fields and bits 19:16; the others are 0 in most formats.
USUAL_BITS = 0xFF8FFFFF

for word in range(1 << 16):
    # float, fix and fabs ignore their m field, which comes back as 0.
    ignores_m = word & 0xF == 0x7 and word & 0x70 >= 0x50
    if word & 0xF not in WIDE_OPCODES and not (ignores_m and word & 0x380):
        print(f".hword {word}")

generator = random.Random(1)
for _ in range(50_000):
    word = generator.getrandbits(32) & generator.choice((USUAL_BITS, ~0))
    word = word & ~0xF | generator.choice(WIDE_OPCODES)
    if word & 0xF000F == 0x7000F and word & 0x70 >= 0x50:
        word &= ~0x03800380
    print(f".word {word}")
