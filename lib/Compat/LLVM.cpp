//===- LLVM.cpp - Workarounds of LLVM -------------------------------------===//

#include "Compat/LLVM.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
using namespace eze;

void compat::setDefaultOption(StringRef Name, StringRef Value) {
  cl::Option *Option = cl::getRegisteredOptions().lookup(Name);
  if (!Option ||
      (!Option->getNumOccurrences() && Option->addOccurrence(0, Name, Value)))
    reportFatalInternalError("LLVM no longer takes -" + Name + "=" + Value);
}

void compat::addUsualLibcalls(LibcallLoweringInfo &Info) {
  // Another bare 32-bit target has the usual names.
  static const RTLIB::RuntimeLibcallsInfo Usual(
      Triple("riscv32-unknown-none-elf"));
  for (RTLIB::LibcallImpl Impl : RTLIB::libcall_impls())
    if (Usual.isAvailable(Impl))
      Info.setLibcallImpl(Usual.getLibcallFromImpl(Impl), Impl);
}

void compat::setInlineThreshold(Function &F, int Threshold) {
  F.addFnAttr("function-inline-threshold", std::to_string(Threshold));
}

MemOp compat::getAlignedCopy(uint64_t Size, Align Both) {
  // Being volatile is the only way to forbid an overlap, and means no more.
  return MemOp::Copy(Size, /*DstAlignCanChange=*/false, Both, Both,
                     /*IsVolatile=*/true);
}
