//===- Layout.cpp - Give everything an address ----------------------------===//
//
// Runs the script from top to bottom, again and again, until a run changes
// nothing: a script may use a value before it sets it, and a veneer moves what
// follows it.
//
// Addresses follow GNU ld, with one leniency. A section with no address of its
// own steps over any section that it would start inside, where GNU ld reports
// an overlap. The eSDK's scripts need this, because their regions overlap.
//
//===----------------------------------------------------------------------===//

#include "Link/Relocations.h"
#include "Link/Script/Evaluator.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"
#include <map>

using namespace llvm;

namespace eze::ld {
namespace {

constexpr unsigned MaxRuns = 30;
/// Two nops, as a fill pattern.
constexpr uint32_t NopFill = 0xA201A201;

class LayoutRun {
public:
  explicit LayoutRun(Program &P) : P(P), Eval(P) {}
  void run();

private:
  uint64_t evaluate(const Expr &E) { return Eval.evaluate(E).absolute(); }
  uint64_t evaluateAlignment(const std::optional<Expr> &E);
  std::optional<uint64_t> getGivenAddress(const OutputSection &Output);
  Region *chooseRegion(const OutputSection &Output, bool HasAddress);
  uint64_t findFreeAddress(uint64_t From) const;
  void layOutContents(OutputSection &Output);
  void storeData(InputSection &Section, const DataItem &Data);
  void chooseLoadAddress(OutputSection &Output);
  void layOutSection(OutputSection &Output);

