//===- FormatSpecializer.h - Cut printf and scanf down ----------*- C++ -*-===//

#ifndef EZE_LINK_FORMATSPECIALIZER_H
#define EZE_LINK_FORMATSPECIALIZER_H

namespace llvm {
class Module;
} // namespace llvm

namespace eze {

/// Tells libc's printf and scanf which features the program's formats use, so
/// that optimisation drops the rest. \p M is the whole program, internalised
/// and rid of dead functions.
void specializeFormats(llvm::Module &M);

} // namespace eze

#endif
