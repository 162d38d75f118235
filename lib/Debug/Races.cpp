//===- Races.cpp - What is said of a race ---------------------------------===//

#include "Debug/Races.h"
#include "Debug/Backtrace.h"
#include "Device/Error.h"
#include <utility>

using namespace eze::debug;

static std::string describeParty(const Race::Party &Who, Machine &M,
                                 Symbolizer &Names) {
  std::string Text = format("  %s by ", Who.Writes ? "write" : "read");
  if (!Who.Id)
    return Text + "the host, after the core's exit\n";
  if (Who.Channel)
    Text += format("DMA channel %u of ", *Who.Channel);
  Text += coreName(M, M.core(Who.Id)) + (Who.Channel ? ", started" : "");
  const char *Link = " at ";
  for (uint32_t Address : Who.Where.Addresses)
    if (Address)
      for (const std::string &Place :
           Names.describe(Who.Where.Program, Address))
        Text += std::exchange(Link, "\n      from ") + Place;
  return Text + "\n";
}

std::string eze::debug::describeRace(const Race &Found, Machine &M,
                                     Symbolizer &Names) {
  std::string Parties = describeParty(Found.First, M, Names) +
                        describeParty(Found.Second, M, Names);
  if (Found.Address == Race::Output)
    return "race on the standard output\n" + Parties;
  bool IsShared = isInDram(Found.Address);
  const Core &Home = M.core(IsShared ? Found.First.Id : coreOf(Found.Address));
  std::string Text =
      format("race on %s at 0x%08x, in %s\n",
             describeData(Home.program(), Found.Address).c_str(), Found.Address,
             IsShared ? "the DRAM" : coreName(M, Home).c_str());
  Text += Parties;
  if (!Found.IsInFlight)
    return Text;
  bool IsAnswer =
      Found.First.Channel && !IsShared && Found.First.Id == Home.id();
  return Text + "  the first may not have arrived yet; " +
         (IsAnswer   ? "only message mode waits for it\n"
          : IsShared ? "ez_fence_at would wait for it\n"
                     : "ez_fence would wait for it\n");
}
