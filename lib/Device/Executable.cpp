//===- Executable.cpp - A linked Epiphany program -------------------------===//

#include "Device/Executable.h"
#include "ABI/ObjectFormat.h"
#include "Device/ElfReader.h"
#include "Device/Error.h"
#include "Device/SRecordReader.h"
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <tuple>

using namespace eze::device;

/// Room for all of the DRAM and ample debug information.
static constexpr uintmax_t MaxFileSize = uintmax_t{256} << 20;

std::shared_ptr<const Executable> Executable::open(const std::string &Path) {
  std::error_code Failure;
  uintmax_t Size = std::filesystem::file_size(Path, Failure);
  if (Failure)
    throw Error(Path + ": cannot read: " + Failure.message());
  if (Size > MaxFileSize)
    throw Error(
        format("%s: too large: the limit for a program's file is %ju MB",
               Path.c_str(), MaxFileSize >> 20));
  std::string Bytes(Size, '\0');
  std::ifstream File(Path, std::ios::binary);
  if (!File.read(Bytes.data(), static_cast<std::streamsize>(Size)))
    throw Error(Path +
                ": cannot read: " + std::generic_category().message(errno));
  return parse(std::move(Bytes), Path);
}

std::shared_ptr<const Executable> Executable::parse(std::string Bytes,
                                                    std::string Name) {
  std::shared_ptr<Executable> Program(new Executable);
  Program->Bytes = std::move(Bytes);
  Program->Name = std::move(Name);
  try {
    if (SRecordReader::recognises(Program->Bytes))
      SRecordReader(*Program).read();
    else
      ElfReader(*Program).read();
    if (Program->Segments.empty())
      throw Error("holds nothing to load");
  } catch (const Error &Cause) {
    throw Error(Program->Name + ": " + Cause.what());
  }

  // The best name for an address comes last.
  std::sort(Program->Symbols.begin(), Program->Symbols.end(),
            [](const Symbol &A, const Symbol &B) {
              return std::tie(A.Address, A.Size, A.IsGlobal, A.Name) <
                     std::tie(B.Address, B.Size, B.IsGlobal, B.Name);
            });
  if (Program->findSection(elf::ConfigSection))
    Program->Map = MemoryMap::Default;
  else if (Program->findSection(elf::EsdkGroupSection) ||
           Program->findSection("workgroup_config") ||
           Program->findSection("ivt_reset"))
    Program->Map = MemoryMap::Esdk;
  Program->Fit = FitTables(*Program);
  return Program;
}

bool Executable::loads(uint32_t Address) const {
  return std::any_of(Segments.begin(), Segments.end(),
                     [&](const Segment &Part) {
                       return Address - Part.Address < Part.Bytes.size();
                     });
}

const Section *Executable::findSection(std::string_view Wanted) const {
  for (const Section &Candidate : Sections)
    if (Candidate.Name == Wanted)
      return &Candidate;
  return nullptr;
}

const Symbol *Executable::findSymbol(std::string_view Wanted) const {
  const Symbol *Best = nullptr;
  int BestRank = 0;
  for (const Symbol &Candidate : Symbols) {
    bool Exact = Candidate.Name == Wanted;
    if (!Exact && (Wanted.empty() || Candidate.Name[0] != '_' ||
                   Candidate.Name.substr(1) != Wanted))
      continue;
    int Rank = (Exact ? 3 : 1) + Candidate.IsGlobal;
    if (Rank > BestRank) {
      Best = &Candidate;
      BestRank = Rank;
    }
  }
  return Best;
}

const Symbol *Executable::findFunction(uint32_t Address) const {
  auto Home = std::find_if(
      Sections.begin(), Sections.end(), [&](const Section &Candidate) {
        return Address - Candidate.Address < Candidate.Size;
      });
  if (Home == Sections.end())
    return nullptr;
  auto Next = std::upper_bound(Symbols.begin(), Symbols.end(), Address,
                               [](uint32_t Value, const Symbol &Entry) {
                                 return Value < Entry.Address;
                               });

  // A label serves only if no function with a size encloses it.
  const Symbol *Label = nullptr;
  while (Next != Symbols.begin() && std::prev(Next)->Address >= Home->Address) {
    --Next;
    if (!Next->IsCode)
      continue;
    if (Next->Size != 0)
      return Address - Next->Address < Next->Size ? &*Next : Label;
    if (!Label)
      Label = &*Next;
  }
  return Label;
}
