/* What the generated programs share. They also build on the host, whose
   output is the reference. */
#include <stdint.h>

typedef uint32_t u32;
typedef uint64_t u64;

/* Prints a line. */
void report(u32 value);

#ifdef __epiphany__
#include <ezecore.h>
#define CHIP(text) text
#define DISINTERRUPT __attribute__((disinterrupt))
#define EXPECT_INTERRUPTS_OFF() (EZ_MOVFS(status) & 2 ? (void)0 : report(0))
#else
#define CHIP(text)
#define DISINTERRUPT
#define EXPECT_INTERRUPTS_OFF()
#endif

#if defined __epiphany__ && defined TICKING
void start_ticking(void);
void stop_ticking(void);
#else
#define start_ticking()
#define stop_ticking()
#endif
