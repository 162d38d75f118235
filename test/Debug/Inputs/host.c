/* Runs a program on four cores, with instruments if it is given some. */
#include <ezehost.h>
#include <stdio.h>

int main(int argc, char **argv) {
  eze_group *group = eze_open(2, 2, NULL);
  if (!group || (argc > 2 && eze_instrument(group, argv[2])) ||
      eze_load(group, EZE_ALL_CORES, argv[1]) ||
      eze_start(group, EZE_ALL_CORES) ||
      eze_wait(group, EZE_ALL_CORES, EZE_FOREVER)) {
    printf("%s\n", eze_error());
    return 1;
  }
  printf("the host is done\n");
  if (argc > 2)
    eze_close(group);
  return 0;
}
