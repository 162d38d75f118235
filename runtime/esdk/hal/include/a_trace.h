/* The older name of <e-trace.h>. */

#include <e-trace.h>
