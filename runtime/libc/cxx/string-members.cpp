// The members of std::string that libc++'s header leaves to a library.

#include <string>

_LIBCPP_BEGIN_NAMESPACE_STD

#define INSTANTIATE(...) template __VA_ARGS__;
_LIBCPP_STRING_V1_EXTERN_TEMPLATE_LIST(INSTANTIATE, char)

template string operator+
    <char, char_traits<char>, allocator<char>>(const char *, const string &);

_LIBCPP_END_NAMESPACE_STD
