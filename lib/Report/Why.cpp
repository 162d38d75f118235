//===- Why.cpp - What pulled a symbol in ----------------------------------===//

#include "Report/Why.h"
#include "ABI/ObjectFormat.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;
using namespace eze::report;

Causes::Causes(const Image &Program) {
  const Section *Record = Program.findSection(eze::elf::WhySection);
  StringRef Rest = Record ? toStringRef(Record->Bytes) : "";
  while (!Rest.empty()) {
    StringRef Name, Cause;
    std::tie(Name, Rest) = Rest.split('\0');
    std::tie(Cause, Rest) = Rest.split('\0');
    CauseOf.try_emplace(Name, Cause);
  }
}

std::vector<StringRef> Causes::trace(StringRef Name) const {
  // Static symbols that share a name can make the chain seem to loop.
  SetVector<StringRef, std::vector<StringRef>> Chain;
  for (StringRef Cause = CauseOf.lookup(Name);
       !Cause.empty() && Chain.insert(Cause);)
    Cause = CauseOf.lookup(Cause);
  return Chain.takeVector();
}

static const Item *findItem(const Sizes &Input, StringRef Name) {
  auto It = find_if(Input.Items,
                    [&](const Item &Entry) { return Entry.hasName(Name); });
  return It == Input.Items.end() ? nullptr : &*It;
}

static std::string describe(const Sizes &Input, StringRef Name) {
  const Item *Entry = findItem(Input, Name);
  return demangle(Name) + (Entry ? " (" + utostr(Entry->Size) + " bytes)" : "");
}

/// The name under which the linker recorded Name, or else one of its aliases.
static StringRef findRecordedName(const Causes &Record, const Item *Entry,
                                  StringRef Name) {
  if (Record.contains(Name) || !Entry)
    return Name;
  for (StringRef Alias : Entry->OtherNames)
    if (Record.contains(Alias))
      return Alias;
  return Entry->Name;
}

Error eze::report::printWhy(const Sizes &Input, StringRef Name,
                            raw_ostream &OS) {
  const Image *Program = Input.getExecutable();
  if (!Program)
    return createStringError("--why needs a linked program, and " + Input.Path +
                             " is not one");
  Causes Record(*Program);
  if (Record.empty())
    return createStringError(Input.Path +
                             " does not record why it holds each "
                             "symbol; link it with eze-cc, and without -s");
  const Item *Entry = findItem(Input, Name);
  StringRef Recorded = findRecordedName(Record, Entry, Name);
  if (!Record.contains(Recorded))
    return createStringError(
        Entry ? "nothing refers to '" + Name +
                    "'; it shares a section with something that is needed"
              : "'" + Name + "' is not in " + Input.Path +
                    "; it may have been inlined, or dropped as unused");

  OS << describe(Input, Name) << '\n';
  for (StringRef Cause : Record.trace(Recorded)) {
    if (Cause.starts_with("("))
      OS << "  kept: " << Cause.drop_front().drop_back(Cause.ends_with(")"));
    else
      OS << "  needed by " << describe(Input, Cause);
    OS << '\n';
  }
  return Error::success();
}
