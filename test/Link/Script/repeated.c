// A script that is named twice, in whatever way, counts once.
// RUN: eze-cc %s -T internal.ldf -o %t.once
// RUN: eze-cc %s -T internal.ldf -Wl,-T%build/lib/eze/lib/internal.ldf -o %t.twice
// RUN: cmp %t.once %t.twice

int main(void) { return 0; }
