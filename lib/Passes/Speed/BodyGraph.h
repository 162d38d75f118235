//===- BodyGraph.h - What a loop's body will cost in cycles -----*- C++ -*-===//
//
// The dependences in a loop of one block, with a node for each instruction that
// the chip will execute, and a list scheduler to time them. The loop passes use
// it to compare their choices before there is any machine code.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_PASSES_SPEED_BODYGRAPH_H
#define EZE_PASSES_SPEED_BODYGRAPH_H

#include "Passes/LoopPass.h"
#include <vector>

namespace llvm::Epiphany {

/// The cycles from one FPU instruction to another that needs its result.
unsigned getFloatLatency();
/// The taken branch, and the count before it.
inline constexpr unsigned LoopOverhead = 5;

/// Free nodes are phis, casts and address arithmetic, which leave no code.
enum class Slot : uint8_t { Free, Integer, Float };

/// Operations to be timed. Each depends only on earlier ones.
class ListSchedule {
public:
  /// It holds its slot for Length cycles.
  unsigned add(Slot Where, unsigned Length);
  void order(unsigned From, unsigned To, unsigned Latency);
  /// The cycle in which each operation issues.
  std::vector<unsigned> schedule() const;
  unsigned getCycles() const;

private:
  struct Operation {
    Slot Where;
    unsigned Length;
    unsigned Inputs = 0;
    /// With the latency.
    SmallVector<std::pair<unsigned, unsigned>, 4> Followers;
  };
  std::vector<Operation> Operations;
};

class BodyGraph {
public:
  struct Edge {
    unsigned From, Latency;
    /// From belongs to the iteration before.
    bool IsCarried;
    bool IsValue;
  };
  struct Node {
    /// Two for a multiply-add, or for a pair of words.
    SmallVector<Instruction *, 2> Parts;
    Slot Where;
    /// The cycles for which it holds that slot.
    unsigned Length;
    SmallVector<Edge, 4> Inputs;
  };

  /// Why L cannot be described, to follow "because", or null if it can.
  static const char *findObstacle(const Loop &L);
  BodyGraph(const Loop &L, LoopContext &Context);

  /// In the order of the block.
  ArrayRef<Node> nodes() const { return Nodes; }
  std::optional<unsigned> getNode(const Value *V) const;
  /// The cycles for which a slot is busy.
  unsigned count(Slot Where) const;
  unsigned size() const { return count(Slot::Integer) + count(Slot::Float); }

  /// By node, its cycle in an iteration that runs alone.
  std::vector<unsigned> schedule() const;
  /// The cycles of a body that holds this many iterations.
  unsigned getCycles(unsigned Copies = 1) const;
  /// Lets iterations start without waiting for this phi.
  void ignoreRecurrence(const PHINode &Phi);
  /// Times a narrow load as the shifts that take it from a word.
  void assumeWordLoad(const Instruction &Load);
  /// Times a load as one that another iteration has made already.
  void assumeShared(const Instruction &Load);
  /// Times an integer addition as an imadd, which also does Shift if there is
  /// one.
  void assumeOnFpu(const Instruction &Sum, const Instruction *Shift);

private:
  ListSchedule repeat(unsigned Copies) const;
  void addNodes(const Loop &L, LoopContext &Context);
  void addValueEdges(const Loop &L);
  void addMemoryEdges(const Loop &L, LoopContext &Context);

  std::vector<Node> Nodes;
  bool SwitchesModes;
  DenseMap<const Value *, unsigned> NodeOf;
};

/// How many instructions it is worth adding to halve the loop's time. Deep
/// loops and those that compute are the likeliest to matter.
double getAllowance(const Loop &L, const BodyGraph &Graph,
                    const LoopContext &Context);

/// The modes of the FPU.
enum class FpuNeed : uint8_t { None, Floats, Truncation, Integers };
FpuNeed getFpuNeed(const Instruction &I);
bool needs(const Loop &L, FpuNeed Mode);
/// Whether L multiplies integers, and also needs a float mode.
bool switchesModes(const Loop &L);

/// A multiplication that selection will not turn into shifts.
bool isIntegerProduct(const Value *V);
/// Whether I ends in a conditional move.
bool isChoice(const Instruction &I);
/// Of a byte or a halfword.
bool isNarrowLoad(const Instruction &I);
/// Whether I needs the FPU, or will be part of an instruction that does.
bool usesFPU(const Instruction &I);
/// Whether selection turns I into a call.
bool needsCall(const Instruction &I);

} // namespace llvm::Epiphany

#endif
