//===- JobQueue.h - The host's end of the job queue -------------*- C++ -*-===//
//
// The cores serve a ring in the DRAM (runtime/start/job-queue.h). Jobs that do
// not fit wait here, and move on whenever the host submits or waits.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_HOST_JOBQUEUE_H
#define EZE_HOST_JOBQUEUE_H

#include "../start/job-queue.h"
#include "Workgroup.h"
#include <deque>
#include <map>

namespace eze::host {

class JobQueue {
public:
  explicit JobQueue(Workgroup &Group) : Group(Group) {}

  /// Forgets every job, since the cores have been loaded afresh.
  void reset();
  bool isServing() const { return Serving; }

  eze_job submit(const std::string &Function, const Arguments &Values,
                 bool KeepResult);
  int32_t wait(eze_job Job, int Timeout);
  void waitForAll(int Timeout);

private:
  void checkServers() const;
  void startServers();
  uint32_t slotAddress(eze_job Job) const;
  void collectResults();
  void fillRing();
  void runUntil(const std::function<bool()> &IsDone, int Timeout);

  Workgroup &Group;
  uint32_t Ring = 0;
  bool Serving = false;
  /// Jobs are numbered in order. The ring holds [Oldest, NextToSend), and its
  /// first slot was First's.
  eze_job First = 0, Oldest = 0, NextToSend = 0;
  std::deque<eze_job_slot> Backlog;
  std::map<eze_job, std::optional<int32_t>> Results;
};

} // namespace eze::host

#endif
