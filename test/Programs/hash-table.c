// Open addressing with FNV-1a: multiplication and unsigned remainder.

#include "check.h"

enum { SLOTS = 61 };
static struct slot {
  const char *word;
  uint8_t length, count;
} slots[SLOTS];

static uint32_t hash(const char *word, int length) {
  uint32_t h = 2166136261u;
  while (length--)
    h = (h ^ (uint8_t)*word++) * 16777619u;
  return h;
}

static bool holds(const struct slot *slot, const char *word, int length) {
  if (slot->length != length)
    return false;
  while (length--)
    if (slot->word[length] != word[length])
      return false;
  return true;
}

static struct slot *find(const char *word, int length) {
  uint32_t i = hash(word, length) % SLOTS;
  while (slots[i].word && !holds(&slots[i], word, length))
    i = (i + 1) % SLOTS;
  slots[i].word = word;
  slots[i].length = length;
  return &slots[i];
}

int main(void) {
  CHECK(hash(OPAQUE("foobar"), 6) == 0xbf9cf968);
  const char *text = OPAQUE("to be or not to be that is the question to ask ");
  for (const char *end = text; *end; end++)
    if (*end == ' ') {
      find(text, (int)(end - text))->count++;
      text = end + 1;
    }
  CHECK(find("to", 2)->count == 3 && find("be", 2)->count == 2);
  CHECK(find("question", 8)->count == 1 && find("bee", 3)->count == 0);
}
