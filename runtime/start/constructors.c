// Calls the program's constructors, from both kinds of table.

typedef void (*function)(void);

extern const function __CTOR_LIST__[], __CTOR_END__[];
extern const function __init_array_start[], __init_array_end[];

void __eze_call_constructors(void) {
  for (const function *next = __CTOR_END__; next > __CTOR_LIST__;)
    (*--next)();
  for (const function *next = __init_array_start; next < __init_array_end;)
    (*next++)();
}
