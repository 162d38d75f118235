//===- AddressChecker.h - The simulator's half of ASan ----------*- C++ -*-===//
//
// Code built with -fsanitize=address only leaves red zones round its objects,
// and says where they are. Every access is checked here, so those of libraries,
// of DMA and of other cores are too, and the core needs no shadow memory.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEBUG_ADDRESSCHECKER_H
#define EZE_DEBUG_ADDRESSCHECKER_H

#include "ABI/Sanitizers.h"
#include "Debug/Races.h"

namespace eze::debug {

class AddressChecker final : public Observer {
public:
  AddressChecker(Machine &M, Symbolizer &Names);
  /// Forgets the core's objects.
  void noteLoaded(const Core &C);

  void executed(const Core &C, const Instruction &I) override;
  void accessed(const Core &C, const Instruction &I, uint32_t Address,
                uint64_t Value) override;
  void moving(const Core &C, const DmaMove &Move) override;
  void checkpointed() override { Saved = Objects; }
  void rolledBack() override { Objects = Saved; }

private:
  struct Object {
    sanitizer::Event Kind;
    uint32_t Address, Size;
    /// Where it was made, and where freed.
    Site Birth, Death;
  };

  void note(const Core &C, sanitizer::Event What, uint32_t Address,
            uint32_t Size);
  void check(uint32_t Address, unsigned Size, bool Writes);
  std::string describe(const Object &Victim) const;
  std::string describe(const Site &Where) const;

  Machine &M;
  Symbolizer &Names;
  /// By the cores' index; 0 for a program that has none.
  std::vector<uint32_t> Hooks;
  /// By the global address at which their red zones end.
  std::map<uint32_t, Object> Objects, Saved;
};

} // namespace eze::debug

#endif
