//===- Inclusion.cpp - Why each symbol is in the program ------------------===//
//
// A breadth-first search, so that each chain of causes is a shortest one. The
// nodes are the stretches of a section between symbols. The edges are
// relocations, and the branches that the assembler has resolved within a
// section, which are found by reading the code.
//
//===----------------------------------------------------------------------===//

#include "Link/Inclusion.h"
#include "Image/Decoder.h"
#include "Link/MarkLive.h"
#include "MCTargetDesc/EpiphanyMCTargetDesc.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCInstrDesc.h"

using namespace llvm;

namespace eze::ld {
namespace {

/// A function or variable with its aliases, or the nameless bytes after one.
struct Node {
  const InputSection *Section = nullptr;
  uint32_t Start = 0;
  ArrayRef<const Symbol *> Names;
  std::vector<Node *> Targets;
  bool IsReferenced = false;
  bool IsReached = false;
  /// What its targets are told has caused them.
  std::string Label;
};

image::DecodedInst decodeAt(const InputSection &Section, uint32_t Offset) {
  return image::decode(arrayRefFromStringRef(Section.Data.substr(Offset)),
                       Offset);
}

/// A call that is last in its function never returns.
bool mayEndFunction(const image::DecodedInst &I) {
  return I.desc().isBranch() || I.desc().isCall() || I.desc().isBarrier() ||
         I.opcode() == Epiphany::TRAP || I.opcode() == Epiphany::UNIMPL;
}

class InclusionSearch {
public:
  InclusionSearch(const Program &P, const StringSet<> &Doubtful)
      : P(P), Doubtful(Doubtful) {}
  std::vector<Inclusion> run();

private:
  void addNodes(const InputSection &Section);
  Node *findNode(const InputSection *Section, uint32_t Offset);
  Node *findNode(const Symbol &Sym, int32_t Addend);
  void addEdges(const InputSection &Section);
  Node *findCallee(const InputSection &Section, uint64_t Target);
  void addBranches(Node &From, uint32_t End);
  void reach(Node *N, const Twine &Cause);
  void spread();
  void reachRoots();
  void reachLeftovers();

