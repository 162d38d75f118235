eze_sysroot_headers(include)
eze_sysroot_headers(../shared)

eze_sysroot_library(e-lib PREFIX e_ FLAGS -fcall-barriers -ffunction-sections SOURCES
  barrier.c config.S coreid.c ctimers.c dma.c dma-copy.c dma-sizes.c ic.c mem.c
  mutex.c regs.c shm.c trace.c)
