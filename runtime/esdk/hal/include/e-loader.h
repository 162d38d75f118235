/* e-loader: puts an ELF or S-record executable on cores that e-hal has opened.
 */

#ifndef E_LOADER_H
#define E_LOADER_H

#include <e-hal.h>

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

typedef enum { L_D0, L_D1, L_D2, L_D3, L_D4 = 40 } e_loader_diag_t;

int e_load(const char *path, e_epiphany_t *group, unsigned row, unsigned col,
           e_bool_t start);
int e_load_group(const char *path, e_epiphany_t *group, unsigned row,
                 unsigned col, unsigned rows, unsigned cols, e_bool_t start);
e_loader_diag_t e_set_loader_verbosity(e_loader_diag_t level);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