  const Program &P;
  const StringSet<> &Doubtful;
  MapVector<const InputSection *, std::vector<Node>> Nodes;
  std::vector<Node *> Reached;
  size_t Spread = 0;
  std::vector<Inclusion> Result;
};

void connect(Node *From, Node *To) {
  if (!To || To == From)
    return;
  From->Targets.push_back(To);
  To->IsReferenced = true;
}

void InclusionSearch::addNodes(const InputSection &Section) {
  std::vector<Node> &List = Nodes[&Section];
  auto StartNode = [&](uint32_t Start) -> Node & {
    if (List.empty() || List.back().Start < Start)
      List.emplace_back().Start = Start;
    List.back().Section = &Section;
    return List.back();
  };
  StartNode(0);
  for (auto Rest = Section.File->symbolsIn(Section); !Rest.empty();) {
    uint32_t Start = Rest.front()->Value;
    auto Names =
        Rest.take_while([&](const Symbol *Sym) { return Sym->Value == Start; });
    Rest = Rest.drop_front(Names.size());
    StartNode(Start).Names = Names;
    uint32_t End = Start + Names.back()->Size;
    if (End < (Rest.empty() ? Section.Size : Rest.front()->Value))
      StartNode(End);
  }
}

Node *InclusionSearch::findNode(const InputSection *Section, uint32_t Offset) {
  auto *Found = Nodes.find(Section);
  if (Found == Nodes.end())
    return nullptr;
  return &*std::prev(partition_point(
      Found->second, [&](const Node &N) { return N.Start <= Offset; }));
}

Node *InclusionSearch::findNode(const Symbol &Sym, int32_t Addend) {
  return findNode(Sym.Section, Sym.Value + (Sym.isNamed() ? 0 : Addend));
}

/// Compiled code enters the middle of another function only to borrow a return
/// or a branch, which is no reason for that function to be there.
Node *InclusionSearch::findCallee(const InputSection &Section,
                                  uint64_t Target) {
  constexpr unsigned MaxRelays = 8;
  for (unsigned Relays = 0; Relays < MaxRelays; ++Relays) {
    if (Target >= Section.Data.size() - 1)
      return nullptr;
    Node *Holder = findNode(&Section, Target);
    if (Holder->Start == Target || Section.File != P.Compiled)
      return Holder;
    Target = decodeAt(Section, Target).getTarget().value_or(UINT32_MAX);
  }
  return nullptr;
}

void InclusionSearch::addBranches(Node &From, uint32_t End) {
  image::DecodedInst Last;
  End = std::min<size_t>(End, From.Section->Data.size());
  for (uint32_t At = From.Start; At + 2 <= End; At = Last.end()) {
    Last = decodeAt(*From.Section, At);
    if (std::optional<uint32_t> Target = Last.getTarget())
      connect(&From, findCallee(*From.Section, *Target));
  }
  // A tail call of the next function has no branch.
  if (From.Section->File == P.Compiled && !From.Names.empty() && Last.IsValid &&
      !mayEndFunction(Last))
    connect(&From, findNode(From.Section, End));
}

void InclusionSearch::addEdges(const InputSection &Section) {
  for (const Relocation &Rel : Section.Relocations)
    connect(findNode(&Section, Rel.Offset), findNode(*Rel.Target, Rel.Addend));
  if (!Section.isCode())
    return;
  std::vector<Node> &List = Nodes[&Section];
  for (auto [Index, N] : enumerate(List))
    addBranches(N,
                Index + 1 < List.size() ? List[Index + 1].Start : Section.Size);
}

void InclusionSearch::reach(Node *N, const Twine &Cause) {
  if (!N || std::exchange(N->IsReached, true))
    return;
  N->Label = N->Names.empty() ? Cause.str() : N->Names.back()->Name.str();
  for (const Symbol *Sym : N->Names)
    Result.push_back({Sym->Name, Cause.str()});
  Reached.push_back(N);
}

void InclusionSearch::spread() {
  for (; Spread < Reached.size(); ++Spread)
    for (Node *Target : Reached[Spread]->Targets)
      reach(Target, Reached[Spread]->Label);
}

void InclusionSearch::reachRoots() {
  for (const Root &R : P.Roots)
    if (const Symbol *Sym = P.find(R.Name))
      reach(findNode(*Sym, 0), "(" + R.Reason + ")");
  spread();
  for (auto &[Section, List] : Nodes)
    if (StringRef Reason = getReasonToKeep(*Section); !Reason.empty())
      for (Node &N : List)
        if (!Section->isCode() || Section->File != P.Compiled ||
            !N.IsReferenced)
          reach(&N, "(" + Reason + ")");
  spread();
}

void InclusionSearch::reachLeftovers() {
  auto IsDoubtful = [&](const Symbol *Sym) {
    return Doubtful.contains(Sym->Name);
  };
  for (auto &[Section, List] : Nodes)
    if (Section->File == P.Compiled)
      for (Node &N : List)
        if (!N.IsReferenced && !N.Names.empty() && none_of(N.Names, IsDoubtful))
          reach(&N, "(kept for the host, other cores or a debugger)");
  spread();

  // Native code is linked a whole section at a time.
  DenseSet<const InputSection *> Completed;
  for (size_t Index = 0; Index < Reached.size(); ++Index) {
    const Node &First = *Reached[Index];
    if (First.Section->File == P.Compiled ||
        !Completed.insert(First.Section).second)
      continue;
    for (Node &N : Nodes[First.Section])
      reach(&N, First.Label);
    spread();
  }
}

std::vector<Inclusion> InclusionSearch::run() {
  P.forEachSection([&](InputSection &Section) {
    if (Section.IsLive && Section.isAllocated())
      addNodes(Section);
  });
  for (const InputSection *Section : make_first_range(Nodes))
    addEdges(*Section);
  reachRoots();
  reachLeftovers();
  if (Doubtful.empty())
    for (std::vector<Node> &List : make_second_range(Nodes))
      for (Node &N : List)
        reach(&N, "(unused, but not dropped)");
  return std::move(Result);
}

} // namespace

std::vector<Inclusion> explainInclusions(const Program &P,
                                         const StringSet<> &Doubtful) {
  return InclusionSearch(P, Doubtful).run();
}

} // namespace eze::ld
