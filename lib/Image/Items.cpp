//===- Items.cpp - Functions and variables --------------------------------===//

#include "Image/Items.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;
using namespace eze::image;

bool Item::hasName(StringRef Wanted) const {
  if (Name == Wanted || is_contained(OtherNames, Wanted))
    return true;
  std::string Readable = demangle(Name);
  StringRef Rest = Readable;
  return IsNamed && Rest.consume_front(Wanted) &&
         (Rest.empty() || Rest.front() == '(');
}

/// A plain local label may be no more than the top of a loop.
static bool isDeclared(const Symbol &Label) {
  return Label.Size != 0 || Label.Type != ELF::STT_NOTYPE ||
         Label.Binding != ELF::STB_LOCAL;
}

static bool continuesItem(const Symbol &Label, const Symbol &Start) {
  if (Label.Address == Start.Address)
    return true;
  if (Start.Size == 0)
    return Label.Home->isCode() && isDeclared(Start) && !isDeclared(Label);
  // A routine that runs on into another one ends where that one begins.
  uint64_t End = uint64_t(Start.Address) + Start.Size;
  return Label.Address < End &&
         (Label.Size == 0 || uint64_t(Label.Address) + Label.Size < End);
}

static ItemKind getKind(const Section &Sec, const Symbol *Start) {
  if (Sec.isBss())
    return ItemKind::Bss;
  if (Start && Start->Type == ELF::STT_OBJECT)
    return ItemKind::Data;
  bool IsFunction = Start && Start->Type == ELF::STT_FUNC;
  return IsFunction || Sec.isCode() ? ItemKind::Code : ItemKind::Data;
}

static void divideSection(const Image &File, const Section &Sec,
                          std::vector<Item> &Items) {
  uint32_t Next = Sec.Address;
  auto AddUpTo = [&](uint32_t End, const Symbol *Start) {
    std::string Name = Start ? Start->Name.str() : ("(" + Sec.Name + ")").str();
    if (Next < End)
      Items.push_back({Name,
                       {},
                       getKind(Sec, Start),
                       Start != nullptr,
                       Next,
                       End - Next,
                       &File,
                       &Sec});
    Next = End;
  };

  for (ArrayRef<const Symbol *> Rest = Sec.Labels; !Rest.empty();) {
    const Symbol &Start = *Rest.front();
    ArrayRef<const Symbol *> Group = Rest.take_while(
        [&](const Symbol *Label) { return continuesItem(*Label, Start); });
    Rest = Rest.drop_front(Group.size());

    uint32_t Room =
        (Rest.empty() ? Sec.end() : Rest.front()->Address) - Start.Address;
    AddUpTo(Start.Address, nullptr);
    AddUpTo(Start.Address + (Start.Size ? std::min(Start.Size, Room) : Room),
            &Start);
    for (const Symbol *Label : Group.drop_front())
      Items.back().OtherNames.push_back(Label->Name);
  }
  AddUpTo(Sec.end(), nullptr);
}

std::vector<Item> eze::image::findItems(const Image &File) {
  std::vector<Item> Items;
  for (const Section &Sec : File.Sections)
    if (Sec.isAllocated())
      divideSection(File, Sec, Items);
  for (const Symbol &Sym : File.Symbols)
    if (Sym.SectionIndex == ELF::SHN_COMMON)
      Items.push_back({Sym.Name.str(),
                       {},
                       ItemKind::Bss,
                       true,
                       0,
                       Sym.Size,
                       &File,
                       nullptr});
  return Items;
}
