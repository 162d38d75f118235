//===- CheckFrames.cpp - Call-frame information against the real calls ----===//
//
// Runs a program and, before each instruction, unwinds its stack by libdw. Each
// frame must give what the simulator saw at that call: the return address, sp
// and the saved registers. Start-up code has no caller, so the check begins at
// main.
//
//   check-frames PROGRAM [ROWS-AND-COLUMNS]
//
//===----------------------------------------------------------------------===//

#include "Debug/Symbolizer.h"
#include "Device/Error.h"
#include "Device/Loader.h"
#include "Sim/Chip.h"
#include "Sim/Machine.h"
#include <array>
#include <dwarf.h>
#include <elfutils/libdw.h>
#include <fcntl.h>
#include <iostream>
#include <map>
#include <set>

using namespace eze::sim;

namespace {

constexpr unsigned StackPointer = 13, Link = 14;
using Registers = std::array<std::optional<uint32_t>, 64>;

class FrameChecker : public Observer {
public:
  explicit FrameChecker(const char *Path);

  bool shouldPause(const Core &C) override;
  void entered(const Core &C, const Frame &) override {
    std::vector<Record> &Stack = Records[&C];
    Stack.resize(C.calls().frames().size());
    Stack.back() = {registersOf(C)};
  }

  uint64_t Unwound = 0;
  std::set<std::string> Faults;

private:
  static Registers registersOf(const Core &C);
  std::optional<Registers> unwind(const Core &C, uint32_t Address,
                                  const Registers &Callee) const;

  Dwarf_CFI *Rules;
  eze::debug::Symbolizer Names;
  struct Record {
    Registers AtCall;
    /// Whether the call has gone to an outlined routine, perhaps by a relay.
    bool IsOutlined = false;
  };
  std::map<const Core *, std::vector<Record>> Records;
};

} // namespace

FrameChecker::FrameChecker(const char *Path) {
  elf_version(EV_CURRENT);
  Elf *File = elf_begin(open(Path, O_RDONLY), ELF_C_READ_MMAP_PRIVATE, nullptr);
  // libdw unwinds only machines that it knows. This one's defaults do no harm.
  elf32_getehdr(File)->e_machine = EM_RISCV;
  Rules = dwarf_getcfi(dwarf_begin_elf(File, DWARF_C_READ, nullptr));
}

Registers FrameChecker::registersOf(const Core &C) {
  Registers All;
  for (unsigned Number = 0; Number != All.size(); ++Number)
    All[Number] = C.registers()[Number];
  return All;
}

/// \p IsPlace if the expression says where the value lies.
static std::optional<uint32_t> evaluate(const Dwarf_Op *Steps, size_t Count,
                                        const Core &C, const Registers &In,
                                        uint32_t CFA, bool IsPlace) {
  std::vector<uint32_t> Stack;
  for (const Dwarf_Op *Step = Steps; Step != Steps + Count; ++Step) {
    auto Number = uint32_t(Step->number);
    if (Step->atom == DW_OP_regx)
      return In.at(Number);
    if (Step->atom == DW_OP_call_frame_cfa) {
      Stack.push_back(CFA);
    } else if (Step->atom == DW_OP_stack_value) {
      IsPlace = false;
    } else if (Step->atom == DW_OP_plus_uconst) {
      Stack.back() += Number;
    } else if (Step->atom == DW_OP_plus) {
      Stack.end()[-2] += Stack.back();
      Stack.pop_back();
    } else if (Step->atom == DW_OP_bregx) {
      Stack.push_back(In.at(Number).value_or(0) + uint32_t(Step->number2));
    } else {
      Stack.push_back(In.at(Step->atom - DW_OP_breg0).value_or(0) + Number);
    }
  }
  if (!IsPlace)
    return Stack.back();
  if (!C.isMemory(Stack.back(), 4))
    return std::nullopt;
  return loadAs<uint32_t>(C.memory() + Stack.back());
}

