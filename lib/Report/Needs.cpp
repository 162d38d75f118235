//===- Needs.cpp - What a function needs beyond its own bytes -------------===//

#include "Report/Needs.h"
#include "MCTargetDesc/EpiphanyMCTargetDesc.h"
#include "Report/InstrKind.h"
#include "llvm/MC/MCInstrDesc.h"

using namespace llvm;
using namespace eze::report;

uint64_t eze::report::sum(ArrayRef<Needs::Part> Parts) {
  uint64_t Bytes = 0;
  for (const Needs::Part &Part : Parts)
    Bytes += Part.Bytes;
  return Bytes;
}

uint64_t Needs::total() const {
  return Own + Borrowed + sum(Helpers) + sum(Tables);
}

NeedsFinder::NeedsFinder(ArrayRef<Image> Input, ArrayRef<Image> Runtime) {
  for (const Image &File : Input)
    add(File, /*IsRuntime=*/false);
  for (const Image &File : Runtime)
    add(File, /*IsRuntime=*/true);
}

void NeedsFinder::add(const Image &File, bool IsRuntime) {
  std::set<Place> GlobalPlaces;
  for (const Symbol &Sym : File.Symbols)
    if (Sym.Home && Sym.Binding != ELF::STB_LOCAL) {
      Globals.try_emplace(Sym.Name, &Sym);
      GlobalPlaces.insert({Sym.Home, Sym.Address});
    }
  for (const Item &Found : findItems(File)) {
    Place At = {Found.Home, Found.Address};
    bool IsGlobal = GlobalPlaces.count(At) || File.IsExecutable;
    if (Found.Home)
      Entries.insert({At, {Found, IsRuntime, IsGlobal}});
  }
  for (const Section &Sec : File.Sections)
    for (const Relocation &R : Sec.Relocations)
      if (Sec.isAllocated() && R.Target->Home)
        Referenced.insert(*resolve(R));
}

std::optional<NeedsFinder::Place>
NeedsFinder::resolve(const Relocation &R) const {
  const Symbol *Target = R.Target;
  if (!Target->Home)
    Target = Globals.lookup(R.Target->Name);
  // Upstream GCC's prefix.
  if (!Target && R.Target->Name.starts_with("___"))
    Target = Globals.lookup(R.Target->Name.drop_front());
  if (!Target)
    return std::nullopt;
  // An index may be folded into a table's address, and so lead outside it.
  bool IsTable = Target->Type == ELF::STT_OBJECT;
  return Place(Target->Home, Target->Address + (IsTable ? 0 : R.Addend));
}

const NeedsFinder::Entry *NeedsFinder::findEntry(Place At) const {
  auto After = Entries.upper_bound(At);
  if (After == Entries.begin())
    return nullptr;
  const Entry &Found = std::prev(After)->second;
  return Found.Home == At.first && Found.contains(At.second) ? &Found : nullptr;
}

class NeedsFinder::Walk {
public:
  explicit Walk(const NeedsFinder &Finder) : Finder(Finder) {}
  Needs run(Place Start);

private:
  enum class Way : uint8_t { Named, FallsThrough };
  struct Step {
    Place At;
    Way How;
    /// Null for the function itself.
    const Entry *Helper;
  };

  void take(const Step &Next);
  uint32_t addCode(const Entry &Home, uint32_t Begin, const Entry *Helper);
  void addTable(const Entry &Home, uint32_t Begin);
  void follow(const DecodedInst &I, bool RunsOn, const Entry *Helper);
  uint32_t countNeedlessBranches() const;

  const NeedsFinder &Finder;
  const Entry *Function = nullptr;
  Needs Result;
  MapVector<const Entry *, uint64_t> Helpers, Tables;
  std::set<Place> Seen;
  std::vector<Step> Pending;
};

static bool runsOn(const DecodedInst &I) {
  return I.IsValid && !I.desc().isBarrier();
}

void NeedsFinder::Walk::follow(const DecodedInst &I, bool RunsOn,
                               const Entry *Helper) {
  if (std::optional<uint32_t> Target = I.getTarget())
    Pending.push_back({{I.Home, *Target}, Way::Named, Helper});
  else if (auto To = I.Unlinked ? Finder.resolve(*I.Unlinked) : std::nullopt)
    Pending.push_back({*To, Way::Named, Helper});
  if (RunsOn)
    Pending.push_back({{I.Home, I.end()}, Way::FallsThrough, Helper});
}

