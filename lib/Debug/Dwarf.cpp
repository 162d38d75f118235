//===- Dwarf.cpp - Debug information through libdw ------------------------===//

#include "Debug/DebugInfo.h"
#include "Debug/Demangle.h"
#include "Debug/DwarfLocations.h"
#include <algorithm>
#include <dwarf.h>
#include <map>

using namespace eze::debug;

namespace {

class DwarfInfo final : public DebugInfo {
public:
  explicit DwarfInfo(std::string_view Bytes);
  bool isEmpty() const { return Units.empty(); }

  std::optional<SourceLine> lineAt(uint32_t Address) override;
  std::vector<SourceFrame> framesAt(uint32_t Address) override;
  std::vector<uint32_t> findLine(std::string_view File, unsigned Line) override;
  std::vector<uint32_t> findFunction(std::string_view Name) override;
  uint32_t skipPrologue(uint32_t Address) override;
  std::vector<std::pair<uint32_t, SourceLine>> statements() override;
  std::vector<Local> localsAt(const FrameState &Frame, size_t Level) override;
  std::optional<Variable> findVariable(std::string_view Name) override;

private:
  Dwarf_Die *unitAt(uint32_t Address);
  std::vector<Dwarf_Die> functionsAt(uint32_t Address);
  /// Visits each row that has a line and code, with its address.
  template <typename Visitor> void forEachRow(const Visitor &Visit);

  /// libelf wants an image that it may write to.
  std::string Image;
  std::unique_ptr<Elf, decltype(&elf_end)> File{nullptr, elf_end};
  std::unique_ptr<Dwarf, decltype(&dwarf_end)> Session{nullptr, dwarf_end};
  std::vector<Dwarf_Die> Units;
};

} // namespace

/// Visits the descendants of \p Parent, but not those of one for which \p Visit
/// returns false.
template <typename Visitor>
static void walk(Dwarf_Die &Parent, const Visitor &Visit, unsigned Depth = 0) {
  Dwarf_Die Child;
  if (Depth == MaxDwarfDepth || dwarf_child(&Parent, &Child) != 0)
    return;
  do {
    if (Visit(Child))
      walk(Child, Visit, Depth + 1);
  } while (dwarf_siblingof(&Child, &Child) == 0);
}

static bool isFunction(Dwarf_Die &Entry) {
  return dwarf_tag(&Entry) == DW_TAG_subprogram ||
         dwarf_tag(&Entry) == DW_TAG_inlined_subroutine;
}

/// By its own name, or in C++ by the one with its scopes.
static bool isNamed(Dwarf_Die &Entry, std::string_view Wanted) {
  Dwarf_Attribute Attribute;
  const char *Mangled = dwarf_formstring(
      dwarf_attr_integrate(&Entry, DW_AT_linkage_name, &Attribute));
  return isSpelledAs(nameOf(Entry), Wanted) ||
         (Mangled && isSpelledAs(Mangled, Wanted));
}

static SourceLine makeLine(Dwarf_Die &Unit, std::string Path, unsigned Line) {
  Dwarf_Attribute Attribute;
  const char *Text =
      dwarf_formstring(dwarf_attr(&Unit, DW_AT_comp_dir, &Attribute));
  std::string Folder = Text ? Text : "";
  if (!Folder.empty() && Path.compare(0, Folder.size() + 1, Folder + "/") == 0)
    Path.erase(0, Folder.size() + 1);
  return {std::move(Path), Line, std::move(Folder)};
}

static std::optional<SourceLine> callSite(Dwarf_Die &Inlined) {
  Dwarf_Die Unit;
  Dwarf_Files *Files = nullptr;
  if (!dwarf_diecu(&Inlined, &Unit, nullptr, nullptr) ||
      dwarf_getsrcfiles(&Unit, &Files, nullptr) != 0)
    return std::nullopt;
  const char *Path = dwarf_filesrc(
      Files, numberOf(Inlined, DW_AT_call_file).value_or(0), nullptr, nullptr);
  std::optional<uint64_t> Line = numberOf(Inlined, DW_AT_call_line);
  if (!Path || !Line)
    return std::nullopt;
  return makeLine(Unit, Path, *Line);
}

static bool endsWithPath(std::string_view Path, std::string_view Tail) {
  if (Path.size() < Tail.size() ||
      Path.substr(Path.size() - Tail.size()) != Tail)
    return false;
  return Path.size() == Tail.size() ||
         Path[Path.size() - Tail.size() - 1] == '/';
}

