// std::to_string of integers, which needs no printf.

#include <string>

_LIBCPP_BEGIN_NAMESPACE_STD

template <class Number> static string to_decimal(Number value) {
  char digits[24], *first = end(digits);
  make_unsigned_t<Number> rest = value;
  if (value < Number(0))
    rest = -rest;
  do
    *--first = char('0' + (rest % 10));
  while (rest /= 10);
  if (value < Number(0))
    *--first = '-';
  return string(first, end(digits) - first);
}

string to_string(int value) { return to_decimal(value); }
string to_string(unsigned value) { return to_decimal(value); }
string to_string(long value) { return to_decimal(value); }
string to_string(unsigned long value) { return to_decimal(value); }
string to_string(long long value) { return to_decimal(value); }
string to_string(unsigned long long value) { return to_decimal(value); }

_LIBCPP_END_NAMESPACE_STD
