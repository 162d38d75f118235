//===- HeldConstants.h - Keep a constant or load it again -------*- C++ -*-===//
//
// Allocation starts with each constant loaded just where it is used. Those
// loads, and the blocks where their paths part, are the constant's sites;
// dominance makes them a tree. Each edge of the tree is an optional node: if it
// gets a colour, that register holds the constant from the one site to the
// other.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_PASSES_LOWREGS_HELDCONSTANTS_H
#define EZE_PASSES_LOWREGS_HELDCONSTANTS_H

#include "Webs.h"

namespace llvm {
class MachineDominatorTree;

namespace Epiphany {

/// Whether MI loads a number, a symbol's address or a stack slot's.
inline bool loadsConstant(const MachineInstr &MI) {
  return MI.isMoveImmediate() || MI.getOpcode() == FRAMEADDR;
}

class HeldConstants {
public:
  /// Finds the sites, and puts a placeholder at each that has no instruction
  /// yet.
  HeldConstants(MachineFunction &MF, MachineDominatorTree &Dominators);

  bool isSite(const MachineInstr &MI) const { return SiteOf.contains(&MI); }
  void describe(const Webs &Ranges, Colouring &Problem,
                function_ref<int(const MachineInstr &)> GetInstrCost);
  /// Replaces each site with what its nodes' colours call for.
  void rewrite(const Colouring &Problem);

private:
  struct Site {
    MachineInstr *MI;
    unsigned Constant;
    /// The nearest site of the same constant that dominates this one.
    std::optional<unsigned> Parent;
    /// What it costs: the edge from Parent, the load's own node, and the edges
    /// onward.
    SmallVector<NodeId, 3> Nodes;
  };

  void addSites(SmallVectorImpl<MachineInstr *> &Loads, unsigned Constant,
                MachineDominatorTree &Dominators);
  std::optional<SmallVector<const MachineInstr *, 32>>
  getStretch(const Site &To) const;

  MachineFunction &MF;
  std::vector<Site> Sites;
  DenseMap<const MachineInstr *, unsigned> SiteOf;
};

} // namespace Epiphany
} // namespace llvm

#endif
