//===- Chip.cpp - The simulated chip --------------------------------------===//

#include "Sim/Chip.h"
#include "Device/Error.h"
#include "Sim/Machine.h"

using namespace eze::sim;

Chip::Chip(const ChipOptions &Options)
    : Inside(std::make_unique<Machine>(Options)) {}

Chip::~Chip() = default;

static Core &checkedCore(Machine &M, CoreId Id) {
  if (!M.region().contains(Id))
    throw Error(format("the mesh has no core 0x%03x", Id));
  return M.core(Id);
}

/// The core whose registers fill the range.
static Core &registerOwner(Machine &M, uint32_t Address, size_t Size) {
  bool AllRegisters = M.region().contains(coreOf(Address)) && Size % 4 == 0;
  for (size_t Done = 0; AllRegisters && Done < Size; Done += 4)
    AllRegisters = Core::isRegister(offsetOf(Address) + Done);
  if (!AllRegisters)
    throw Error(
        format("%zu bytes at 0x%08x are not within a core's memory, its "
               "registers or the DRAM",
               Size, Address));
  return M.core(coreOf(Address));
}

Region Chip::mesh() const { return Inside->region(); }

uint32_t Chip::localMemory() const { return Inside->cores()[0].memorySize(); }

void Chip::read(uint32_t Address, void *Data, size_t Size) {
  if (Size == 0)
    return;
  Inside->notify(&Observer::hostAccessed, Address, Size, nullptr);
  if (const uint8_t *Bytes = Inside->find(Address, Size)) {
    std::memcpy(Data, Bytes, Size);
    return;
  }
  Core &C = registerOwner(*Inside, Address, Size);
  for (size_t Done = 0; Done < Size; Done += 4)
    storeAs(static_cast<uint8_t *>(Data) + Done,
            C.readRegister(offsetOf(Address) + Done));
}

void Chip::write(uint32_t Address, const void *Data, size_t Size) {
  if (Size == 0)
    return;
  noteHostWrite();
  Inside->notify(&Observer::hostAccessed, Address, Size,
                 static_cast<const uint8_t *>(Data));
  if (uint8_t *Bytes = Inside->find(Address, Size)) {
    // The loader's zeros would otherwise touch every page of a large mesh.
    if (std::memcmp(Bytes, Data, Size) != 0)
      Inside->writeMemory(Address, Data, Size);
    return;
  }
  Core &C = registerOwner(*Inside, Address, Size);
  for (size_t Done = 0; Done < Size; Done += 4)
    C.writeRegister(
        offsetOf(Address) + Done,
        loadAs<uint32_t>(static_cast<const uint8_t *>(Data) + Done));
}

void Chip::resetCore(CoreId Id) {
  checkedCore(*Inside, Id).reset();
  Inside->mesh().forget(Id);
}

void Chip::noteLoaded(CoreId Id,
                      const std::shared_ptr<const Executable> &Program) {
  checkedCore(*Inside, Id).noteLoaded(Program);
  if (Console *User = Inside->console())
    User->loaded(Inside->core(Id));
}

Outcome Chip::run(uint64_t Cycles) { return Inside->run(Cycles); }

void Chip::setTiming(bool On) { Inside->setTiming(On); }

CoreState Chip::state(CoreId Id) const {
  return checkedCore(*Inside, Id).state();
}

std::optional<int32_t> Chip::exitCode(CoreId Id) const {
  return checkedCore(*Inside, Id).exitCode();
}

uint64_t Chip::cycles() const { return Inside->elapsed(); }

uint64_t Chip::instructions() const {
  uint64_t Total = 0;
  for (const Core &C : Inside->cores())
    Total += C.counts()[event::Instruction];
  return Total;
}

uint8_t *Chip::dram() { return Inside->find(DramBase, DramSize); }

uint8_t *Chip::memory(CoreId Id) { return checkedCore(*Inside, Id).memory(); }

void Chip::noteHostWrite() { Inside->noteChange(); }
