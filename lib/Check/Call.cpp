//===- Call.cpp - The input of one call -----------------------------------===//

#include "Check/Call.h"
#include "llvm/ADT/StringExtras.h"

namespace eze::check {

using namespace llvm;

uint64_t Call::getArgument(uint32_t Offset, uint32_t Size) const {
  uint64_t Bits = 0;
  std::memcpy(&Bits, &Arguments[Offset], Size);
  return Bits;
}

void Call::setArgument(const Parameter &Whole, const Scalar &Part,
                       uint64_t Bits) {
  uint32_t Size = Part.Contents->Size;
  Bits = Part.Contents->Kind == Type::Signed
             ? SignExtend64(Bits, 8 * Size)
             : Bits & maskTrailingOnes<uint64_t>(8 * Size);
  std::memcpy(&Arguments[Whole.Offset + Part.Offset], &Bits,
              Whole.Contents->isScalar() ? std::max(Size, 4U) : Size);
}

const View *Call::findView(uint32_t Address) const {
  const View *Best = nullptr;
  for (const View &Next : Views)
    if (Next.Extent.contains(Address) &&
        (!Best || Next.Extent.Begin > Best->Extent.Begin))
      Best = &Next;
  return Best;
}

Cell Call::findCell(uint32_t Address, const Harness &Program) const {
  View Home;
  const Variable *Named = Program.findVariable(Address);
  if (Named && Named->Contents && Named->Contents->Size != 0)
    Home = {Named->Name, Named->Place.Begin, Named->Place, Named->Contents,
            true};
  else if (const View *Found = findView(Address))
    Home = *Found;
  else
    return {Program.nameAddress(Address), Address, nullptr};

  auto Distance = int32_t(Address - Home.Address);
  if (!Home.Element || Home.Element->Size == 0)
    return {Home.Name + (Distance < 0 ? "" : "+") + itostr(Distance), Address,
            nullptr};
  auto Size = int32_t(Home.Element->Size);
  int32_t Index = divideFloorSigned(Distance, Size);
  std::optional<Scalar> Part =
      findScalar(*Home.Element, Distance - Index * Size);
  if (!Part)
    return {"", Address, nullptr, /*IsPadding=*/true};
  std::string Name = Home.Name + "[" + itostr(Index) + "]" + Part->Path;
  if (Index == 0 && Home.IsVariable)
    Name = Home.Name + Part->Path;
  else if (Index == 0 && StringRef(Part->Path).starts_with("."))
    Name = Home.Name + "->" + Part->Path.substr(1);
  return {Name, Home.Address + Index * Size + Part->Offset, Part->Contents};
}

void forEachScalar(const Type &Whole,
                   function_ref<void(const Scalar &)> Visit) {
  for (uint32_t Offset = 0; Offset < Whole.Size;) {
    std::optional<Scalar> Part = findScalar(Whole, Offset);
    if (Part && Part->Offset == Offset)
      Visit(*Part);
    Offset = Part ? Part->Offset + Part->Contents->Size : Offset + 1;
  }
}

} // namespace eze::check
