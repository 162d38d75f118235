/* Under -ffreestanding, Clang's own header would make the int_fast types
   narrower than the ABI has them, so libc's serves there too. */

#if !__STDC_HOSTED__ && __has_include("../include/stdint.h")
#include "../include/stdint.h"
#else
#include_next <stdint.h>
#endif
