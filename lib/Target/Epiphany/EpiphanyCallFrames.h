//===- EpiphanyCallFrames.h - Call-frame information ------------*- C++ -*-===//
//
// Frames are opened by shared routines, and functions borrow each other's
// branches and endings, so no pass knows a frame at every instruction. The
// rules are therefore read off the final code, by following where the caller's
// values go. Code that several functions reach gets the rules true of them all.
// Nothing is added to the machine code, so -g cannot change it.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_TARGET_EPIPHANY_EPIPHANYCALLFRAMES_H
#define EZE_TARGET_EPIPHANY_EPIPHANYCALLFRAMES_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/CodeGen/AsmPrinter.h"
#include "llvm/CodeGen/AsmPrinterHandler.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include <map>
#include <string>
#include <vector>

namespace llvm::Epiphany {

/// What is known of the frame before an instruction.
struct FrameState {
  struct Value {
    /// A register's value on entry, an offset from the CFA, or a number.
    enum Kind : uint8_t { Entry, Address, Constant } What;
    int64_t Number;
    bool operator==(const Value &Other) const {
      return What == Other.What && Number == Other.Number;
    }
  };
  /// By register number, and by offset from the CFA.
  std::map<int64_t, Value> Registers, Slots;

  static FrameState onEntry();
  /// \p Helper is what \p MI calls, if that is a frame routine.
  void step(const MachineInstr &MI, unsigned Helper);
  /// Keeps what holds in both. Returns whether anything was lost.
  bool meet(const FrameState &Other);
};

class CallFrameWriter : public AsmPrinterHandler {
public:
  explicit CallFrameWriter(AsmPrinter &Printer) : Printer(Printer) {}

  void beginFunction(const MachineFunction *MF) override;
  void beginInstruction(const MachineInstr *MI) override;
  void endFunction(const MachineFunction *) override {}
  void endModule() override {}

private:
  /// Emits the rules that hold from \p MI on.
  void describe(const MachineInstr &MI);
  void analyse(const MachineFunction &First, const MachineModuleInfo &MMI);
  void flowFrom(const MachineInstr &Start, const MachineModuleInfo &MMI);
  void reach(const MachineInstr *MI, const FrameState &State);
  void reach(const MachineBasicBlock &MBB, const FrameState &State);
  const MachineInstr *followRelays(const MachineInstr *MI) const;

  AsmPrinter &Printer;
  bool IsWanted = false;

  DenseSet<const Function *> Analysed;
  DenseMap<const MCSymbol *, const MachineInstr *> Relays;
  /// The helper that a call or branch ends at, after any relays.
  DenseMap<const MachineInstr *, unsigned> Helpers;
  /// Where paths join: at the starts of blocks, and at relays.
  DenseMap<const MachineInstr *, FrameState> Joins;
  std::vector<const MachineInstr *> Pending;

  FrameState Current;
  /// The encoded rule in force for each register, and for the CFA.
  std::map<unsigned, std::string> Rules;
};

} // namespace llvm::Epiphany

#endif
