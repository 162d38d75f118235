// Each core streams to both of its neighbours while it receives from both:
// odd-sized items one way, words the other, and twice over across a close.
// RUN: %cc %s -o %t.c.elf
// RUN: %cc %s %asm -o %t.asm.elf
// RUN: %seeds %t.c.elf %t.asm.elf

#include "check.h"
#include <ezecore.h>

struct __attribute__((packed)) odd {
  unsigned char bytes[3];
};
EZ_CHANNEL(forward, struct odd, 3);
EZ_CHANNEL(backward, unsigned, 1);

enum { ITEMS = 7 };

static void send(ez_case *choice, unsigned number) {
  ez_core me = ez_core_id();
  struct odd odd = {{number, me, me >> 8}};
  unsigned word = me << 8 | number;
  CHECK(ez_channel_can_send(choice->channel));
  if (number < ITEMS) {
    ez_channel_send(choice->channel,
                    choice->channel == forward ? (void *)&odd : &word);
  } else {
    ez_channel_close(choice->channel);
    choice->channel = NULL;
  }
}

static void receive(ez_case *choice, unsigned number) {
  ez_core from = choice->channel == forward ? ez_neighbor(EZ_PREVIOUS)
                                            : ez_neighbor(EZ_NEXT);
  unsigned word = 0;
  CHECK(ez_channel_can_receive(choice->channel));
  if (ez_channel_receive(choice->channel, &word)) {
    CHECK(word == (from << 8 | number));
  } else {
    CHECK(number == ITEMS && !ez_channel_can_receive(choice->channel));
    choice->channel = NULL;
  }
}

static void stream(void) {
  ez_case cases[] = {{forward, EZ_SEND},
                     {forward, EZ_RECEIVE},
                     {backward, EZ_SEND},
                     {backward, EZ_RECEIVE}};
  unsigned counts[4] = {0};
  for (int step = 0, last = -1; step < 4 * (ITEMS + 1); step++) {
    last = ez_select(cases, 4, last);
    (cases[last].operation == EZ_SEND ? send : receive)(&cases[last],
                                                        counts[last]++);
  }
}

// Without a select, a full buffer must put the sender to sleep.
static void block(void) {
  for (unsigned i = 0, got; ez_config.group_size > 1 && i < ITEMS; i++) {
    if (ez_config.core_index == 1)
      ez_channel_send(backward, &i);
    if (ez_config.core_index == 0) {
      spin(50);
      CHECK(ez_channel_receive(backward, &got) && got == i);
    }
  }
}

int main(void) {
  if (ez_config.core_index == ez_config.group_size - 1)
    spin(300);
  ez_channel_connect(forward, ez_global(forward, ez_neighbor(EZ_NEXT)));
  ez_channel_connect(backward, ez_global(backward, ez_neighbor(EZ_PREVIOUS)));
  for (int pass = 0; pass < 2; pass++) {
    stream();
    ez_barrier();
  }
  block();
  return 0;
}
