// std::to_chars and std::to_string of floating-point numbers, on snprintf. That
// is slow, but a program then has one conversion and not two.

#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

_LIBCPP_BEGIN_NAMESPACE_STD

/// A negative precision stands for none. Returns the length, even if it is too
/// long.
static int print(char *text, size_t room, double value, chars_format form,
                 int precision) {
  switch (form) {
  case chars_format::fixed:
    return snprintf(text, room, "%.*f", precision, value);
  case chars_format::scientific:
    return snprintf(text, room, "%.*e", precision, value);
  case chars_format::hex:
    return snprintf(text, room, "%.*a", precision, value);
  default:
    return snprintf(text, room, "%.*g", precision, value);
  }
}

static int measure(double value, chars_format form, int precision) {
  return print(nullptr, 0, value, form, precision);
}

static to_chars_result convert(char *first, char *last, double value,
                               chars_format form, int precision) {
  int length = measure(value, form, precision);
  int prefix = form == chars_format::hex && isfinite(value) ? 2 : 0;
  if (length - prefix > last - first)
    return {last, errc::value_too_large};
  // snprintf adds a zero, and for hex 0x, for which the caller has left no
  // room.
  char *text = static_cast<char *>(__builtin_alloca(length + 1));
  print(text, length + 1, value, form, precision);
  int sign = text[0] == '-';
  memcpy(first, text, sign);
  memcpy(first + sign, text + sign + prefix, length - sign - prefix);
  return {first + length - prefix, errc()};
}

/// With the fewest digits that read back as the value. With no form, the
/// shorter.
template <class Real>
static to_chars_result convert_shortest(char *first, char *last, Real value,
                                        chars_format form) {
  if (!isfinite(value) || form == chars_format::hex)
    return convert(first, last, value, chars_format::hex, -1);
  char text[32];
  int decimals = -1;
  do
    print(text, sizeof text, value, chars_format::scientific, ++decimals);
  while (decimals < numeric_limits<Real>::max_digits10 - 1 &&
         Real(strtod(text, nullptr)) != value);
  int exponent = atoi(strchr(text, 'e') + 1);
  int places = decimals > exponent ? decimals - exponent : 0;
  bool is_fixed =
      form == chars_format::general ? exponent >= -4 && exponent < 6
      : form == chars_format()
          ? measure(value, chars_format::fixed, places) <= int(strlen(text))
          : form == chars_format::fixed;
  return is_fixed
             ? convert(first, last, value, chars_format::fixed, places)
             : convert(first, last, value, chars_format::scientific, decimals);
}

#define DEFINE_CONVERSIONS(Real)                                               \
  to_chars_result to_chars(char *first, char *last, Real value) {              \
    return convert_shortest(first, last, value, chars_format());               \
  }                                                                            \
  to_chars_result to_chars(char *first, char *last, Real value,                \
                           chars_format form) {                                \
    return convert_shortest(first, last, value, form);                         \
  }                                                                            \
  to_chars_result to_chars(char *first, char *last, Real value,                \
                           chars_format form, int precision) {                 \
    return convert(first, last, value, form, precision);                       \
  }                                                                            \
  string to_string(Real value) {                                               \
    string text(measure(value, chars_format::fixed, -1), '\0');                \
    print(text.data(), text.size() + 1, value, chars_format::fixed, -1);       \
    return text;                                                               \
  }

DEFINE_CONVERSIONS(float)
DEFINE_CONVERSIONS(double)
DEFINE_CONVERSIONS(long double)

_LIBCPP_END_NAMESPACE_STD
