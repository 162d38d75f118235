//===- Colouring.h - Register choice as a costed colouring ------*- C++ -*-===//
//
// Knows nothing of instructions: nodes take colours, which are register
// numbers; neighbours must differ; and terms put a price on the colours of a
// few nodes.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_PASSES_LOWREGS_COLOURING_H
#define EZE_PASSES_LOWREGS_COLOURING_H

#include "ABI/Registers.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include <cstdint>
#include <vector>

namespace llvm::Epiphany {

using NodeId = uint32_t;
using Colour = uint8_t;
using ColourSet = uint64_t;

/// The colour of an optional node that is not in use.
inline constexpr Colour NoColour = 64;
inline constexpr ColourSet LowColours = eze::LowRegs;
inline bool isLow(Colour C) { return C < 8; }

struct Node {
  bool IsOptional = false;
  /// Empty if the node must keep its colour.
  ColourSet Allowed = 0;
  std::vector<NodeId> Neighbours;
  SmallVector<uint32_t, 4> Terms;
  /// A colour that it can have without putting that in use: it only holds what
  /// was there at the start.
  Colour Native = NoColour;
};

struct Term {
  enum Kind : uint8_t {
    /// An instruction that shrinks if all its nodes are low.
    Narrow,
    /// Destination and source. Free if they agree.
    Copy,
    /// Two words and their base. One instruction if the words are an even pair.
    Pair,
    /// Data, base, and an optional low base with which the access is narrow.
    Access,
    /// A place where a value can be made. The first node brings it there; every
    /// other must hold it afterwards.
    Site,
  };

  Kind What;
  SmallVector<NodeId, 3> Nodes;
  /// The price of executing one instruction here.
  int InstrCost = 0;
  /// The instruction's size with low registers, and otherwise.
  uint8_t LowBytes = 2, HighBytes = 4;
  /// For a Pair that comes apart, the least size of each half.
  uint8_t HalfBytes[2] = {4, 4};
  /// For a Copy, another colour of the destination that makes it free.
  Colour AlsoFree = NoColour;
};

struct Colouring {
  std::vector<Node> Nodes;
  /// By node. The search reads little else, so they lie together.
  std::vector<Colour> Colours;
  std::vector<Term> Terms;
  int ByteCost = 1;

  NodeId addNode(Colour C, Node N);
  void separate(NodeId N, ArrayRef<NodeId> Others);
  void addTerm(Term T);
  int getCost(const Term &T) const;

  /// Lowers the total of all terms, plus the price of the set of colours in
  /// use, by simulated annealing. The result depends on nothing but the input.
  void improve(function_ref<int(ColourSet)> GetSetCost, unsigned MovesPerNode);
};

} // namespace llvm::Epiphany

#endif
