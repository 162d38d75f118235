/* The other name of <e-loader.h>. */

#include <e-loader.h>
