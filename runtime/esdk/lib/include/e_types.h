/* e-lib: basic types. */

#ifndef E_TYPES_H
#define E_TYPES_H

#include <eze/esdk-types.h>
#include <stdbool.h>

#endif
