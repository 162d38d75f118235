//===- EpiphanyIRPipeline.cpp - What the target adds to LLVM's optimiser --===//

#include "EpiphanyPasses.h"
#include "EpiphanyTargetMachine.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

void EpiphanyTargetMachine::registerPassBuilderCallbacks(PassBuilder &) {}
