/* Duktape compiles and runs a script. */
#include "../linked/sample.h"
#include <duktape.h>

static const char *const scripts[] = {
    "function gcd(a, b) { return b == 0 ? a : gcd(b, a % b); }"
    "var sum = 0; for (var i = 1; i < 150; i++) sum += gcd(i * 7, i + 91); sum",
    "function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); } fib(15)"};

int main(int input) {
  duk_context *context = duk_create_heap_default();
  if (!context || duk_peval_string(context, scripts[input]))
    return 1;
  mix(duk_get_int(context, -1));
  duk_destroy_heap(context);
  return report();
}
