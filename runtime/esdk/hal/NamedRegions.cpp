//===- NamedRegions.cpp - e-hal: named regions of the DRAM ----------------===//
//
// Their table lies in the DRAM, where the cores look names up. It is made on
// first use, since programs that name no region keep their own data there.
//
//===----------------------------------------------------------------------===//

#include "Session.h"
#include <algorithm>
#include <cerrno>
#include <cstring>

using namespace eze;
using namespace eze::hal;
using host::Platform;

static constexpr uint32_t TableOffset = EZ_SHM_TABLE_ADDRESS - DramBase;
static constexpr uint64_t HeapStart = sizeof(e_shmtable_t);
static_assert(HeapStart == 19000, "the cores read the same table");

static e_shmtable_t &tableOf(Platform &Chip) {
  auto &Table = *reinterpret_cast<e_shmtable_t *>(Chip.dram() + TableOffset);
  if (Table.magic != EZ_SHM_MAGIC) {
    Table = {};
    Table.magic = EZ_SHM_MAGIC;
    Table.initialized = 1;
    Table.free_space = EZ_SHM_SIZE - HeapStart;
    Table.paddr_epi = Table.paddr_cpu = EZ_SHM_TABLE_ADDRESS;
  }
  return Table;
}

static e_shmseg_pvt_t *find(e_shmtable_t &Table, const char *Name) {
  for (e_shmseg_pvt_t &Entry : Table.regions)
    if (Entry.valid &&
        !strncmp(Entry.shm_seg.name, Name, sizeof(Entry.shm_seg.name)))
      return &Entry;
  return nullptr;
}

/// The first offset at which \p Size bytes overlap no region.
static uint64_t findGap(const e_shmtable_t &Table, uint64_t Size) {
  uint64_t Start = HeapStart;
  for (bool Moved = true; Moved && Start < EZ_SHM_SIZE;) {
    Moved = false;
    for (const e_shmseg_pvt_t &Entry : Table.regions) {
      uint64_t End = Entry.shm_seg.offset + Entry.shm_seg.size;
      if (Entry.valid && Entry.shm_seg.offset < Start + Size && Start < End &&
          End <= EZ_SHM_SIZE) {
        Start = (End + 7) / 8 * 8;
        Moved = true;
      }
    }
  }
  return Start;
}

static void describe(Platform &Chip, e_mem_t *Region, e_shmseg_t &Segment) {
  describeDram(Chip, Region, E_SHARED_MEM, TableOffset + Segment.offset,
               Segment.size);
  Segment.addr = Region->base;
}

/// Runs \p Action, which returns 0 or a value for errno.
static int withTable(const char *Function, const char *Name,
                     const std::function<int(Platform &)> &Action) {
  int Cause = EINVAL;
  if (Name && strlen(Name) < sizeof(e_shmseg_t::name))
    withChip(Function, [&](Platform &Chip) { Cause = Action(Chip); });
  if (!Cause)
    return E_OK;
  errno = Cause;
  return E_ERR;
}

int e_shm_alloc(e_mem_t *region, const char *name, size_t size) {
  return withTable(__func__, name, [&](Platform &Chip) {
    e_shmtable_t &Table = tableOf(Chip);
    if (!region || !size)
      return EINVAL;
    if (find(Table, name))
      return EEXIST;
    auto *Entry =
        std::find_if(std::begin(Table.regions), std::end(Table.regions),
                     [](const e_shmseg_pvt_t &Slot) { return !Slot.valid; });
    if (Entry == std::end(Table.regions) || size > EZ_SHM_SIZE)
      return ENOMEM;
    uint64_t Offset = findGap(Table, size);
    if (Offset + size > EZ_SHM_SIZE)
      return ENOMEM;

    *Entry = {};
    memcpy(Entry->shm_seg.name, name, strlen(name) + 1);
    Entry->shm_seg.size = size;
    Entry->shm_seg.offset = Offset;
    Entry->shm_seg.paddr_bits = EZ_SHM_TABLE_ADDRESS + Offset;
    describe(Chip, region, Entry->shm_seg);
    Entry->refcnt = Entry->valid = 1;
    Table.free_space -= size;
    return 0;
  });
}

int e_shm_attach(e_mem_t *region, const char *name) {
  return withTable(__func__, name, [&](Platform &Chip) {
    e_shmseg_pvt_t *Entry = find(tableOf(Chip), name);
    if (!region || !Entry)
      return region ? ENOENT : EINVAL;
    ++Entry->refcnt;
    describe(Chip, region, Entry->shm_seg);
    return 0;
  });
}

int e_shm_release(const char *name) {
  return withTable(__func__, name, [&](Platform &Chip) {
    e_shmtable_t &Table = tableOf(Chip);
    e_shmseg_pvt_t *Entry = find(Table, name);
    if (!Entry)
      return ENOENT;
    if (--Entry->refcnt == 0) {
      Entry->valid = 0;
      Table.free_space += Entry->shm_seg.size;
    }
    return 0;
  });
}

e_shmtable_t *e_shm_get_shmtable() {
  e_shmtable_t *Table = nullptr;
  withChip(__func__, [&](Platform &Chip) { Table = &tableOf(Chip); });
  return Table;
}