DwarfInfo::DwarfInfo(std::string_view Bytes) : Image(Bytes) {
  elf_version(EV_CURRENT);
  File.reset(elf_memory(Image.data(), Image.size()));
  if (File)
    Session.reset(dwarf_begin_elf(File.get(), DWARF_C_READ, nullptr));
  Dwarf_Die Root;
  for (Dwarf_CU *Unit = nullptr;
       Session && dwarf_get_units(Session.get(), Unit, &Unit, nullptr, nullptr,
                                  &Root, nullptr) == 0;)
    Units.push_back(Root);
}

/// Clang writes no .debug_aranges, without which libdw cannot do this itself.
Dwarf_Die *DwarfInfo::unitAt(uint32_t Address) {
  for (Dwarf_Die &Unit : Units)
    if (dwarf_haspc(&Unit, Address) > 0)
      return &Unit;
  return nullptr;
}

/// Outermost first.
std::vector<Dwarf_Die> DwarfInfo::functionsAt(uint32_t Address) {
  std::vector<Dwarf_Die> Found;
  if (Dwarf_Die *Unit = unitAt(Address))
    walk(*Unit, [&](Dwarf_Die &Entry) {
      if (!isFunction(Entry))
        return true;
      if (dwarf_haspc(&Entry, Address) <= 0)
        return false;
      if (dwarf_tag(&Entry) == DW_TAG_subprogram)
        Found.clear();
      Found.push_back(Entry);
      return true;
    });
  return Found;
}

std::optional<SourceLine> DwarfInfo::lineAt(uint32_t Address) {
  Dwarf_Die *Unit = unitAt(Address);
  Dwarf_Line *Row = Unit ? dwarf_getsrc_die(Unit, Address) : nullptr;
  const char *Path = Row ? dwarf_linesrc(Row, nullptr, nullptr) : nullptr;
  int Line = 0;
  if (!Path || dwarf_lineno(Row, &Line) != 0 || Line == 0)
    return std::nullopt;
  return makeLine(*Unit, Path, Line);
}

std::vector<SourceFrame> DwarfInfo::framesAt(uint32_t Address) {
  std::vector<Dwarf_Die> Functions = functionsAt(Address);
  std::vector<SourceFrame> Frames;
  std::optional<SourceLine> Place = lineAt(Address);
  for (auto Entry = Functions.rbegin(); Entry != Functions.rend(); ++Entry) {
    Frames.push_back({std::string(nameOf(*Entry)), Place});
    Place = callSite(*Entry);
  }
  return Frames;
}

template <typename Visitor> void DwarfInfo::forEachRow(const Visitor &Visit) {
  for (Dwarf_Die &Unit : Units) {
    Dwarf_Lines *Rows = nullptr;
    size_t Count = 0;
    if (dwarf_getsrclines(&Unit, &Rows, &Count) != 0)
      continue;
    for (size_t Index = 0; Index < Count; ++Index) {
      Dwarf_Line *Row = dwarf_onesrcline(Rows, Index);
      const char *Path = dwarf_linesrc(Row, nullptr, nullptr);
      Dwarf_Addr Address = 0;
      int Number = 0;
      bool IsEnd = false;
      dwarf_lineaddr(Row, &Address);
      dwarf_lineno(Row, &Number);
      dwarf_lineendsequence(Row, &IsEnd);
      if (Path && !IsEnd && Number != 0)
        Visit(Row, Address, makeLine(Unit, Path, Number));
    }
  }
}

static bool hasFlag(Dwarf_Line *Row, int (*Get)(Dwarf_Line *, bool *)) {
  bool Flag = false;
  return Get(Row, &Flag) == 0 && Flag;
}

std::vector<std::pair<uint32_t, SourceLine>> DwarfInfo::statements() {
  std::vector<std::pair<uint32_t, SourceLine>> All;
  forEachRow([&](Dwarf_Line *, uint32_t Address, const SourceLine &Place) {
    All.emplace_back(Address, Place);
  });
  return All;
}

uint32_t DwarfInfo::skipPrologue(uint32_t Address) {
  std::vector<Dwarf_Die> Functions = functionsAt(Address);
  Dwarf_Addr Start = 0;
  if (Functions.empty() || dwarf_lowpc(Functions.data(), &Start) != 0 ||
      Start != Address)
    return Address;
  bool IsInMemory = false;
  walk(Functions[0], [&](Dwarf_Die &Entry) {
    Dwarf_Attribute Location;
    Dwarf_Op *Steps = nullptr;
    size_t Count = 0;
    IsInMemory |= dwarf_tag(&Entry) == DW_TAG_formal_parameter &&
                  dwarf_attr(&Entry, DW_AT_location, &Location) &&
                  dwarf_getlocation(&Location, &Steps, &Count) == 0 && Count &&
                  Steps[0].atom == DW_OP_fbreg;
    return false;
  });
  if (IsInMemory)
    forEachRow([&](Dwarf_Line *Row, uint32_t At, const SourceLine &) {
      if (Address == Start && hasFlag(Row, dwarf_lineprologueend) &&
          dwarf_haspc(Functions.data(), At) > 0)
        Address = At;
    });
  return Address;
}

