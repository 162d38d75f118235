/* The eSDK's regions of DRAM, and its table of the named ones. The table is
   laid out alike for the cores and for a host of either pointer size. */

#ifndef ESDK_MEMORY_H
#define ESDK_MEMORY_H

#include <eze/esdk-types.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct {
  e_objtype_t objtype;
  off_t phy_base;  /* where the host's bus has it */
  off_t ephy_base; /* where the cores have it */
  size_t size;
  e_memtype_t type;
} e_memseg_t;

#define MAX_SHM_REGIONS 64

#define EZ_SHM_TABLE_ADDRESS 0x8F000000U
#define EZ_SHM_SIZE 0x400000U
#define EZ_SHM_MAGIC 0xABCDEF00U

/* A pointer, padded to 64 bits. */
#define EZ_SHM_POINTER(declaration, bits)                                      \
  __extension__ union {                                                        \
    declaration;                                                               \
    uint64_t bits;                                                             \
  }

typedef struct e_shmseg {
  EZ_SHM_POINTER(void *addr, addr_bits); /* in the host's process */
  char name[256];
  uint64_t size;
  EZ_SHM_POINTER(void *paddr, paddr_bits); /* for the cores */
  uint64_t offset;                         /* from the table */
} e_shmseg_t;

typedef struct e_shmseg_pvt {
  e_shmseg_t shm_seg;
  uint32_t refcnt;
  uint32_t valid;
} e_shmseg_pvt_t;

typedef struct e_shmtable {
  uint32_t magic;
  uint32_t initialized;
  e_shmseg_pvt_t regions[MAX_SHM_REGIONS];
  uint64_t free_space;
  uint64_t next_free_offset;
  uint64_t paddr_epi;
  uint64_t paddr_cpu;
  EZ_SHM_POINTER(uint8_t *heap, heap_bits);
  EZ_SHM_POINTER(void *lock, lock_bits);
} e_shmtable_t;

#endif
