//===- HostJournal.cpp - Host calls, for a run that is repeated -----------===//

#include "Sim/HostJournal.h"

using namespace eze::sim;
using eze::device::Caller;

namespace {

class Recorder final : public Caller {
public:
  explicit Recorder(Caller &Real) : Real(Real) {
    Index = Real.Index;
    R = Real.R;
  }
  void read(uint32_t Address, void *Data, uint32_t Size) override {
    Real.read(Address, Data, Size);
    Transfers.push_back({Address, Size, ""});
  }
  void write(uint32_t Address, const void *Data, uint32_t Size) override {
    Real.write(Address, Data, Size);
    Transfers.push_back(
        {Address, Size, {static_cast<const char *>(Data), Size}});
  }
  uint64_t microseconds() const override { return Real.microseconds(); }
  bool isPausing() const override { return Real.isPausing(); }

  std::vector<HostJournal::Transfer> Transfers;

private:
  Caller &Real;
};

} // namespace

std::optional<HostJournal::Reply> HostJournal::serve(device::HostCalls &Host,
                                                     Caller &C, unsigned Trap) {
  if (Next == Calls.size()) {
    Recorder Watched(C);
    std::optional<Reply> Answer = Host.serve(Watched, Trap);
    if (Answer) {
      Calls.push_back({std::move(Watched.Transfers), *Answer});
      ++Next;
    }
    return Answer;
  }
  for (const Transfer &Old : Calls[Next].Transfers)
    if (Old.Written.empty())
      C.read(Old.Address, std::string(Old.Size, '\0').data(), Old.Size);
    else
      C.write(Old.Address, Old.Written.data(), Old.Size);
  return Calls[Next++].Answer;
}
