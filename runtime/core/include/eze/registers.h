/* The core's special registers. */

#ifndef EZE_REGISTERS_H
#define EZE_REGISTERS_H

#include <eze/common.h>

EZ_BEGIN_C

/* A core's absolute position: its row times 64, plus its column. */
typedef unsigned ez_core;

/* Offsets within a core's megabyte of the address space. */
typedef enum {
  EZ_REG_CONFIG = 0xF0400,
  EZ_REG_STATUS = 0xF0404,
  EZ_REG_PC = 0xF0408,
  EZ_REG_DEBUGSTATUS = 0xF040C,
  EZ_REG_LC = 0xF0414,
  EZ_REG_LS = 0xF0418,
  EZ_REG_LE = 0xF041C,
  EZ_REG_IRET = 0xF0420,
  EZ_REG_IMASK = 0xF0424,
  EZ_REG_ILAT = 0xF0428,
  EZ_REG_ILATST = 0xF042C,
  EZ_REG_ILATCL = 0xF0430,
  EZ_REG_IPEND = 0xF0434,
  EZ_REG_CTIMER0 = 0xF0438,
  EZ_REG_CTIMER1 = 0xF043C,
  EZ_REG_FSTATUS = 0xF0440,
  EZ_REG_DEBUGCMD = 0xF0448,
  EZ_REG_DMA0CONFIG = 0xF0500,
  EZ_REG_DMA0STRIDE = 0xF0504,
  EZ_REG_DMA0COUNT = 0xF0508,
  EZ_REG_DMA0SRCADDR = 0xF050C,
  EZ_REG_DMA0DSTADDR = 0xF0510,
  EZ_REG_DMA0AUTO0 = 0xF0514,
  EZ_REG_DMA0AUTO1 = 0xF0518,
  EZ_REG_DMA0STATUS = 0xF051C,
  EZ_REG_DMA1CONFIG = 0xF0520,
  EZ_REG_DMA1STRIDE = 0xF0524,
  EZ_REG_DMA1COUNT = 0xF0528,
  EZ_REG_DMA1SRCADDR = 0xF052C,
  EZ_REG_DMA1DSTADDR = 0xF0530,
  EZ_REG_DMA1AUTO0 = 0xF0534,
  EZ_REG_DMA1AUTO1 = 0xF0538,
  EZ_REG_DMA1STATUS = 0xF053C,
  EZ_REG_MEMSTATUS = 0xF0604,
  EZ_REG_MEMPROTECT = 0xF0608,
  EZ_REG_MESHCONFIG = 0xF0700,
  EZ_REG_COREID = 0xF0704,
  EZ_REG_MULTICAST = 0xF0708,
  EZ_REG_RESETCORE = 0xF070C
} ez_reg;

/* One instruction each, for a register named as in assembly: EZ_MOVFS(ilat). */
#define EZ_MOVFS(name)                                                         \
  __extension__({                                                              \
    unsigned ez_value_;                                                        \
    __asm__ volatile("movfs %0, " #name : "=r"(ez_value_));                    \
    ez_value_;                                                                 \
  })
/* clang-format off */
#define EZ_MOVTS(name, value)                                                  \
  __asm__ volatile("movts " #name ", %0" : : "r"((unsigned)(value)) : "memory")
/* clang-format on */

EZ_ROUTINE ez_core ez_core_id(void) {
  ez_core id;
  __asm__("movfs %0, coreid" : "=r"(id));
  return id;
}

/* The register of any core, as a word of memory. */
EZ_INLINE volatile unsigned *ez_reg_address(ez_core core, ez_reg reg) {
  return (volatile unsigned *)((volatile char *)(core << 20) + reg);
}

/* The compiler switches the FPU's mode in CONFIG, so it must know of any access
   that may be to that register. */
#if defined __epiphany__ && !defined __hexagon__
#define EZ_MAY_BE_CONFIG "config", "memory"
#else /* An editor's Clang, which lacks the register. */
#define EZ_MAY_BE_CONFIG "memory"
#endif

/* This core's register, chosen at run time. The access goes through the mesh,
   so a write may take effect after the next instruction has run. */
EZ_ROUTINE unsigned ez_reg_read(ez_reg reg) {
  unsigned value;
  if (__builtin_constant_p(reg))
    return reg == EZ_REG_CONFIG ? EZ_MOVFS(config)
                                : *ez_reg_address(ez_core_id(), reg);
  __asm__ volatile("ldr %0, [%1, %2]"
                   : "=r"(value)
                   : "r"(ez_core_id() << 20), "r"(reg)
                   : EZ_MAY_BE_CONFIG);
  return value;
}
EZ_ROUTINE void ez_reg_write(ez_reg reg, unsigned value) {
  if (!__builtin_constant_p(reg))
    __asm__ volatile("str %0, [%1, %2]"
                     :
                     : "r"(value), "r"(ez_core_id() << 20), "r"(reg)
                     : EZ_MAY_BE_CONFIG);
  else if (reg == EZ_REG_CONFIG)
    EZ_MOVTS(config, value);
  else
    *ez_reg_address(ez_core_id(), reg) = value;
}

EZ_END_C

#endif
