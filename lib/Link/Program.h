//===- Program.h - A program being linked -----------------------*- C++ -*-===//
//
// The state that the steps of a link work on, and those steps in their order. A
// whole-program link makes several Programs from one Job.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_PROGRAM_H
#define EZE_LINK_PROGRAM_H

#include "Link/ObjectFile.h"
#include "Link/Script/Script.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/StringSaver.h"

namespace eze::ld {

/// What was asked for.
struct Job {
  explicit Job(Options Given) : Opts(std::move(Given)), Inputs(Opts) {}

  Options Opts;
  InputSet Inputs;
  Script Map;
  /// The text of the default map, if that is in use.
  std::string DefaultMap;
  std::vector<std::string> Warnings;
  /// The sections .text.NAME that objects have, for the script's patterns.
  llvm::StringSet<> FunctionSections;
};

struct OutputSection {
  const SectionRule *Rule = nullptr;
  /// The live ones, in order.
  std::vector<InputSection *> Inputs;
  uint32_t Type = llvm::ELF::SHT_NOBITS;
  uint32_t Flags = 0;
  uint32_t Alignment = 1;
  uint64_t Address = 0, LoadAddress = 0, Size = 0;
  /// The link may ask for a gap before it.
  uint64_t LowestAddress = 0;
  /// The pattern for the gaps, first byte highest.
  uint32_t Fill = 0;
  /// Empty if it lies in none.
  llvm::StringRef Region;

  llvm::StringRef name() const { return Rule->Name; }
  bool isAllocated() const { return Flags & llvm::ELF::SHF_ALLOC; }
  bool occupiesMemory() const { return isAllocated() && Size != 0; }
  uint64_t end() const { return Address + Size; }
  /// Whether its bytes are stored in one place, for the program to copy.
  bool hasLoadImage() const {
    return LoadAddress != Address && Type != llvm::ELF::SHT_NOBITS &&
           !Rule->InOverlay;
  }
};

struct Region {
  const RegionRule *Rule = nullptr;
  uint64_t Origin = 0, Length = 0, Used = 0;
};

/// A symbol that is live whether or not anything refers to it.
struct Root {
  llvm::StringRef Name;
  llvm::StringRef Reason;
};

/// What -feze-fit has decided.
struct FitLayout {
  struct Choice {
    std::string Name, Place, Reason;
  };
  std::vector<Choice> Choices;
  bool HasHeap = false;
  /// A bit for each class of block that goes straight to the DRAM.
  uint64_t ColdSizes = 0;
  /// What the heap must leave to the cache.
  int64_t WantedCache = 0;
  /// The profile's deepest stack, or 0.
  uint64_t MeasuredStack = 0;
  /// From the layout: the bytes for the heap and the cache, and the least in
  /// which the largest function can run.
  int64_t Room = 0, LeastCache = 0;
};

struct Program {
  explicit Program(Job &Task) : Task(Task), Opts(Task.Opts), Map(Task.Map) {}

  Job &Task;
  const Options &Opts;
  const Script &Map;
  llvm::BumpPtrAllocator Allocator;
  llvm::StringSaver Strings{Allocator};

  /// In the order of the command line.
  std::vector<std::unique_ptr<ObjectFile>> Files;
  /// The one that whole-program compilation made, if any.
  ObjectFile *Compiled = nullptr;
  bool AssumesIntegerMode = false;
  bool WantsBanksApart = false;
  std::optional<FitLayout> Fit;
  std::deque<Symbol> Globals;
  llvm::DenseMap<llvm::StringRef, Symbol *> GlobalsByName;
  std::vector<Root> Roots;
  llvm::StringRef Entry;

