// std::stoi and its kin. What would have thrown aborts.

#include <cerrno>
#include <cstdlib>
#include <string>

_LIBCPP_BEGIN_NAMESPACE_STD

template <auto convert, class... Base>
static auto parse(const string &text, size_t *length, Base... base) {
  char *rest = nullptr;
  int old = errno;
  errno = 0;
  auto value = convert(text.c_str(), &rest, base...);
  if (rest == text.c_str() || errno == ERANGE)
    abort();
  errno = old;
  if (length)
    *length = rest - text.c_str();
  return value;
}

int stoi(const string &text, size_t *length, int base) {
  return parse<strtol>(text, length, base);
}
long stol(const string &text, size_t *length, int base) {
  return parse<strtol>(text, length, base);
}
unsigned long stoul(const string &text, size_t *length, int base) {
  return parse<strtoul>(text, length, base);
}
long long stoll(const string &text, size_t *length, int base) {
  return parse<strtoll>(text, length, base);
}
unsigned long long stoull(const string &text, size_t *length, int base) {
  return parse<strtoull>(text, length, base);
}
float stof(const string &text, size_t *length) {
  return parse<strtof>(text, length);
}
double stod(const string &text, size_t *length) {
  return parse<strtod>(text, length);
}
long double stold(const string &text, size_t *length) {
  return parse<strtod>(text, length);
}

_LIBCPP_END_NAMESPACE_STD
