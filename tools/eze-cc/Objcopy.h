//===- Objcopy.h - GNU objcopy's command line -------------------*- C++ -*-===//
//
// llvm-objcopy, with the few additions that eSDK projects need.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_TOOLS_EZE_CC_OBJCOPY_H
#define EZE_TOOLS_EZE_CC_OBJCOPY_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <string>

namespace eze {

/// The command e-objcopy.
llvm::Error runObjcopy(llvm::ArrayRef<std::string> Args);

} // namespace eze

#endif