  /// The script's commands, with what the linker adds to them.
  std::vector<
      std::variant<const Assignment *, const RegionRule *, OutputSection *>>
      Commands;
  std::deque<OutputSection> Outputs;
  llvm::DenseMap<llvm::StringRef, OutputSection *> OutputsByName;
  llvm::MapVector<llvm::StringRef, Region> Regions;
  std::deque<SectionRule> AddedRules;
  std::deque<Assignment> AddedAssignments;
  std::deque<InputSection> AddedSections;
  llvm::MapVector<std::tuple<const OutputSection *, const Symbol *, int64_t>,
                  InputSection *>
      Veneers;
  std::deque<Symbol> VeneerSymbols;
  /// The bytes that the heap leaves to the stack.
  uint32_t StackSize = 0;
  /// What went wrong in the latest layout, which matters only if it is final.
  std::vector<std::string> ScriptErrors;

  Symbol *find(llvm::StringRef Name) const {
    return GlobalsByName.lookup(Name);
  }
  /// Finds a global symbol, or adds it as weak and undefined.
  Symbol &intern(llvm::StringRef Name);
  /// Adds a live section of the linker's own to \p Output, but not to its list.
  InputSection &addSection(llvm::StringRef Name, llvm::StringRef Data,
                           uint32_t Flags, OutputSection &Output);
  void forEachSection(llvm::function_ref<void(InputSection &)> Visit) const;
  /// Visits the named symbols, local and global, that are part of the output.
  void forEachSymbol(llvm::function_ref<void(const Symbol &)> Visit) const;
  /// Visits the symbols that live code and data name, outside \p Skipped.
  void forEachReference(const llvm::DenseSet<const Input *> &Skipped,
                        llvm::function_ref<void(const Symbol &)> Visit) const;
  /// The sections that take memory, by address.
  std::vector<const OutputSection *> sectionsInMemory() const;
  /// Whether memory is there, and free, at the load address of \p Stored.
  bool canLoadImage(const OutputSection &Stored) const;
  /// The first value of sp, if the program says.
  std::optional<uint32_t> getStackTop() const;
  /// Without an entry point, nothing says what is unused.
  bool keepsEverything() const {
    return !Opts.GcSections || !find(Entry)->isDefined();
  }
  /// Whether its start-up is made of .eze.start steps, and so can take more.
  bool hasStartSteps() const;
};

/// How a Program differs from what the command line alone gives.
struct Selection {
  /// The result of whole-program compilation, and the inputs that it replaces.
  std::unique_ptr<ObjectFile> Compiled;
  llvm::DenseSet<const Input *> Replaced;
  /// Archive members to link in any case, and symbols to search archives for.
  std::vector<const Input *> Members;
  std::vector<llvm::StringRef> Wanted;
  /// The mode that start-up must set.
  FpuMode StartMode = FpuMode::RoundNearest;
  /// The link has chosen integer mode, and counts on nobody changing it.
  bool AssumesIntegerMode = false;
  std::optional<FitLayout> Fit;
};

/// Reads objects and archive members until no more symbols can be defined.
llvm::Error resolveSymbols(Program &P, Selection Chosen);
/// Gives each common symbol a section. Resolution does it, except under -r.
void allocateCommons(Program &P);
/// Gives each section whose name ends in @workgroup a copy for every core.
llvm::Error expandWorkgroupSections(Program &P);
/// Chooses the output section of every input section.
void placeSections(Program &P);
void markLive(Program &P);
/// Lists the live sections of each output section, in order.
void collectSections(Program &P);
/// Keeps one copy of equal strings and constants.
void poolConstants(Program &P);
/// Defines what the runtime needs and the script does not.
void provideSymbols(Program &P);
/// Runs the script until the addresses, and the veneers, settle.
void layOut(Program &P);
/// Defines the symbols of ABI/Fit.h from the latest run of the script.
void layOutFit(Program &P);

/// All of the above.
llvm::Expected<std::unique_ptr<Program>> buildProgram(Job &Task,
                                                      Selection Chosen);

/// Finds undefined symbols, and sections that overflow or overlap.
llvm::Error checkProgram(const Program &P);
/// Whether a region of local memory is among those that overflow.
bool overflowsCore(const Program &P);

} // namespace eze::ld

#endif
