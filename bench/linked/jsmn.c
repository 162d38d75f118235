/* Splits JSON into tokens, and adds up its numbers. */
#include "sample.h"
#include <jsmn.h>
#include <stdlib.h>
#include <string.h>

char text[] =
    "{\"cores\": [16, 64, -1], \"name\": \"e\\u00e9\\n\", "
    "\"mesh\": {\"rows\": 4, \"wraps\": false, \"links\": [[1, 2], []]}}";

int main(void) {
  jsmn_parser parser;
  jsmntok_t tokens[32];
  for (unsigned length = 0; length <= strlen(text); length += 5) {
    jsmn_init(&parser);
    mix(jsmn_parse(&parser, text, length, tokens, 32));
  }
  for (unsigned i = 0; i < parser.toknext; i++)
    mix(tokens[i].type == JSMN_PRIMITIVE
            ? strtol(text + tokens[i].start, NULL, 10)
            : tokens[i].size);
  return report();
}
