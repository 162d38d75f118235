// A second round must not put a call in a routine of the first, whose lr is live.
// RUN: eze-cc -mllvm -machine-outliner-reruns=2 -mllvm -eze-trace=outliner %s -o %t 2>&1 \
// RUN:   | FileCheck %s
// RUN: eze-run --max-cycles 100000 %t
// CHECK: sequences replaced by a call

volatile unsigned v[8], sum;

__attribute__((noinline)) static void add(unsigned x) { sum += x; }

#define COMMON v[0] += 1000, v[1] ^= 2000, v[2] += 3000
// Each sequence is outlined whole, and the two routines then have a part in common.
#define FIRST v[3] += 40, v[4] += 50, v[7] += 7, COMMON, v[5] += 600, add(1)
#define SECOND v[5] ^= 60, v[6] ^= 70, v[4] ^= 9, COMMON, v[3] ^= 800, add(2)
#define BOTH(n) FIRST, add(n), SECOND, add(n + 1)

int main(void) {
  BOTH(10), BOTH(20), BOTH(30), BOTH(40), BOTH(50), BOTH(60);
  return v[0] != 12000 || sum != 444;
}
