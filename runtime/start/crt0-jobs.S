// The start-up that serves the host's job queue in place of calling main.

#define ENTRY __eze_serve_jobs
#include "crt0.S"