std::optional<Registers> FrameChecker::unwind(const Core &C, uint32_t Address,
                                              const Registers &Callee) const {
  Dwarf_Frame *Row = nullptr;
  if (dwarf_cfi_addrframe(Rules, Address, &Row) != 0)
    return std::nullopt;
  std::unique_ptr<Dwarf_Frame, decltype(&free)> Owner(Row, free);
  Dwarf_Op *Steps = nullptr;
  size_t Count = 0;
  dwarf_frame_cfa(Row, &Steps, &Count);
  uint32_t CFA = evaluate(Steps, Count, C, Callee, 0, false).value_or(0);
  Registers Caller = Callee;
  for (unsigned Number = 0; Number != Caller.size(); ++Number) {
    std::array<Dwarf_Op, 3> Space;
    dwarf_frame_register(Row, int(Number), Space.data(), &Steps, &Count);
    if (Count)
      Caller[Number] = evaluate(Steps, Count, C, Callee, CFA, true);
  }
  return Caller;
}

static bool isSaved(unsigned Number) {
  return (Number >= 4 && Number <= 11) || (Number >= 13 && Number <= 15) ||
         (Number >= 32 && Number <= 43);
}

bool FrameChecker::shouldPause(const Core &C) {
  const std::vector<Frame> &Calls = C.calls().frames();
  auto FunctionAt = [&](uint32_t At) {
    return Names.function(C.program(), At).value_or("");
  };
  std::vector<Record> &Stack = Records[&C];
  if (!Calls.empty() && FunctionAt(C.pc()).find("OUTLINED") == 0 &&
      registersOf(C)[Link] == Calls.back().ReturnAddress)
    Stack[Calls.size() - 1].IsOutlined = true;
  Registers Now = registersOf(C);
  uint32_t Address = C.pc();
  for (size_t Depth = Calls.size(); Depth--;) {
    const Frame &Call = Calls[Depth];
    if (FunctionAt(Call.Callee) == "main")
      break;
    // None of these returns through lr.
    if (Call.IsInterrupt || FunctionAt(Address) == "longjmp" ||
        FunctionAt(Address) == "_exit")
      break;
    auto Report = [&](const std::string &Fault) {
      Faults.insert(Fault + " at " +
                    Names.describe(C.program(), Address).front());
    };
    std::optional<Registers> Caller = unwind(C, Address, Now);
    if (!Caller) {
      Report("no rules");
      break;
    }
    // A subroutine inside a routine of assembly is part of its frame.
    if ((*Caller)[Link] != Call.ReturnAddress && Depth &&
        FunctionAt(Call.From) == FunctionAt(Address) &&
        (*Caller)[Link] == Calls[Depth - 1].ReturnAddress)
      continue;
    // An outlined routine works on its caller's registers.
    auto &[AtCall, IsOutlined] = Stack[Depth];
    AtCall[Link] = Call.ReturnAddress;
    for (unsigned Number = 0; Number != Now.size(); ++Number)
      if ((IsOutlined ? Number == Link || Number == StackPointer
                      : isSaved(Number)) &&
          (*Caller)[Number] != AtCall[Number])
        Report(format("wrong r%u", Number));
    ++Unwound;
    Now = *Caller;
    Address = Call.ReturnAddress - 1;
  }
  return false;
}

int main(int Count, char **Arguments) {
  unsigned Side = Count > 2 ? std::stoul(Arguments[2]) : 1;
  Chip Sim({Side, Side});
  FrameChecker Checker(Arguments[1]);
  Sim.machine().attach(Checker);
  load(Sim, Executable::open(Arguments[1]), Sim.mesh(), Sim.mesh());
  start(Sim, Sim.mesh());
  Sim.run(50'000);
  for (const std::string &Fault : Checker.Faults)
    std::cout << Fault << '\n';
  std::cout << Checker.Unwound << " frames unwound\n";
  return Checker.Faults.empty() ? 0 : 1;
}
