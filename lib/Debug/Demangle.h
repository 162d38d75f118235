//===- Demangle.h - C++ names as the source spells them ---------*- C++ -*-===//

#ifndef EZE_DEBUG_DEMANGLE_H
#define EZE_DEBUG_DEMANGLE_H

#include <string>

namespace eze::debug {

/// Any other than a C++ name stays as it is.
std::string demangle(std::string_view Name);

/// Whether a user who writes \p Wanted, such as "ns::f" or "ns::f(int)", means
/// the symbol \p Name.
bool isSpelledAs(std::string_view Name, std::string_view Wanted);

} // namespace eze::debug

#endif
