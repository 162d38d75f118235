// towctrans. newlib's does not link without multibyte support.

#include <wctype.h>

wint_t towctrans(wint_t c, wctrans_t mapping) {
  return mapping == wctrans("tolower") ? towlower(c) : towupper(c);
}
