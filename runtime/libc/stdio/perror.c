// perror.

#include <errno.h>
#include <stdio.h>
#include <string.h>

void perror(const char *subject) {
  const char *cause = strerror(errno);
  if (subject && *subject)
    fprintf(stderr, "%s: %s\n", subject, cause);
  else
    fprintf(stderr, "%s\n", cause);
}
