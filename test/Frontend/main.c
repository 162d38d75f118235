// main takes up to four words of any type, and still returns 0 at its end.
// RUN: eze-cc -Wall -Werror %s -o %t && eze-run %t 1 2 3 4
// RUN: eze-cc -Wall -Werror -x c++ %s -o %t && eze-run %t 1 2 3 4
// RUN: not eze-run %t 1 2 3 5

int main(int a, unsigned b, char *c, long d) {
  if (a != 1 || b != 2 || c != (char *)3 || d != 4)
    return 1;
}
