// e-lib: special registers. The two that govern the next instruction are not
// left to the mesh.

#include <e_regs.h>
#include <eze/registers.h>

unsigned e_reg_read(e_core_reg_id_t reg) {
  if (reg == E_REG_CONFIG)
    return EZ_MOVFS(config);
  if (reg == E_REG_STATUS)
    return EZ_MOVFS(status);
  return ez_reg_read((ez_reg)reg);
}

void e_reg_write(e_core_reg_id_t reg, unsigned value) {
  if (reg == E_REG_CONFIG)
    EZ_MOVTS(config, value);
  else if (reg == E_REG_STATUS)
    EZ_MOVTS(status, value);
  else
    ez_reg_write((ez_reg)reg, value);
}
