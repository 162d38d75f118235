/* e-lib: this core's special registers. */

#ifndef E_REGS_H
#define E_REGS_H

#include <eze/esdk-registers.h>

#ifdef __cplusplus
extern "C" {
#endif

unsigned e_reg_read(e_core_reg_id_t reg);
void e_reg_write(e_core_reg_id_t reg, unsigned value);

#ifdef __cplusplus
}
#endif

#endif
