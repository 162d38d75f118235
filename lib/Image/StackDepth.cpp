//===- StackDepth.cpp - The worst-case stack of a program -----------------===//

#include "Image/StackDepth.h"
#include "ABI/AddressSpace.h"
#include "Image/CallGraph.h"
#include "Image/Decoder.h"
#include "MCTargetDesc/EpiphanyMCTargetDesc.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace eze;
using namespace eze::image;

static constexpr uint32_t VectorSize = 4;

std::string StackDepth::describeDeepest() const {
  std::string Text;
  for (const Path &Calls : Paths) {
    StringRef Separator = Text.empty() ? "" : " + ";
    for (const Frame &F : Calls) {
      Text += (Separator + F.Function + " (" + Twine(F.Bytes) + ")").str();
      Separator = " > ";
    }
  }
  return Text;
}

/// The handlers that the vectors branch to, lowest priority first.
static std::vector<uint32_t> findVectoredHandlers(const CallGraph &Graph) {
  std::vector<uint32_t> Handlers;
  for (uint32_t Vector = irq::Count - 1; Vector != 0; --Vector) {
    uint32_t Address = Vector * VectorSize;
    const Item *Slot = Graph.findItem(Address);
    if (!Slot || Slot->Kind == ItemKind::Bss)
      continue;
    DecodedInst I = decode(*Slot->Home, Address, Slot->Home->end());
    if (I.opcode() == Epiphany::B && I.getTarget())
      Handlers.push_back(*I.getTarget());
  }
  return Handlers;
}

/// Functions with an rti that no walk has reached: the program must attach them
/// as it runs.
static std::vector<uint32_t> findOtherHandlers(const CallGraph &Graph) {
  std::vector<uint32_t> Handlers;
  for (const Item &Function : Graph.getItems())
    if (Function.Kind == ItemKind::Code && Function.IsNamed &&
        any_of(decodeRange(*Function.Home, Function.Address, Function.end()),
               [&](const DecodedInst &I) {
                 return I.opcode() == Epiphany::RTI &&
                        !Graph.hasReached(I.Address);
               }))
      Handlers.push_back(Function.Address);
  return Handlers;
}

/// A handler gives way only to a higher priority, and only if it turns
/// interrupts on. So the worst case is all such handlers up to some priority,
/// and then any one handler above them.
static std::vector<uint32_t> findWorstNesting(CallGraph &Graph,
                                              ArrayRef<uint32_t> Handlers) {
  std::vector<uint32_t> Nested, Worst;
  int64_t NestedDepth = 0, WorstDepth = 0;
  for (uint32_t Handler : Handlers) {
    StackUse Use = Graph.getUse(Handler);
    if (NestedDepth + Use.Depth > WorstDepth) {
      WorstDepth = NestedDepth + Use.Depth;
      Worst = Nested;
      Worst.push_back(Handler);
    }
    if (Use.EnablesInterrupts) {
      Nested.push_back(Handler);
      NestedDepth += Use.Depth;
    }
  }
  return Worst;
}

static uint32_t saturate(int64_t Bytes) {
  return std::clamp<int64_t>(Bytes, 0, UINT32_MAX);
}

static StackDepth::Path tracePath(CallGraph &Graph, uint32_t Entry) {
  StackDepth::Path Calls;
  for (std::optional<uint32_t> At = Entry; At;) {
    StackUse Use = Graph.getUse(*At);
    int64_t Inner =
        Use.DeepestCallee ? Graph.getUse(*Use.DeepestCallee).Depth : 0;
    Calls.push_back({Graph.getName(*At), saturate(Use.Depth - Inner)});
    At = Use.DeepestCallee;
  }
  // Start-up code would only clutter the chain.
  auto First = find_if(drop_end(Calls), [](const StackDepth::Frame &F) {
    return F.Bytes != 0 || F.Function == "main" || F.Function == "_main";
  });
  Calls.erase(Calls.begin(), First);
  return Calls;
}

StackDepth image::measureStack(const Image &Program) {
  // A jump could not be told from a call, nor a table from code.
  if (Program.Symbols.empty())
    return {0, {}, {"the program has no symbols; link it without -s"}};
  CallGraph Graph(Program);
  // A core starts at address 0, whatever the ELF header says.
  std::vector<uint32_t> Entries = {Graph.findItem(0) ? 0 : Program.Entry};
  Graph.getUse(Entries.front());

  std::vector<uint32_t> Vectored = findVectoredHandlers(Graph);
  for (uint32_t Handler : Vectored)
    Graph.getUse(Handler);
  // Their priorities are not known, so any of these may lie under the others.
  std::vector<uint32_t> Others = findOtherHandlers(Graph);
  std::vector<uint32_t> Handlers = Others;
  append_range(Handlers, Vectored);
  if (!Others.empty())
    std::stable_partition(Handlers.begin(), Handlers.end(), [&](uint32_t H) {
      return Graph.getUse(H).EnablesInterrupts;
    });
  append_range(Entries, findWorstNesting(Graph, Handlers));

  StackDepth Result;
  for (uint32_t Entry : Entries) {
    Result.Bytes = saturate(Result.Bytes + Graph.getUse(Entry).Depth);
    Result.Paths.push_back(tracePath(Graph, Entry));
  }
  Result.Unknowns = Graph.getUnknowns();
  return Result;
}
