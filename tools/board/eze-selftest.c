/* Runs selftest.elf on a board and on the simulator, and prints both results.

     eze-selftest [DEVICE [SECONDS]]

   It exits with 0 if the values agree, 1 if not, and 2 if it cannot run. */

#include "selftest.h"
#include <ezehost.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void run(const char *Device, const char *Program, int Timeout,
                struct Probe *Probes) {
  eze_options Options = {.device = Device, .timing = 1};
  eze_group *Group = eze_open(4, 4, &Options);
  if (!Group || eze_load(Group, EZE_ALL_CORES, Program) ||
      eze_start(Group, EZE_ALL_CORES) ||
      eze_wait(Group, EZE_ALL_CORES, Timeout) ||
      eze_read_symbol(Group, 0, "probes", 0, Probes,
                      MaxProbes * sizeof *Probes)) {
    fprintf(stderr, "eze-selftest: %s: %s\n", Device, eze_error());
    exit(2);
  }
  eze_close(Group);
}

int main(int argc, char **argv) {
  char *Rest = "";
  long Seconds = argc > 2 ? strtol(argv[2], &Rest, 10) : 20;
  if (argc > 3 || (argc > 1 && argv[1][0] == '-') || *Rest || Seconds < 1 ||
      Seconds > 3600) {
    fputs("Usage: eze-selftest [DEVICE [SECONDS]]\n", stderr);
    return 2;
  }
  char Self[PATH_MAX] = "", Program[PATH_MAX + 16];
  if (readlink("/proc/self/exe", Self, sizeof Self - 1) < 0) {
    perror("eze-selftest: cannot find selftest.elf");
    return 2;
  }
  snprintf(Program, sizeof Program, "%s/selftest.elf", dirname(Self));

  static struct Probe Board[MaxProbes], Model[MaxProbes];
  run(argc > 1 ? argv[1] : "board", Program, (int)Seconds * 1000, Board);
  run("simulator", Program, EZE_FOREVER, Model);

  int Differences = 0;
  printf("%-34s %10s %10s\n", "", "Board", "Simulator");
  for (int Index = 0; Index < MaxProbes && Model[Index].Name[0]; ++Index) {
    unsigned Seen = Board[Index].Value, Expected = Model[Index].Value;
    printf("%-34s ", Model[Index].Name);
    if (Model[Index].IsCycles)
      printf("%10u %10u cycles, %.2f\n", Seen, Expected,
             (double)Seen / Expected);
    else
      printf("0x%08x 0x%08x%s\n", Seen, Expected,
             Seen == Expected ? "" : " DIFFERENT");
    Differences += !Model[Index].IsCycles && Seen != Expected;
  }
  printf("%d results differ\n", Differences);
  return Differences != 0;
}
