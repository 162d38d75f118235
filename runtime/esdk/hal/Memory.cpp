//===- Memory.cpp - e-hal: reading and writing ----------------------------===//

#include "Session.h"

using namespace eze;
using namespace eze::hal;
using namespace eze::sim;
using host::Platform;

namespace {
struct Range {
  uint32_t Address;
  size_t Size;
};
} // namespace

/// An off_t of 32 bits turns the upper half of the address space negative.
static uint64_t unsignedOf(off_t Offset) {
  return std::make_unsigned_t<off_t>(Offset);
}

static uint32_t checkInDram(uint64_t Offset, uint64_t Size) {
  if (Offset > DramSize || Size > DramSize - Offset)
    throw Error(format("%llu bytes at offset 0x%llx are not within the DRAM",
                       static_cast<unsigned long long>(Size),
                       static_cast<unsigned long long>(Offset)));
  return Offset;
}

// As in the eSDK, a region does not bound the accesses made through it.
static Range locate(const void *Place, unsigned Row, unsigned Col, off_t Offset,
                    size_t Size) {
  auto Type = Place ? *static_cast<const e_objtype_t *>(Place) : E_NULL;
  if (Type == E_EXT_MEM || Type == E_SHARED_MEM) {
    uint32_t Base = static_cast<const e_mem_t *>(Place)->ephy_base;
    return {DramBase + checkInDram(Base - DramBase + int64_t(Offset), Size),
            Size};
  }
  if (Type != E_EPI_GROUP)
    throw Error("neither an open group nor an allocated region");
  CoreId Id =
      regionOf(static_cast<const e_epiphany_t *>(Place), Row, Col).at(0);
  if (unsignedOf(Offset) >= reg::End)
    throw Error(format("0x%llx is not an address within a core",
                       static_cast<unsigned long long>(unsignedOf(Offset))));
  if (unsignedOf(Offset) < ChipLocalMemory)
    return {globalAddress(Id, Offset), Size};
  if (Size < sizeof(uint32_t))
    throw Error("a register needs 4 bytes");
  return {globalAddress(Id, Offset), sizeof(uint32_t)};
}

ssize_t e_read(void *place, unsigned row, unsigned col, off_t from, void *data,
               size_t size) {
  ssize_t Count = E_ERR;
  withChip(__func__, [&](Platform &Chip) {
    Range From = locate(place, row, col, from, size);
    Chip.device().read(From.Address, data, From.Size);
    Count = From.Size;
  });
  return Count;
}

ssize_t e_write(void *place, unsigned row, unsigned col, off_t to,
                const void *data, size_t size) {
  ssize_t Count = E_ERR;
  withChip(__func__, [&](Platform &Chip) {
    Range To = locate(place, row, col, to, size);
    Chip.device().write(To.Address, data, To.Size);
    Count = To.Size;
  });
  return Count;
}

int ee_read_reg(e_epiphany_t *group, unsigned row, unsigned col, off_t reg) {
  int Value = E_ERR;
  e_read(group, row, col, reg | E_CORE_SP_REG_BASE, &Value, sizeof(Value));
  return Value;
}

ssize_t ee_write_reg(e_epiphany_t *group, unsigned row, unsigned col, off_t reg,
                     int value) {
  return e_write(group, row, col, reg | E_CORE_SP_REG_BASE, &value,
                 sizeof(value));
}

void hal::describeDram(Platform &Chip, e_mem_t *Region, e_objtype_t Type,
                       uint32_t Offset, size_t Size) {
  off_t Address = DramBase + Offset;
  void *Base = Chip.dram() + Offset;
  copyUpTo(offsetof(e_mem_t, memfd), *Region,
           {Type, Address, Address, 0, Size, Address, Size, Base, Base, -1,
            nullptr});
}

int e_alloc(e_mem_t *region, off_t offset, size_t size) {
  return withChip(__func__, [&](Platform &Chip) {
    describeDram(Chip, region, E_EXT_MEM, checkInDram(unsignedOf(offset), size),
                 size);
  });
}

// The whole DRAM stays mapped until e_finalize.
int e_free(e_mem_t *region) { return region ? E_OK : E_ERR; }
