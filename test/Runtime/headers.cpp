/* The headers stand alone, and serve C++ and old C.
   RUN: eze-cc -Wall -Wextra -Werror -Wsystem-headers -c %s -o %t.o
   RUN: eze-cc -Wall -Wextra -Werror -Wsystem-headers -x c -std=c89 -c %s -o %t.o
   RUN: eze-cc -O0 %s -o %t.elf && eze-run %t.elf
*/

#include <ezecore.h>

EZ_CHANNEL(channel, int, 1);

int main(void) {
  int sent = 5, got = 0;
  ez_channel_connect(channel, (ez_channel *)ez_global_self(channel));
  ez_channel_send(channel, &sent);
  ez_channel_receive(channel, &got);
  return got != 5 || ez_core_id() != ez_config.group_id;
}
