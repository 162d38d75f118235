// The sieve of Eratosthenes as a ring of cores. The first sends out numbers.
// Core n takes the nth that it gets, which is the nth prime, and from then on
// drops that prime's multiples. Only primes come back.
//
//   eze-cc pipeline.c -o pipeline.elf
//   eze-run --rows 2 --cols 3 pipeline.elf

#include <ezecore.h>
#include <stdio.h>

EZ_CHANNEL(numbers, unsigned, 4);

static void sieve(void) {
  unsigned seen = 0, prime = 0, number;
  while (ez_channel_receive(numbers, &number)) {
    if (++seen == ez_config.core_index)
      prime = number;
    if (seen <= ez_config.core_index || number % prime)
      ez_channel_send(numbers, &number);
  }
  ez_channel_close(numbers);
}

// Only sending would stop for good once the ring was full, hence the select.
static void feed_and_print(unsigned limit) {
  ez_case cases[] = {{numbers, EZ_RECEIVE}, {numbers, EZ_SEND}};
  unsigned next = 2, prime;
  for (;;) {
    if (ez_select(cases, 2, -1) == 0) {
      if (!ez_channel_receive(numbers, &prime))
        return;
      printf(" %u", prime);
    } else if (next < limit) {
      ez_channel_send(numbers, &next);
      next++;
    } else {
      ez_channel_close(numbers);
      cases[1].channel = NULL;
    }
  }
}

// A composite number gets through from the square of the first prime that has
// no core.
static unsigned first_mistake(unsigned sieves) {
  static const unsigned char primes[] = {2,  3,  5,  7,  11, 13, 17, 19,
                                         23, 29, 31, 37, 41, 43, 47, 53};
  return primes[sieves] * primes[sieves];
}

int main(void) {
  ez_channel_connect(numbers, ez_global(numbers, ez_neighbor(EZ_NEXT)));
  if (ez_config.core_index) {
    sieve();
    return 0;
  }
  unsigned limit = first_mistake(ez_config.group_size - 1);
  printf("Primes below %u:", limit);
  feed_and_print(limit);
  printf("\n");
  return 0;
}
