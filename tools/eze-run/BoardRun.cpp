//===- BoardRun.cpp - Runs a program on a Parallella ----------------------===//

#include "BoardRun.h"
#include "Device/Error.h"
#include "Device/Loader.h"
#include "Device/Platform.h"
#include <chrono>

using namespace eze::device;

std::vector<int32_t> eze::run::runOnBoard(const Options &Opts) {
  constexpr uint64_t Slice = 100 * CyclesPerMicrosecond;
  std::shared_ptr<const Executable> Program = Executable::open(Opts.Program);
  std::unique_ptr<Platform> Board = openBoard(Opts.Board, ParallellaMesh);
  Region Group = {ParallellaMesh.Row, ParallellaMesh.Col, Opts.Chip.Rows,
                  Opts.Chip.Cols};
  load(Board->device(), Program, Group, Group);
  passArguments(Board->device(), Group, *Program, Opts.Arguments);
  start(Board->device(), Group);

  using Clock = std::chrono::steady_clock;
  Clock::time_point Start = Clock::now();
  std::vector<int32_t> Codes;
  while (Codes.size() < Group.size()) {
    uint64_t Microseconds =
        (Clock::now() - Start) / std::chrono::microseconds(1);
    if (auto Code = Board->exitCode(Group.at(Codes.size()), *Program))
      Codes.push_back(*Code);
    else if (Board->advance(Slice) == Activity::Faulted)
      throw Error(Board->report());
    else if (Microseconds > Opts.MaxCycles / CyclesPerMicrosecond)
      break;
  }
  return Codes;
}