std::vector<Local> DwarfInfo::localsAt(const FrameState &Frame, size_t Level) {
  std::vector<Dwarf_Die> Functions = functionsAt(Frame.PC);
  if (Level >= Functions.size())
    return {};
  std::vector<Dwarf_Die> Scopes{Functions[Functions.size() - 1 - Level]};
  walk(Functions[Functions.size() - 1 - Level], [&](Dwarf_Die &Entry) {
    bool IsAround = dwarf_tag(&Entry) == DW_TAG_lexical_block &&
                    dwarf_haspc(&Entry, Frame.PC) > 0;
    if (IsAround)
      Scopes.push_back(Entry);
    return IsAround;
  });

  std::vector<Local> All;
  auto Add = [&](Dwarf_Die &Entry) {
    bool IsArgument = dwarf_tag(&Entry) == DW_TAG_formal_parameter;
    std::string Name(nameOf(Entry));
    if ((IsArgument || dwarf_tag(&Entry) == DW_TAG_variable) && !Name.empty() &&
        !dwarf_hasattr(&Entry, DW_AT_declaration) &&
        std::none_of(All.begin(), All.end(),
                     [&](const Local &Inner) { return Inner.Name == Name; }))
      All.push_back({Name, IsArgument, locate(Entry, Functions[0], Frame)});
    return false;
  };
  for (auto Scope = Scopes.rbegin(); Scope != Scopes.rend(); ++Scope) {
    walk(*Scope, Add);
    // An inlined copy leaves out what is static, or gone.
    Dwarf_Attribute Reference;
    if (Dwarf_Die Origin; dwarf_formref_die(
            dwarf_attr(&*Scope, DW_AT_abstract_origin, &Reference), &Origin))
      walk(Origin, Add);
  }
  return All;
}

std::vector<uint32_t> DwarfInfo::findLine(std::string_view File,
                                          unsigned Line) {
  std::string Wanted = std::filesystem::path(File).lexically_normal();
  std::map<int, std::vector<uint32_t>> ByLine;
  forEachRow([&](Dwarf_Line *Row, uint32_t Address, const SourceLine &Place) {
    if (hasFlag(Row, dwarf_linebeginstatement) &&
        (Place.File == File || endsWithPath(Place.path(), Wanted)))
      ByLine[int(Place.Line)].push_back(Address);
  });
  auto Nearest = ByLine.lower_bound(static_cast<int>(Line));
  if (Nearest == ByLine.end())
    return {};

  // A line may come in pieces; take the first in each copy of its function.
  std::map<const void *, uint32_t> FirstIn;
  for (uint32_t Address : Nearest->second) {
    std::vector<Dwarf_Die> Functions = functionsAt(Address);
    FirstIn.try_emplace(Functions.empty() ? nullptr : Functions.back().addr,
                        Address);
  }
  std::vector<uint32_t> Addresses;
  Addresses.reserve(FirstIn.size());
  for (auto [Function, Address] : FirstIn)
    Addresses.push_back(skipPrologue(Address));
  return Addresses;
}

std::vector<uint32_t> DwarfInfo::findFunction(std::string_view Name) {
  std::vector<uint32_t> Addresses;
  for (Dwarf_Die &Unit : Units)
    walk(Unit, [&](Dwarf_Die &Entry) {
      Dwarf_Addr Base = 0, Begin = 0, End = 0;
      // A linker leaves 0 for a function that it drops.
      if (isFunction(Entry) && isNamed(Entry, Name) &&
          dwarf_ranges(&Entry, 0, &Base, &Begin, &End) > 0 && Begin != 0)
        Addresses.push_back(skipPrologue(Begin));
      return true;
    });
  return Addresses;
}

std::optional<Variable> DwarfInfo::findVariable(std::string_view Name) {
  std::optional<Variable> Found;
  for (Dwarf_Die &Unit : Units)
    walk(Unit, [&](Dwarf_Die &Entry) {
      if (dwarf_tag(&Entry) != DW_TAG_variable || !isNamed(Entry, Name))
        return true;
      std::optional<uint32_t> Address = fixedAddress(Entry);
      if (Address &&
          (!Found || dwarf_hasattr_integrate(&Entry, DW_AT_external)))
        Found = Variable{*Address, typeOf(Entry)};
      return false;
    });
  return Found;
}

std::unique_ptr<DebugInfo> DebugInfo::read(const Executable &Program) {
  auto Info = std::make_unique<DwarfInfo>(Program.bytes());
  return Info->isEmpty() ? nullptr : std::move(Info);
}
