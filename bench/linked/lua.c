/* Lua's core compiles and runs a script. */
#include "sample.h"
#include <lua.h>
#include <stdlib.h>
#include <string.h>

static const char *script =
    "local function fib(n) if n < 2 then return n end "
    "return fib(n - 1) + fib(n - 2) end "
    "local t = {} for i = 1, 12 do t['k' .. #t] = i; t[#t + 1] = fib(i) end "
    "return t[12] + t.k5";

static void *allocate(void *unused, void *block, size_t old, size_t size) {
  if (size)
    return realloc(block, size);
  free(block);
  return NULL;
}

static const char *read_script(lua_State *lua, void *unused, size_t *size) {
  const char *text = script;
  *size = strlen(text);
  script += *size;
  return text;
}

int main(void) {
  lua_State *lua = lua_newstate(allocate, NULL);
  if (lua_load(lua, read_script, NULL, "script", "t") ||
      lua_pcall(lua, 0, 1, 0))
    return 1;
  mix(lua_tointeger(lua, -1));
  lua_close(lua);
  return report();
}
