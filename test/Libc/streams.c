// Output stays in order before and after FILE is set up, and files work.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: eze-cc -fno-builtin -mlocal-memory=64K -I %S/Inputs %s -o program
// RUN: echo "17 rest of line" | eze-run program 2> errors | FileCheck %s --match-full-lines
// RUN: FileCheck %s --check-prefix=ERROR < errors
// RUN: FileCheck %s --check-prefix=REOPENED < reopened.txt

#include "check.h"
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

static void print_in_every_way(FILE *stream) {
  printf("%d", 1);
  putchar('2');
  fputs("3", stream);
  fwrite("4455", 2, 2, stream);
  putc('6', stream);
  fprintf(stream, "%200c", '7');
  puts("8");
  REQUIRE(fflush(stream) == 0);
}

static void check_files(void) {
  FILE *file = fopen("data.txt", "w+");
  REQUIRE(file && fprintf(file, "%d %s\n%.2f", 42, "words", 2.5) == 13);
  REQUIRE(ftell(file) == 13);
  rewind(file);
  int number;
  char word[8];
  double real;
  REQUIRE(fscanf(file, "%d %7s", &number, word) == 2 && getc(file) == '\n');
  REQUIRE(number == 42 && !strcmp(word, "words"));
  REQUIRE(fscanf(file, "%lf", &real) == 1 && real == 2.5 && feof(file));
  REQUIRE(fclose(file) == 0);

  struct stat status;
  REQUIRE(stat("data.txt", &status) == 0 && status.st_size == 13);
  REQUIRE(S_ISREG(status.st_mode) && access("data.txt", R_OK) == 0);
  REQUIRE(time(NULL) >= 0 && clock() != (clock_t)-1 &&
          status.st_mtime > 1000000000);

  file = fopen("data.txt", "r");
  REQUIRE(fputs("no", file) == EOF && fprintf(file, "%d", 0) < 0 &&
          ferror(file));
  REQUIRE(fseek(file, 3, SEEK_SET) == 0 && fread(word, 2, 2, file) == 2);
  REQUIRE(!memcmp(word, "word", 4) && fclose(file) == 0);

  file = tmpfile();
  REQUIRE(file && putc('t', file) == 't' && fseek(file, 0, SEEK_SET) == 0);
  REQUIRE(getc(file) == 't' && fclose(file) == 0);

  REQUIRE(rename("data.txt", "moved.txt") == 0 &&
          link("moved.txt", "data.txt") == 0);
  REQUIRE(remove("data.txt") == 0);
  REQUIRE(!fopen("data.txt", "r") && errno == ENOENT);
  perror("data.txt");
  // ERROR: data.txt: No such file or directory
}

int main(void) {
  FILE *early = stdout;
  print_in_every_way(early);
  // CHECK: 12344556 78

  int number;
  char line[32];
  REQUIRE(scanf("%d ", &number) == 1 && fgets(line, sizeof line, stdin));
  REQUIRE(getchar() == EOF);
  printf("%d:%s", number, line);
  // CHECK-NEXT: 17:rest of line
  print_in_every_way(early);
  // CHECK-NEXT: 12344556 78
  setvbuf(stdout, NULL, _IOFBF, 64);
  print_in_every_way(early);
  // CHECK-NEXT: 12344556 78

  check_files();
  REQUIRE(freopen("reopened.txt", "w", stdout));
  printf("flushed at %s\n", "exit");
  // REOPENED: flushed at exit
  return 0;
}
