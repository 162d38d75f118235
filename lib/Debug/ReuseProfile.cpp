//===- ReuseProfile.cpp - What a code cache of any size would miss --------===//

#include "Debug/ReuseProfile.h"
#include <algorithm>

using namespace eze::debug;

void ReuseProfile::enter(const device::Executable &Program, uint32_t Address) {
  const device::Symbol *Function = Program.findFunction(Address);
  Start = Function ? Function->Address : Address;
  Size = Function ? Function->Size : 0;
  // The runtime's routines never leave the core.
  if (Size == 0 || (isLocal(Start) && Function->IsGlobal &&
                    Function->Name.substr(0, 2) == "__"))
    return;

  uint32_t Distance = 0;
  auto Found = std::find_if(Recent.begin(), Recent.end(), [&](auto *Other) {
    Distance += Other->Size + fit::HeaderSize;
    return Other == Function || Distance > ChipLocalMemory;
  });
  if (Found == Recent.end() || *Found != Function) {
    Recent.erase(Found, Recent.end());
    Recent.insert(Recent.begin(), Function);
    return;
  }
  std::rotate(Recent.begin(), Found, Found + 1);
  if (Found == Recent.begin())
    return;
  size_t Step = Distance / fit::CacheStep;
  Steps.resize(std::max(Steps.size(), Step + 1));
  ++Steps[Step].Count;
  Steps[Step].Bytes += Size;
}
