/* The heap's functions beyond the standard ones. */

#ifndef _INCLUDE_MALLOC_H_
#define _INCLUDE_MALLOC_H_

#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

void *memalign(size_t __alignment, size_t __size);
size_t malloc_usable_size(void *__data);

#ifdef __cplusplus
}
#endif

#endif