/// Adds the rest of an item, and returns the bytes that are new.
uint32_t NeedsFinder::Walk::addCode(const Entry &Home, uint32_t Begin,
                                    const Entry *Helper) {
  std::vector<DecodedInst> Code = decodeRange(*Home.Home, Begin, Home.end());
  uint32_t Bytes = 0;
  for (auto [I, Kind] : zip(Code, findKinds(Home, Code))) {
    if (!Seen.insert({I.Home, I.Address}).second)
      continue;
    Bytes += I.size();
    if (Kind == InstrKind::Filler)
      continue;
    if (!Home.IsRuntime)
      Result.Code.push_back(I);
    // A last call or trap does not come back.
    follow(I,
           I.end() == Home.end() && runsOn(I) && !I.desc().isCall() &&
               I.opcode() != Epiphany::TRAP,
           Helper);
  }
  return Bytes;
}

void NeedsFinder::Walk::addTable(const Entry &Home, uint32_t Begin) {
  uint32_t End = Home.end();
  if (Home.IsNamed)
    Begin = Home.Address;
  else if (auto Next = Finder.Referenced.upper_bound({Home.Home, Begin});
           Next != Finder.Referenced.end() && Next->first == Home.Home)
    End = std::min(End, Next->second);
  if (!Seen.insert({Home.Home, Begin}).second)
    return;
  Tables[&Home] += End - Begin;
  for (const Relocation &R : Home.Home->Relocations)
    if (auto To = Finder.resolve(R); To && R.Address - Begin < End - Begin)
      Pending.push_back({*To, Way::Named, nullptr});
}

void NeedsFinder::Walk::take(const Step &Next) {
  auto [Sec, Address] = Next.At;
  const Entry *Home = Finder.findEntry(Next.At);
  if (!Home)
    return;
  if (Home->Kind != ItemKind::Code) {
    if (!(Sec->Flags & ELF::SHF_WRITE) && !Sec->isBss())
      addTable(*Home, Address);
    return;
  }
  if (Seen.count(Next.At))
    return;
  if (Next.How == Way::Named && Home->IsNamed && Address == Home->Address) {
    // Another of the program's functions has its own row.
    if (Home->IsGlobal && !Home->IsRuntime)
      return;
    uint32_t Bytes = addCode(*Home, Address, Home);
    Helpers[Home] += Bytes;
    return;
  }
  const Entry *Helper = Home->IsRuntime && !Next.Helper ? Home : Next.Helper;
  DecodedInst I = decode(*Sec, Address, Home->end());
  Seen.insert(Next.At);
  (Helper ? Helpers[Helper] : Result.Borrowed) += I.size();
  if (!Home->IsRuntime)
    Result.Code.push_back(I);
  follow(I, runsOn(I), Helper);
}

/// Alone, a function would have the code that it borrows in place of one `b` to
/// it.
uint32_t NeedsFinder::Walk::countNeedlessBranches() const {
  std::map<Place, uint32_t> Replaced;
  for (const DecodedInst &I : Result.Code) {
    std::optional<uint32_t> Target = I.getTarget();
    if (I.opcode() != Epiphany::B || !Target || Function->contains(*Target) ||
        !Seen.count({I.Home, *Target}))
      continue;
    const Entry *From = Finder.findEntry({I.Home, I.Address});
    const Entry *To = Finder.findEntry({I.Home, *Target});
    if (From != To && !Helpers.contains(From) && !Helpers.contains(To))
      Replaced.try_emplace({I.Home, *Target}, I.size());
  }
  uint32_t Bytes = 0;
  for (uint32_t Size : make_second_range(Replaced))
    Bytes += Size;
  return Bytes;
}

Needs NeedsFinder::Walk::run(Place Start) {
  Function = Finder.findEntry(Start);
  if (!Function)
    return {};
  Result.Own = addCode(*Function, Start.second, nullptr);
  while (!Pending.empty()) {
    Step Next = Pending.back();
    Pending.pop_back();
    take(Next);
  }
  Result.Borrowed -=
      std::min<uint64_t>(Result.Borrowed, countNeedlessBranches());
  for (auto [Helper, Bytes] : Helpers)
    Result.Helpers.push_back({Helper->Name, Bytes});
  for (auto [Table, Bytes] : Tables)
    Result.Tables.push_back({Table->Name, Bytes});
  return std::move(Result);
}

Needs NeedsFinder::find(const Section &Home, uint32_t Address) const {
  return Walk(*this).run({&Home, Address});
}
