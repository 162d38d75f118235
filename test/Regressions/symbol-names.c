/* C and assembly must agree on symbol names through __USER_LABEL_PREFIX__, and C names that look like registers must work. */
#include <stdint.h>

#define TEXT2(x) #x
#define TEXT(x) TEXT2(x)
#define NAME TEXT(__USER_LABEL_PREFIX__) "from_assembly"

__asm__(".pushsection .data\n"
        ".balign 4\n"
        ".global " NAME "\n" NAME ": .4byte 0x31415926\n"
        ".popsection");
extern uint32_t from_assembly;

volatile uint32_t r0 = 1, sp = 2, config = 3, plain = 4, _plain = 5;
__attribute__((noinline)) uint32_t lr(void) { return r0 + sp; }
__attribute__((noinline)) uint32_t status(void) { return lr() + config; }

int main(void) {
  if (from_assembly != 0x31415926u)
    return 1;
  if (status() != 6)
    return 2;
  if (plain != 4 || _plain != 5)
    return 3;
  return 0;
}
