//===- Profiler.cpp - Where the cycles go ---------------------------------===//

#include "Debug/Profiler.h"
#include "Debug/Statistics.h"
#include "Device/Error.h"
#include "Device/Text.h"
#include "Sim/Machine.h"
#include <cinttypes>

using namespace eze::debug;

static constexpr size_t LinesShown = 20;

Profiler::Profiler(const Machine &Watched, Symbolizer &Names)
    : CallTracker(Watched), Names(Names), Histories(Watched.region().size()) {}

void Profiler::executed(const Core &C, const Instruction &I) {
  CallTracker::executed(C, I);
  History &Past = Histories[indexOf(C)];
  // Sleep belongs to the idle instruction, not to the one that ends it.
  if (uint64_t Slept = C.counts()[event::Idle] - Past.Seen[event::Idle]) {
    EventCounts &Sleeper =
        ByAddress[placeOf(C, Past.LastAddress.value_or(I.Address))];
    for (unsigned Event : {event::Clock, event::Idle}) {
      Sleeper[Event] += Slept;
      Past.Seen[Event] += Slept;
    }
  }
  accumulate(ByAddress[placeOf(C, originOf(C))], C.counts(), Past.Seen);
  Past.Seen = C.counts();
  Past.LastAddress = I.Address;
}

void Profiler::returned(const Core &C, const Call &Ended, bool IsRecursive) {
  CallCost &Cost = ByCall[{placeOf(C, Ended.From), placeOf(C, Ended.Callee)}];
  ++Cost.Calls;
  // The outermost call has these cycles already.
  if (!IsRecursive)
    accumulate(Cost.Inclusive, C.counts(), Ended.Begin);
}

Profiler::Place Profiler::placeOf(const Core &C, uint32_t Address) {
  Place Number = std::find(Programs.begin(), Programs.end(), C.program()) -
                 Programs.begin();
  if (Number == Programs.size())
    Programs.push_back(C.program());
  return Number << 32 | Address;
}

std::string Profiler::functionAt(Place Where) const {
  return Names.function(programAt(Where), Where)
      .value_or(uint32_t(Where) < 4 * irq::Count ? "(vectors)" : "(unknown)");
}

SourceLine Profiler::lineAt(Place Where) const {
  return Names.line(programAt(Where), Where).value_or(SourceLine{"???", 0, ""});
}

/// The most costly \p Limit of \p Costs, with a column for each kind of stall
/// that occurs at all.
static std::string table(const std::map<std::string, EventCounts> &Costs,
                         const EventCounts &Total, const char *Subject,
                         size_t Limit) {
  std::vector<std::pair<std::string, EventCounts>> Rows(Costs.begin(),
                                                        Costs.end());
  std::sort(Rows.begin(), Rows.end(), [](const auto &A, const auto &B) {
    return std::tie(B.second[event::Clock], A.first) <
           std::tie(A.second[event::Clock], B.first);
  });
  Rows.resize(std::min(Rows.size(), Limit));

  std::string Text =
      format("%10s %6s %10s %9s", "cycles", "share", "executed", "dual");
  for (const Stall &Kind : Stalls)
    if (Total[Kind.Event] != 0)
      Text += format(" %9s", Kind.Name);
  Text += format("  %s\n", Subject);
  for (const auto &[Name, Cost] : Rows) {
    Text += format(
        "%10" PRIu64 " %5.1f%% %10" PRIu64 " %9" PRIu64, Cost[event::Clock],
        100.0 * double(Cost[event::Clock]) / double(Total[event::Clock]),
        Cost[event::Instruction], Cost[event::DualIssue]);
    for (const Stall &Kind : Stalls)
      if (Total[Kind.Event] != 0)
        Text += format(" %9" PRIu64, Cost[Kind.Event]);
    Text += "  " + Name + "\n";
  }
  return Text;
}

std::string Profiler::tables() const {
  EventCounts Total{};
  std::map<std::string, EventCounts> ByFunction, ByLine;
  for (const auto &[Address, Cost] : ByAddress) {
    accumulate(Total, Cost);
    accumulate(ByFunction[functionAt(Address)], Cost);
    if (SourceLine Source = lineAt(Address); Source.Line != 0)
      accumulate(ByLine[format("%s:%u", Source.File.c_str(), Source.Line)],
                 Cost);
  }
  return table(ByFunction, Total, "function", ByFunction.size()) + "\n" +
         (ByLine.empty() ? "Compile with -g for cycles by source line.\n"
                         : table(ByLine, Total, "line", LinesShown));
}

static std::string costColumns(const EventCounts &Cost) {
  std::string Text;
  for (unsigned Event : {event::Clock, event::Instruction, event::DualIssue})
    Text += " " + std::to_string(Cost[Event]);
  for (const Stall &Kind : Stalls)
    Text += " " + std::to_string(Cost[Kind.Event]);
  return Text + "\n";
}

std::string Profiler::callgrind() const {
  auto FileAt = [this](Place Where) { return oneLine(lineAt(Where).path()); };
  // Readers know a function by its name and the file in which it begins.
  auto HomeOf = [&](Place Where) {
    const Symbol *Function =
        programAt(Where) ? programAt(Where)->findFunction(Where) : nullptr;
    return FileAt(Function ? Where - uint32_t(Where) + Function->Address
                           : Where);
  };

  EventCounts Total{};
  std::map<Place, std::string> Records;
  for (const auto &[Address, Cost] : ByAddress) {
    accumulate(Total, Cost);
    Records[Address] =
        format("0x%x %u", uint32_t(Address), lineAt(Address).Line) +
        costColumns(Cost);
  }
  for (const auto &[Edge, Cost] : ByCall) {
    auto [From, To] = Edge;
    // callgrind_annotate shortens paths everywhere but in cfi, and would then
    // take one function for two.
    if (HomeOf(To) != FileAt(From))
      Records[From] += "cfi=" + HomeOf(To) + "\n";
    Records[From] +=
        format("cfn=%s\ncalls=%" PRIu64 " 0x%x %u\n0x%x %u",
               oneLine(functionAt(To)).c_str(), Cost.Calls, uint32_t(To),
               lineAt(To).Line, uint32_t(From), lineAt(From).Line) +
        costColumns(Cost.Inclusive);
  }

  std::string Text =
      "# callgrind format\nversion: 1\ncreator: eze-run\ncmd: " +
      oneLine(Programs.empty() || !Programs[0] ? "" : Programs[0]->name()) +
      "\npositions: instr line\nevents: cycles instructions dual";
  for (const Stall &Kind : Stalls)
    Text += std::string(" ") + Kind.Name;
  Text += "\nsummary:" + costColumns(Total);
  std::string Heading, File;
  for (const auto &[Address, Record] : Records) {
    std::string Next = "\nfl=" + HomeOf(Address) +
                       "\nfn=" + oneLine(functionAt(Address)) + "\n";
    if (Next != Heading) {
      Text += Heading = Next;
      File = HomeOf(Address);
    }
    if (FileAt(Address) != File)
      Text += "fi=" + (File = FileAt(Address)) + "\n";
    Text += Record;
  }
  return Text;
}
