//===- Print.cpp - Findings as text and as JSON ---------------------------===//

#include "Check/Print.h"
#include "ABI/ObjectFormat.h"
#include "Report/Format.h"
#include "Report/Table.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

namespace eze::check {

using namespace llvm;
using report::toUTF8;

static constexpr report::Label DropLabels[NumDrops] = {
    {"faults", "faults"},
    {"endless", "does not end"},
    {"out_of_bounds", "leaves its buffers"},
    {"undefined", "has undefined behaviour"},
    {"timing", "meets a timer's interrupt at another time"}};
static constexpr StringLiteral StatusKeys[] = {"same", "different",
                                               "unchecked"};
static constexpr StringLiteral KindKeys[] = {
    "ending", "saved_register", "special_register", "result",
    "memory", "access",         "output",           "dependence"};

static std::string formatPlace(const Location &Place) {
  return Place.Label + (Place.Line.empty() ? "" : " (" + Place.Line + ")") +
         ": " + Place.Instruction;
}

static void printFailure(const Findings &All, const Finding::Failure &Fault,
                         raw_ostream &OS) {
  OS << Fault.Message << '\n';
  if (Fault.Call != 0)
    OS << "  in call " << Fault.Call
       << (Fault.Input.empty() ? "\n" : ", with its input reduced to\n");
  for (const NamedValue &Part : Fault.Input)
    OS << "    " << Part.Name << " = " << Part.Value << '\n';
  for (auto [Path, Value, Place] : zip(All.Paths, Fault.Values, Fault.Places)) {
    if (!Value.empty())
      OS << "  " << Path << ": " << Value << '\n';
    if (Place)
      OS << "    at " << formatPlace(*Place) << '\n';
  }
}

static void printFigures(const Findings &All, const Finding &F,
                         raw_ostream &OS) {
  report::Table Out("lrr");
  Out.add({"", All.Paths[0], All.Paths[1]});
  auto AddRow = [&](StringRef Name, function_ref<std::string(unsigned)> Cell) {
    Out.add({"  " + Name.str(), Cell(0), Cell(1)});
  };
  AddRow("Bytes", [&](unsigned Side) { return utostr(F.Bytes[Side]); });
  AddRow("Cycles a call", [&](unsigned Side) {
    return formatv("{0:F1}", double(F.Cycles[Side]) / F.Calls).str();
  });
  AddRow("Instructions reached", [&](unsigned Side) {
    return formatv("{0} of {1}",
                   F.Instructions[Side] - F.Unreached[Side].size(),
                   F.Instructions[Side])
        .str();
  });
  Out.print(OS);
}

static void printUnreached(const Findings &All, const Finding &F,
                           raw_ostream &OS) {
  constexpr size_t MostShown = 20;
  for (auto [Path, Places] : zip(All.Paths, F.Unreached)) {
    if (!Places.empty())
      OS << "  never reached in " << Path << ":\n";
    for (const Location &Place : ArrayRef(Places).take_front(MostShown))
      OS << "    " << formatPlace(Place) << '\n';
    if (Places.size() > MostShown)
      OS << "    and " << Places.size() - MostShown
         << " more, which --json lists\n";
  }
}

void printText(const Findings &All, raw_ostream &OS) {
  ListSeparator Blank("\n");
  for (const Finding &F : All.Functions) {
    OS << Blank << demangle(F.Name) << ": ";
    if (F.Fault) {
      printFailure(All, *F.Fault, OS);
      continue;
    }
    if (F.Result == Finding::Status::Unchecked)
      OS << "not checked: " << F.Reason << '\n';
    else
      OS << "no difference in " << F.Calls
         << (F.Calls == 1 ? " call\n" : " calls\n");
    for (auto [Count, Why] : zip(F.Dropped, DropLabels))
      if (Count != 0)
        OS << "  dropped " << Count << " on which " << All.ReferencePath << ' '
           << Why.Text << '\n';
    if (F.Result == Finding::Status::Same) {
      printFigures(All, F, OS);
      printUnreached(All, F, OS);
    }
  }
  for (StringRef Note : All.Notes)
    OS << "note: " << Note << '\n';
}

static json::Value toJson(const Location &Place) {
  return json::Object{{"label", toUTF8(Place.Label)},
                      {"line", toUTF8(Place.Line)},
                      {"instruction", toUTF8(Place.Instruction)}};
}

static json::Value toJson(const Finding::Failure &Fault) {
  json::Array Input, Values, Places;
  for (const NamedValue &Part : Fault.Input)
    Input.push_back(
        json::Object{{"name", toUTF8(Part.Name)}, {"value", Part.Value}});
  for (auto [Value, Place] : zip(Fault.Values, Fault.Places)) {
    Values.push_back(toUTF8(Value));
    Places.push_back(Place ? toJson(*Place) : nullptr);
  }
  return json::Object{{"kind", KindKeys[unsigned(Fault.Kind)]},
                      {"message", toUTF8(Fault.Message)},
                      {"call", Fault.Call},
                      {"input", std::move(Input)},
                      {"values", std::move(Values)},
                      {"instructions", std::move(Places)}};
}

static json::Value toJson(const Finding &F) {
  json::Object Dropped;
  for (auto [Count, Why] : zip(F.Dropped, DropLabels))
    Dropped[Why.Key] = Count;
  json::Array Unreached;
  for (const std::vector<Location> &Places : F.Unreached)
    Unreached.push_back(json::Array(map_range(
        Places, [](const Location &Place) { return toJson(Place); })));
  json::Object Result{{"name", toUTF8(F.Name)},
                      {"status", StatusKeys[unsigned(F.Result)]},
                      {"calls", F.Calls},
                      {"dropped", std::move(Dropped)},
                      {"bytes", json::Array(F.Bytes)},
                      {"cycles", json::Array(F.Cycles)},
                      {"instructions", json::Array(F.Instructions)},
                      {"unreached", std::move(Unreached)}};
  if (F.Fault)
    Result["difference"] = toJson(*F.Fault);
  else if (!F.Reason.empty())
    Result["reason"] = toUTF8(F.Reason);
  return Result;
}

void printJson(const Findings &All, raw_ostream &OS) {
  json::Value Root = json::Object{
      {"format", elf::FormatVersion},
      {"status", StatusKeys[unsigned(All.Result)]},
      {"inputs", json::Array(map_range(All.Paths, toUTF8))},
      {"functions",
       json::Array(map_range(All.Functions,
                             [](const Finding &F) { return toJson(F); }))},
      {"notes", json::Array(map_range(All.Notes, toUTF8))}};
  OS << formatv("{0:2}\n", Root);
}

} // namespace eze::check
