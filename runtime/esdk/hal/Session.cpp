//===- Session.cpp - The chip between e_init and e_finalize ---------------===//

#include "Session.h"
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <sstream>
#include <unistd.h>

using namespace eze;
using namespace eze::hal;
using namespace eze::host;
using namespace std::chrono_literals;

static constexpr uint64_t Slice = 10000;
static constexpr unsigned LapsBetweenChecks = 64;
/// Cores that never rest could keep the simulator behind for ever.
static constexpr auto LongestCatchUp = 60s;

static std::unique_ptr<Session> Current;

static std::unique_ptr<Platform> openPlatform(Region Mesh) {
  const char *Target = getenv("EHAL_TARGET");
  bool WantsSimulator =
      Target && (!strcmp(Target, "sim") || !strcmp(Target, "esim"));
  if (!WantsSimulator) {
    if (std::optional<std::string> Node = chooseBoard(nullptr))
      return openBoard(*Node, Mesh);
    if (!getenv("EZE_DEVICE") && access(BoardNode, F_OK) == 0)
      return openBoard(BoardNode, Mesh);
  }
  sim::ChipOptions Options;
  Options.Rows = Mesh.Rows;
  Options.Cols = Mesh.Cols;
  return openSimulator(Options);
}

void Session::open(const char *PlatformPath) {
  if (!Current)
    Current = std::make_unique<Session>(readPlatformFile(PlatformPath));
}

void Session::close() {
  current().use([](Platform &) {});
  Current.reset();
}

Session &Session::current() {
  if (!Current)
    throw device::Error("e_init has not been called");
  return *Current;
}

Session::Session(PlatformFile Wanted)
    : Description(std::move(Wanted)), Chip(openPlatform(Description.Mesh)) {
  Runner = std::thread([this] { keepRunning(); });
}

Session::~Session() {
  Closing = true;
  if (Runner.joinable())
    Runner.join();
}

Activity Session::advance(uint64_t Cycles) {
  Activity Now;
  if (sim::Chip *Simulator = getSimulator(*Chip))
    Timing.charge(*Simulator, [&] { Now = Chip->advance(Cycles); });
  else
    Now = Chip->advance(0);
  // e-hal has no way to tell the program, which would poll for ever.
  if (Now == Activity::Faulted) {
    fflush(nullptr);
    fprintf(stderr, "e-hal: %s", Chip->report().c_str());
    Chip->finishReports();
    fflush(nullptr);
    std::_Exit(EXIT_FAILURE);
  }
  return Now;
}

/// Whether main has ended with pthread_exit, and all other threads but this
/// one.
static bool isLastThread() {
  std::ostringstream Status;
  Status << std::ifstream("/proc/self/status").rdbuf();
  auto Has = [Text = Status.str()](const char *Line) {
    return Text.find(Line) != std::string::npos;
  };
  return Has("\nState:\tZ") && Has("\nThreads:\t2\n");
}

/// It runs the simulator, or serves a board's host calls. The stock library has
/// no thread, so this one must not take the program's signals, keep it alive,
/// or wait for a call that a signal has cut short.
void Session::keepRunning() {
  sigset_t All;
  sigfillset(&All);
  pthread_sigmask(SIG_BLOCK, &All, nullptr);
  for (unsigned Lap = 0; !Closing; ++Lap) {
    if (Lap % LapsBetweenChecks == 0 && isLastThread())
      return Runner.detach();
    Activity Now = Activity::Quiet;
    std::unique_lock<std::mutex> Guard(Lock, std::defer_lock);
    if (!Callers && Guard.try_lock()) {
      Now = advance(Slice);
      if (!getSimulator(*Chip))
        Now = Activity::Quiet;
      else if (Now == Activity::Quiet)
        getSimulator(*Chip)->noteHostWrite();
      Guard.unlock();
    }
    if (Now == Activity::Quiet)
      std::this_thread::sleep_for(500us);
  }
}

void Session::catchUp() {
  getSimulator(*Chip)->noteHostWrite();
  Clock::time_point Start = Clock::now();
  uint64_t Due =
      ChipTime + ((Start - HostTime) / 1us + 1) * CyclesPerMicrosecond;
  for (uint64_t Now; (Now = getSimulator(*Chip)->cycles()) < Due;)
    if (advance(std::min(Slice, Due - Now)) == Activity::Quiet ||
        Clock::now() - Start > LongestCatchUp)
      return;
}

void Session::noteLoad() {
  if (sim::Chip *Simulator = getSimulator(*Chip))
    Timing.renew(*Simulator);
}

void Session::use(const std::function<void(Platform &)> &Action) {
  ++Callers;
  std::lock_guard<std::mutex> Guard(Lock);
  --Callers;
  if (getSimulator(*Chip))
    catchUp();
  Action(*Chip);
  HostTime = Clock::now();
  if (getSimulator(*Chip))
    ChipTime = getSimulator(*Chip)->cycles();
}

int hal::attempt(const char *Function, const std::function<void()> &Action) {
  try {
    Action();
    return E_OK;
  } catch (const std::exception &Failure) {
    fprintf(stderr, "%s: %s\n", Function, Failure.what());
    return E_ERR;
  }
}

int hal::withChip(const char *Function,
                  const std::function<void(Platform &)> &Action) {
  return attempt(Function, [&] { Session::current().use(Action); });
}
