//===- JobQueue.cpp - The host's end of the job queue ---------------------===//

#include "JobQueue.h"

using namespace eze;
using namespace eze::host;
using namespace eze::sim;

void JobQueue::reset() {
  Serving = false;
  First = Oldest = NextToSend += Backlog.size();
  Backlog.clear();
  Results.clear();
}

void JobQueue::checkServers() const {
  const Executable &Program = Group.program(0);
  if (!Program.findSymbol("__eze_serve_jobs"))
    throw Error(Program.name() + ": not linked with -mstartup=jobs");
  for (unsigned Index : Group.select(EZE_ALL_CORES))
    if (Group.program(Index).bytes() != Program.bytes())
      throw Error(format("jobs need one program on all cores, but core %u has "
                         "%s",
                         Index, Group.program(Index).name().c_str()));
}

void JobQueue::startServers() {
  if (!Ring)
    Ring = Group.allocateShared(sizeof(eze_job_queue));
  Group.device().writeWord(Ring + offsetof(eze_job_queue, submitted), 0);
  Group.setArguments(EZE_ALL_CORES, {Ring, 0, 0, 0});
  Group.start(EZE_ALL_CORES);
  Serving = true;
}

uint32_t JobQueue::slotAddress(eze_job Job) const {
  return Ring + (Job - First) % EZE_JOB_SLOTS * sizeof(eze_job_slot);
}

eze_job JobQueue::submit(const std::string &Function, const Arguments &Values,
                         bool KeepResult) {
  if (!Serving)
    checkServers();
  eze_job_slot Slot = {};
  Slot.function = Group.function(0, Function);
  std::copy(Values.begin(), Values.end(), Slot.args);
  if (!Serving)
    startServers();

  eze_job Job = NextToSend + Backlog.size();
  Backlog.push_back(Slot);
  if (KeepResult)
    Results[Job];
  collectResults();
  fillRing();
  return Job;
}

void JobQueue::collectResults() {
  Device &Memory = Group.device();
  auto Field = [&](eze_job Job, size_t Offset) {
    return Memory.readWord(slotAddress(Job) + Offset);
  };
  auto IsFinished = [&](eze_job Job) {
    return Field(Job, offsetof(eze_job_slot, finished)) != 0;
  };
  // The oldest are counted first, so that none leaves without its result.
  eze_job Unfinished = Oldest;
  while (Unfinished != NextToSend && IsFinished(Unfinished))
    ++Unfinished;
  for (auto Wanted = Results.lower_bound(Oldest);
       Wanted != Results.end() && Wanted->first < NextToSend; ++Wanted)
    if (!Wanted->second && IsFinished(Wanted->first))
      Wanted->second = Field(Wanted->first, offsetof(eze_job_slot, result));
  Oldest = Unfinished;
}

void JobQueue::fillRing() {
  eze_job Before = NextToSend;
  while (!Backlog.empty() && NextToSend - Oldest < EZE_JOB_SLOTS) {
    Group.device().write(slotAddress(NextToSend++), &Backlog.front(),
                         sizeof(eze_job_slot));
    Backlog.pop_front();
  }
  if (NextToSend == Before)
    return;
  Group.device().writeWord(Ring + offsetof(eze_job_queue, submitted),
                           NextToSend - First);
  Group.wake(EZE_ALL_CORES);
}

void JobQueue::runUntil(const std::function<bool()> &IsDone, int Timeout) {
  Group.runUntil(
      [&] {
        collectResults();
        fillRing();
        if (IsDone())
          return true;
        for (unsigned Index : Group.select(EZE_ALL_CORES))
          if (std::optional<int32_t> Code = Group.exitCode(Index))
            throw WaitError(
                EZE_FAULT,
                format("core %u has exited with %d in a job", Index, *Code));
        return false;
      },
      Timeout);
}

int32_t JobQueue::wait(eze_job Job, int Timeout) {
  auto Wanted = Results.find(Job);
  if (Wanted == Results.end())
    throw Error("no such job, or its result has been collected");
  runUntil([&] { return Wanted->second.has_value(); }, Timeout);
  return *Results.extract(Wanted).mapped();
}

void JobQueue::waitForAll(int Timeout) {
  runUntil([&] { return Oldest == NextToSend; }, Timeout);
}
