//===- Rematerialization.h - Keep a value or make it again ------*- C++ -*-===//
//
// A constant can be kept in a register from one use to the next, or be loaded
// again (rematerialised). Which is smaller depends on the registers that are
// free, so the colouring decides:
//
//   mov r1,#1000             mov r1,#1000
//   add r0,r0,r1      or     add r0,r0,r1
//   mov r2,#1000             sub r3,r3,r1
//   sub r3,r3,r2
//
// Allocation starts with each constant loaded just where it is used. Those
// loads, and the blocks where their paths part, are the constant's sites;
// dominance makes them a tree. Each edge of the tree is an optional node: if it
// gets a colour, that register holds the value from the one site to the other.
//
// Accesses that are wide for their base or their displacement are sites too, of
// the address that would make them narrow. It costs 4 bytes, so three accesses
// pay:
//
//   ldr r0,[r5,#27]          add r3,r5,#108
//   ldr r1,[r5,#29]    =>    ldr r0,[r3]
//   str r2,[r5,#28]          ldr r1,[r3,#2]
//                            str r2,[r3,#1]
//
//===----------------------------------------------------------------------===//

#ifndef EZE_PASSES_LOWREGS_REMATERIALIZATION_H
#define EZE_PASSES_LOWREGS_REMATERIALIZATION_H

#include "LiveRanges.h"

namespace llvm {
class MachineDominatorTree;

namespace Epiphany {

/// Whether MI loads a number, a symbol's address or a stack slot's.
inline bool loadsConstant(const MachineInstr &MI) {
  return MI.isMoveImmediate() || MI.getOpcode() == FRAMEADDR;
}

class Rematerialization {
public:
  /// Finds the constants' sites, and puts a placeholder where one has no
  /// instruction.
  Rematerialization(MachineFunction &MF, MachineDominatorTree &Dominators);

  /// Whether describe() needs to know what is live at MI.
  bool mayBeSite(const MachineInstr &MI) const;
  void addAccessSites(const LiveRanges &Ranges);
  bool isSite(const MachineInstr &MI) const { return SiteOf.contains(&MI); }

  /// Adds the nodes, and the terms for every site.
  void describe(const LiveRanges &Ranges, Colouring &Problem,
                function_ref<int(const MachineInstr &)> GetInstrCost);
  /// Replaces each site with what its nodes' colours call for.
  void rewrite(const Colouring &Problem);

private:
  using Stretch = SmallVector<const MachineInstr *, 32>;

  struct Site {
    MachineInstr *MI;
    /// Equal for the sites of one value.
    unsigned Value;
    /// For an access: the value is its base plus this.
    std::optional<int64_t> Delta;
    /// The nearest site of the same value that dominates this one.
    std::optional<unsigned> Parent;
    /// The edge from Parent, the node that is used here, and the edges onward.
    SmallVector<NodeId, 3> Nodes;
  };

  void addForks(SmallVectorImpl<MachineInstr *> &Loads);
  void addTree(ArrayRef<MachineInstr *> Places, std::optional<int64_t> Delta);
  std::optional<Stretch> getStretch(const Site &To) const;
  void separateEdge(const Site &To, const Stretch &Passed,
                    const LiveRanges &Ranges, Colouring &Problem) const;
  void makeValue(const Site &Here, MCRegister Dest) const;

  MachineFunction &MF;
  MachineDominatorTree &Dominators;
  std::vector<Site> Sites;
  DenseMap<const MachineInstr *, unsigned> SiteOf;
  DenseMap<const MachineBasicBlock *, unsigned> ForksIn;
};

} // namespace Epiphany
} // namespace llvm

#endif
