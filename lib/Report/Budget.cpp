//===- Budget.cpp - Limits on sizes ---------------------------------------===//

#include "Report/Budget.h"
#include "Report/Format.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;
using namespace eze::report;

/// The bytes of all that a budget can name. Of namesakes, the largest counts.
static StringMap<uint64_t> indexSizes(const Sizes &Input) {
  StringMap<uint64_t> Bytes;
  for (const Item &Entry : Input.Items) {
    auto Add = [&](StringRef Name) {
      uint64_t &Known = Bytes[Name];
      Known = Entry.IsNamed ? std::max<uint64_t>(Known, Entry.Size)
                            : Known + Entry.Size;
    };
    Add(Entry.Name);
    if (std::string Readable = demangle(Entry.Name); Readable != Entry.Name)
      Add(Readable);
    for_each(Entry.OtherNames, Add);
  }
  for (ItemKind Kind : {ItemKind::Code, ItemKind::Data, ItemKind::Bss})
    Bytes[("@" + getLabel(Kind).Key).str()] = Input.getTotal(Kind).Bytes;
  Bytes["@total"] = Input.getTotalBytes();
  return Bytes;
}

static Error checkLine(StringRef Line, const StringMap<uint64_t> &Bytes,
                       StringRef InputPath) {
  constexpr StringLiteral Separators = " \t:=,";
  size_t Split = Line.find_last_of(Separators) + 1;
  StringRef Name = Line.take_front(Split).rtrim(Separators);
  StringRef Number = Line.drop_front(Split);
  uint64_t Limit = 0;
  unsigned Radix = Number.consume_front_insensitive("0x") ? 16 : 10;
  if (Name.empty() || Number.getAsInteger(Radix, Limit))
    return createStringError("expected a name and a number of bytes, not '" +
                             Line + "'");

  auto Found = Bytes.find(Name);
  if (Found == Bytes.end())
    Found = Bytes.find(("_" + Name).str());
  if (Found == Bytes.end())
    return createStringError("'" + Name + "' is not in " + InputPath);
  if (Found->second > Limit)
    return createStringError("'" + Name + "' is " + Twine(Found->second) +
                             " bytes, " + Twine(Found->second - Limit) +
                             " over its limit of " + Twine(Limit));
  return Error::success();
}

Error eze::report::checkBudget(MemoryBufferRef Budget, const Sizes &Input) {
  StringMap<uint64_t> Bytes = indexSizes(Input);
  StringRef Rest = Budget.getBuffer();
  if (Rest.contains('\0'))
    return createStringError(Budget.getBufferIdentifier() +
                             " is not a budget: it is not UTF-8 text");
  Rest.consume_front("\xEF\xBB\xBF");
  Error Faults = Error::success();
  bool HasLimits = false;
  for (unsigned LineNumber = 1; !Rest.empty(); ++LineNumber) {
    StringRef Line = Rest.take_front(Rest.find_first_of("\r\n"));
    Rest = Rest.drop_front(Line.size());
    if (!Rest.consume_front("\r\n"))
      Rest = Rest.substr(1);
    Line = Line.split('#').first.trim();
    if (Line.empty())
      continue;
    HasLimits = true;
    if (Error Err = checkLine(Line, Bytes, Input.Path))
      Faults = joinErrors(std::move(Faults),
                          createStringError(Budget.getBufferIdentifier() + ":" +
                                            Twine(LineNumber) + ": " +
                                            toString(std::move(Err))));
  }
  if (!Faults && !HasLimits)
    return createStringError(Budget.getBufferIdentifier() + " sets no limit");
  return Faults;
}
