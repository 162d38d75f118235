// Our own string and number routines, and a sample of newlib's.
// RUN: %compare_with_host

#include "compare.h"
#include <ctype.h>
#include <errno.h>
#include <time.h>
#include <wchar.h>

static _Alignas(8) char text[49];

static void reset(void) {
  for (int i = 0; i < 48; ++i)
    text[i] = 'A' + i;
}

static void check_copies(int to, int from, int size) {
  reset();
  EXPECT_BITS((char *)memcpy(text + to, text + 24 + from, size) - text);
  expect_text("memcpy", text);
  reset();
  EXPECT_BITS((char *)memmove(text + to, text + from, size) - text);
  expect_text("memmove", text);
  EXPECT_BITS((char *)memset(text + to, 0x100 + '*', size) - text);
  expect_text("memset", text);
}

static int descending(const void *a, const void *b) {
  return *(const char *)b - *(const char *)a;
}

static void check_wide(void) {
  wchar_t wide[16], *end;
  int number;
  EXPECT_BITS(swprintf(wide, 16, L"%d %s %ls", 12, "ab", L"\x3c0"));
  EXPECT_BITS(wcscmp(wide, L"12 ab \x3c0"));
  EXPECT_BITS(swprintf(wide, 3, L"%d", 123));
  EXPECT_BITS(swscanf(L"34 cd", L"%d %ls", &number, wide));
  EXPECT_BITS(number == 34 && !wcscmp(wide, L"cd"));
  EXPECT_DOUBLE(wcstod(L" 2.5e1x", &end));
  EXPECT_BITS(*end);
}

int main(void) {
  check_wide();
  for (int to = 0; to <= 8; ++to)
    for (int from = 0; from <= 8; ++from)
      for (int size = 0; size <= 16; ++size)
        check_copies(to, from, size);

  static const char *const numbers[] = {
      "", "7", " \n-42x", "+2147483647", "-2147483648", "- 1", "0x10"};
  for (unsigned i = 0; i < COUNT(numbers); ++i) {
    EXPECT_BITS(atoi(numbers[i]));
    EXPECT_BITS(strtol(numbers[i], NULL, 0));
  }
  errno = 0;
  EXPECT_BITS(strtoll("9223372036854775808", NULL, 10));
  EXPECT_BITS(errno == ERANGE);

  strcpy(text, ",one, two,,three");
  for (char *word = strtok(text, ", "); word; word = strtok(NULL, ", "))
    expect_text("strtok", word);
  reset();
  qsort(text, 48, 1, descending);
  expect_text("qsort", text);
  static int (*const classes[])(int) = {isalnum, isalpha, isblank, iscntrl,
                                        isdigit, isgraph, islower, isprint,
                                        ispunct, isspace, isupper, isxdigit};
  for (int c = EOF; c < 256; ++c) {
    for (unsigned i = 0; i < COUNT(classes); ++i)
      EXPECT_BITS(!classes[i](c));
    EXPECT_BITS(tolower(c));
    EXPECT_BITS(toupper(c));
  }

  time_t moment = 1234567890;
  strftime(text, sizeof text, "%a %F %T %j", gmtime(&moment));
  expect_text("strftime", text);
  return finish();
}
