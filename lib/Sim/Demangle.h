//===- Demangle.h - C++ names as the source spells them ---------*- C++ -*-===//

#ifndef EZE_SIM_DEMANGLE_H
#define EZE_SIM_DEMANGLE_H

#include <string>

namespace eze::sim {

/// Any other than a C++ name stays as it is.
std::string demangle(std::string_view Name);

/// Whether a user who writes \p Wanted, such as "ns::f" or "ns::f(int)", means
/// the symbol \p Name.
bool isSpelledAs(std::string_view Name, std::string_view Wanted);

} // namespace eze::sim

#endif