  Program &P;
  Evaluator Eval;
  /// Start and end of the sections placed so far, with the padding before them.
  std::map<uint64_t, uint64_t> Taken;
  /// By region, from the run address of its latest section to the load address.
  DenseMap<StringRef, uint64_t> LoadDistances;
};

bool suits(StringRef Attributes, const OutputSection &Output) {
  bool Negated = false, Suits = false;
  for (char Letter : Attributes.lower()) {
    bool IsWritable = Output.Flags & ELF::SHF_WRITE;
    bool Has =
        Letter == 'a' || Letter == (IsWritable ? 'w' : 'r') ||
        (Letter == 'x' && (Output.Flags & ELF::SHF_EXECINSTR)) ||
        ((Letter == 'i' || Letter == 'l') && Output.Type != ELF::SHT_NOBITS);
    if (Has && Negated)
      return false;
    Suits |= Has;
    Negated ^= Letter == '!';
  }
  return Suits;
}

uint64_t LayoutRun::evaluateAlignment(const std::optional<Expr> &E) {
  uint64_t Alignment = E ? std::max<uint64_t>(evaluate(*E), 1) : 1;
  if (isPowerOf2_64(Alignment) && isUInt<32>(Alignment))
    return Alignment;
  Eval.fail(E->Where, "the alignment " + Twine(Alignment) +
                          " is not a power of two below 4 GB");
  return 1;
}

std::optional<uint64_t>
LayoutRun::getGivenAddress(const OutputSection &Output) {
  auto Start = P.Opts.SectionStarts.find(Output.name());
  if (Start != P.Opts.SectionStarts.end())
    return Start->second;
  if (Output.Rule->Address)
    return evaluate(*Output.Rule->Address);
  return std::nullopt;
}

Region *LayoutRun::chooseRegion(const OutputSection &Output, bool HasAddress) {
  const SectionRule &Rule = *Output.Rule;
  Region *Named =
      Rule.Region.empty() ? nullptr : Eval.findRegion(Rule.Region, Rule.Where);
  // The command line may move a section out of the script's region.
  auto Start = P.Opts.SectionStarts.find(Output.name());
  if (Named && Start != P.Opts.SectionStarts.end() &&
      Start->second - Named->Origin >= Named->Length)
    return nullptr;
  if (Named || HasAddress || Rule.IsOrphan)
    return Named;
  for (auto &[Name, Candidate] : P.Regions)
    if (suits(Candidate.Rule->Attributes, Output))
      return &Candidate;
  return nullptr;
}

uint64_t LayoutRun::findFreeAddress(uint64_t From) const {
  while (true) {
    auto After = Taken.upper_bound(From);
    if (After == Taken.begin() || std::prev(After)->second <= From)
      return From;
    From = std::prev(After)->second;
  }
}

void LayoutRun::storeData(InputSection &Section, const DataItem &Data) {
  char Bytes[8];
  support::endian::write64le(Bytes, evaluate(Data.Value));
  Section.Data = P.Strings.save(StringRef(Bytes, Data.Size));
}

void LayoutRun::layOutContents(OutputSection &Output) {
  const SectionRule &Rule = *Output.Rule;
  uint64_t InputAlignment = evaluateAlignment(Rule.InputAlignment);
  Eval.Current = &Output;
  Eval.Dot = Output.Address;
  ArrayRef<InputSection *> Rest = Output.Inputs;
  // Orphans and veneers come after the last item.
  for (size_t Index = 0; Index <= Rule.Items.size(); ++Index) {
    const auto *Item = Index < Rule.Items.size() ? &Rule.Items[Index] : nullptr;
    if (const auto *A = std::get_if<Assignment>(Item))
      Eval.assign(*A);
    while (!Rest.empty() && Rest.front()->Item == Index) {
      InputSection &Section = *Rest.consume_front();
      if (const auto *Data = std::get_if<DataItem>(Item))
        storeData(Section, *Data);
      Eval.Dot = alignTo(Eval.Dot, Rule.InputAlignment ? InputAlignment
                                                       : Section.Alignment);
      Section.Address = Eval.Dot;
      Eval.Dot += Section.Size;
    }
  }
  Eval.Current = nullptr;
  Output.Size = Eval.Dot - Output.Address;
  Output.Fill = Rule.Fill                             ? evaluate(*Rule.Fill)
                : (Output.Flags & ELF::SHF_EXECINSTR) ? NopFill
                                                      : 0;
}

void LayoutRun::chooseLoadAddress(OutputSection &Output) {
  const SectionRule &Rule = *Output.Rule;
  Region *R = Rule.LoadRegion.empty()
                  ? nullptr
                  : Eval.findRegion(Rule.LoadRegion, Rule.Where);
  if (Rule.LoadAddress)
    Output.LoadAddress = evaluate(*Rule.LoadAddress);
  else if (R && R->Rule->Name != Output.Region)
    Output.LoadAddress = alignTo(R->Origin + R->Used, Output.Alignment);
  else if (R || getGivenAddress(Output))
    Output.LoadAddress = Output.Address;
  else
    Output.LoadAddress =
        uint32_t(Output.Address + LoadDistances.lookup(Output.Region));
  if (Output.Size != 0 && !Rule.InOverlay)
    LoadDistances[Output.Region] = Output.LoadAddress - Output.Address;
  if (R && Output.Size != 0)
    R->Used = Output.LoadAddress + Output.Size - R->Origin;
}

void LayoutRun::layOutSection(OutputSection &Output) {
  uint64_t OldDot = Eval.Dot;
  if (!Output.isAllocated()) {
    // It may have an address, but takes no room there.
    if (Output.Rule->IsUnallocated) {
      std::optional<uint64_t> Given = getGivenAddress(Output);
      Region *R = chooseRegion(Output, /*HasAddress=*/true);
      Output.Address = Given.value_or(
          alignTo(R ? R->Origin + R->Used : OldDot, Output.Alignment));
    }
    layOutContents(Output);
    Eval.Dot = OldDot;
    return;
  }

  std::optional<uint64_t> Given = getGivenAddress(Output);
  Region *R = chooseRegion(Output, Given.has_value());
  uint64_t Alignment = evaluateAlignment(Output.Rule->Alignment);
  uint64_t Start =
      Given ? *Given : findFreeAddress(R ? R->Origin + R->Used : OldDot);
  Output.Address = alignTo(
      std::max(Start, Output.LowestAddress),
      Given ? Alignment : std::max<uint64_t>(Alignment, Output.Alignment));
  Output.Region = R ? R->Rule->Name : "";
  layOutContents(Output);
  chooseLoadAddress(Output);

  if (Output.Size != 0 && isUInt<32>(Output.Address) &&
      isUInt<32>(Output.Size)) {
    Taken[Start] = std::max(Taken[Start], Output.end());
    if (R)
      R->Used = Output.Rule->InOverlay
                    ? std::max(R->Used, Output.end() - R->Origin)
                    : Output.end() - R->Origin;
    return;
  }
  // An empty section takes no part, except that scripts give GCC's .init, which
  // is never empty, the address at which the program is to start.
  Eval.Dot = OldDot;
  if (R && Output.name() == ".init" && Output.Address >= R->Origin)
    R->Used = std::max(R->Used, Output.Address - R->Origin);
}

void LayoutRun::run() {
  P.ScriptErrors.clear();
  for (auto &Entry : P.Regions)
    Entry.second.Used = 0;
  for (const auto &Command : P.Commands) {
    if (const auto *A = std::get_if<const Assignment *>(&Command)) {
      Eval.assign(**A);
    } else if (const auto *Rule = std::get_if<const RegionRule *>(&Command)) {
      Region &R = P.Regions[(*Rule)->Name];
      R.Origin = evaluate((*Rule)->Origin);
      R.Length = evaluate((*Rule)->Length);
    } else {
      layOutSection(*std::get<OutputSection *>(Command));
    }
  }
}

/// Everything that a later run could see of this one.
std::vector<uint64_t> takeSnapshot(const Program &P) {
  std::vector<uint64_t> Values;
  for (const OutputSection &Output : P.Outputs) {
    Values.insert(Values.end(),
                  {Output.Address, Output.LoadAddress, Output.Size});
    for (const InputSection *Section : Output.Inputs)
      Values.push_back(Section->Address);
  }
  for (const auto &[Name, R] : P.Regions)
    Values.insert(Values.end(), {R.Origin, R.Length});
  for (const Symbol &Sym : P.Globals)
    if (Sym.Assigned)
      Values.push_back(*Sym.Assigned);
  return Values;
}

} // namespace

void layOut(Program &P) {
  std::vector<uint64_t> Before;
  for (unsigned Run = 0; Run < MaxRuns; ++Run) {
    LayoutRun(P).run();
    if (P.Fit)
      layOutFit(P);
    std::vector<uint64_t> After = takeSnapshot(P);
    if (After == Before && !addVeneers(P))
      return;
    Before = std::move(After);
  }
  P.ScriptErrors.emplace_back("the linker script's addresses never settle: "
                              "some value depends on itself");
}

} // namespace eze::ld
