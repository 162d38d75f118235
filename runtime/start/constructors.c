// Calls the program's constructors, which the linker has put in one table.

typedef void (*function)(void);

extern const function __eze_ctors_start[], __eze_ctors_end[];

void __eze_call_constructors(void) {
  // Padding, or a weak function that is missing, leaves an entry null.
  for (const function *next = __eze_ctors_start; next < __eze_ctors_end; next++)
    if (*next)
      (*next)();
}
