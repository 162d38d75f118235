/* Lua's core compiles and runs a script. */
#include "../linked/sample.h"
#include <lua.h>
#include <stdlib.h>
#include <string.h>

static const char *const scripts[] = {
    "local function gcd(a, b) if b == 0 then return a end "
    "return gcd(b, a % b) end "
    "local sum = 0 for i = 1, 150 do sum = sum + gcd(i * 7, i + 91) end "
    "return sum",
    "local function fib(n) if n < 2 then return n end "
    "return fib(n - 1) + fib(n - 2) end return fib(15)"};

static void *allocate(void *unused, void *block, size_t old, size_t size) {
  if (size)
    return realloc(block, size);
  free(block);
  return NULL;
}

static const char *read_script(lua_State *lua, void *rest, size_t *size) {
  const char *text = *(const char **)rest;
  *size = strlen(text);
  *(const char **)rest += *size;
  return text;
}

int main(int input) {
  const char *script = scripts[input];
  lua_State *lua = lua_newstate(allocate, NULL);
  if (lua_load(lua, read_script, &script, "script", "t") ||
      lua_pcall(lua, 0, 1, 0))
    return 1;
  mix(lua_tointeger(lua, -1));
  lua_close(lua);
  return report();
}
