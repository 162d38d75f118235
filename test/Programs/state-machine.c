// A lexer driven by a table of function pointers.

#include "check.h"

struct lexer {
  void (*state)(struct lexer *, char);
  int words, numbers, quoted;
};

static void between(struct lexer *lexer, char c);

static void in_token(struct lexer *lexer, char c) {
  if (c == ' ')
    lexer->state = between;
}

static void in_quotes(struct lexer *lexer, char c) {
  if (c == '\'')
    lexer->state = between;
  else
    lexer->quoted++;
}

static void between(struct lexer *lexer, char c) {
  static void (*const next[])(struct lexer *, char) = {between, in_token,
                                                       in_token, in_quotes};
  int kind = c == '\'' ? 3 : c >= 'a' ? 2 : c >= '0';
  lexer->numbers += kind == 1;
  lexer->words += kind == 2;
  lexer->state = next[kind];
}

int main(void) {
  struct lexer lexer = {between, 0, 0, 0};
  for (const char *c = OPAQUE("move 12  'to the left' r2 d2 '' 7"); *c; c++)
    lexer.state(&lexer, *c);
  CHECK(lexer.words == 3 && lexer.numbers == 2 && lexer.quoted == 11);
  CHECK(lexer.state == in_token);
}
