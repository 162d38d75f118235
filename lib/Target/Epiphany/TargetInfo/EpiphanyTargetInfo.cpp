//===- EpiphanyTargetInfo.cpp - Target registration -----------------------===//
//
// Each layer registers itself from a static initialiser, so that the stock llc
// finds the whole target through -load.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyInterface.h"
#include "llvm/MC/TargetRegistry.h"

using namespace llvm;

Target &llvm::getTheEpiphanyTarget() {
  static Target TheTarget;
  return TheTarget;
}

// LLVM has no name for this architecture, so its triple parses as unknown.
static const RegisterTarget<Triple::UnknownArch>
    Registration(getTheEpiphanyTarget(), "epiphany", "Adapteva Epiphany",
                 "Epiphany");
