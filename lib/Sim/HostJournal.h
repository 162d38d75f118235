//===- HostJournal.h - Host calls, for a run that is repeated ---*- C++ -*-===//
//
// A run that is rolled back and repeated must not print or read again. So each
// call is recorded, and then answered from the record.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_HOSTJOURNAL_H
#define EZE_SIM_HOSTJOURNAL_H

#include "Device/HostCalls.h"

namespace eze::sim {

class HostJournal {
public:
  using Reply = device::HostCalls::Reply;
  std::optional<Reply> serve(device::HostCalls &Host, device::Caller &C,
                             unsigned Trap);
  void rewind() { Next = 0; }

  struct Transfer {
    uint32_t Address, Size;
    /// Empty for a read, which is repeated since it completes posted writes.
    std::string Written;
  };

private:
  struct Call {
    std::vector<Transfer> Transfers;
    Reply Answer;
  };
  std::vector<Call> Calls;
  size_t Next = 0;
};

} // namespace eze::sim

#endif
