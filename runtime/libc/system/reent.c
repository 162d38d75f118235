// newlib's global state. The pointers to it are constant, so that a program
// that merely names stdout keeps none of the rest.

#define _impure_ptr declared_as_variable
#include <sys/reent.h>
#undef _impure_ptr

// stdin, stdout and stderr point here until the first use of a real stream.
const struct __sFILE_fake __sf_fake_stdin = {._file = 0};
const struct __sFILE_fake __sf_fake_stdout = {._file = 1};
const struct __sFILE_fake __sf_fake_stderr = {._file = 2};

static struct _reent state = _REENT_INIT(state);

struct _reent *const _impure_ptr = &state;
struct _reent *const _global_impure_ptr = &state;
