/* Counts the fields of one CSV line; -1 if a quote is left open. */
enum state { PLAIN, QUOTED, ESCAPED };

int kernel(const char *s) {
  enum state state = PLAIN;
  int fields = 1;
  for (; *s; s++) {
    switch (state) {
    case PLAIN:
      if (*s == '"')
        state = QUOTED;
      else if (*s == ',')
        fields++;
      else if (*s == '\n')
        return fields;
      break;
    case QUOTED:
      if (*s == '\\')
        state = ESCAPED;
      else if (*s == '"')
        state = PLAIN;
      break;
    case ESCAPED:
      state = QUOTED;
      break;
    }
  }
  return state == PLAIN ? fields : -1;
}
