// Padding and prefixes, which all conversions share.

#include "format.h"

void __libc_put_repeated(struct sink *sink, int c, int count) {
  while (count-- > 0)
    put(sink, c);
}

int __libc_begin_field(struct sink *sink, const struct spec *spec, int length) {
  int has_radix =
      (uses('#') | uses('p') | uses_letter('a')) && spec->radix_letter;
  int padding = 0;
  if (uses(USES_WIDTH))
    padding = spec->width - length - (spec->sign != 0) - 2 * has_radix;
  int left = has_flag(spec, '-'), zeros = has_flag(spec, '0');

  if (uses(USES_WIDTH) && !left && !zeros)
    __libc_put_repeated(sink, ' ', padding);
  if (spec->sign)
    put(sink, spec->sign);
  if (has_radix) {
    put(sink, '0');
    put(sink, spec->radix_letter);
  }
  if (!left && zeros)
    __libc_put_repeated(sink, '0', padding);
  return left ? padding : 0;
}

void __libc_put_digit(struct sink *sink, const struct spec *spec,
                      unsigned value) {
  if ((uses_letter('x') | uses('p') | uses_letter('a')) && value >= 10)
    value += match_case(spec, 'a') - '0' - 10;
  put(sink, '0' + value);
}
