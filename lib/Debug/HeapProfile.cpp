//===- HeapProfile.cpp - Which blocks of the heap are used ----------------===//

#include "Debug/HeapProfile.h"
#include <algorithm>

using namespace eze::debug;

void HeapProfile::allocated(uint32_t Address, uint32_t Size) {
  freed(Address);
  Blocks[Address] = Size;
  for (Amount *Sum : {&Total, &Classes[fit::getSizeClass(Size)]}) {
    Sum->Bytes += Size;
    Sum->MostBytes = std::max(Sum->MostBytes, Sum->Bytes);
  }
}

void HeapProfile::freed(uint32_t Address) {
  auto Found = Blocks.find(Address);
  if (Found == Blocks.end())
    return;
  for (Amount *Sum : {&Total, &Classes[fit::getSizeClass(Found->second)]})
    Sum->Bytes -= Found->second;
  Blocks.erase(Found);
}

/// realloc grows a block in place unseen, so the nearest one below counts.
void HeapProfile::loaded(uint32_t Address) {
  if (auto Next = Blocks.upper_bound(Address); Next != Blocks.begin())
    ++Classes[fit::getSizeClass(std::prev(Next)->second)].Loads;
}
