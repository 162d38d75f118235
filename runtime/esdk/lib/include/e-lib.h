/* The other name of <e_lib.h>. */

#include <e_lib.h>
