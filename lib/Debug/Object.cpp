//===- Object.cpp - Typed data, wherever it lies --------------------------===//

#include "Debug/Object.h"

using namespace eze::debug;

Object Object::at(uint32_t Address, std::shared_ptr<const Type> Contents) {
  Object Result;
  Result.Address = Address;
  Result.Contents = std::move(Contents);
  return Result;
}

Object Object::ofBits(uint64_t Bits, uint32_t Size) {
  Object Result;
  for (; Size--; Bits >>= 8)
    Result.Held.emplace_back(uint8_t(Bits));
  return Result;
}

static Object partOf(const Object &Whole, uint32_t Offset,
                     std::shared_ptr<const Type> Contents) {
  Object Part;
  Part.Contents = std::move(Contents);
  if (Whole.Address)
    Part.Address = *Whole.Address + Offset;
  else if (Offset < Whole.Held.size())
    Part.Held.assign(Whole.Held.begin() + Offset, Whole.Held.end());
  return Part;
}

Object Object::element(uint32_t Index) const {
  return partOf(*this, Index * Contents->Element->Size, Contents->Element);
}

Object Object::member(const Type::Member &Which) const {
  Object Part = partOf(*this, Which.BitOffset / 8, Which.Contents);
  Part.BitOffset = Which.BitOffset % 8;
  Part.BitSize = Which.BitSize;
  return Part;
}
