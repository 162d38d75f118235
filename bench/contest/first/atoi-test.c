#include "../check.h"

int kernel(const char *s);

int main(void) {
  for (int i = 0; i < 300; i++) {
    static const char *const edges[] = {
        "",    "-",   "+",  "--1", "+-1", "- 1", "2147483647", "-2147483647",
        "\v1", "\b1", ",1", ".1",  "/1",  ":1",  "*1",         "!1"};
    char s[20], *p = s;
    for (int k = below(4); k; k--)
      *p++ = " \t\n"[below(3)];
    if (below(3))
      *p++ = "+--"[below(3)];
    for (int k = below(10); k; k--)
      *p++ = '0' + below(10);
    *p++ = "/: -+a\xb0"[below(8)];
    *p = 0;
    mix(kernel(i < COUNT(edges) ? edges[i] : s));
    s[0] = i;
    s[1] = '7';
    s[2] = 0;
    mix(kernel(s));
  }
  return report();
}
