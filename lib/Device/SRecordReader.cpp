//===- SRecordReader.cpp - Reads Motorola S-records -----------------------===//

#include "Device/SRecordReader.h"
#include "ABI/AddressSpace.h"
#include "ABI/ObjectFormat.h"
#include "Device/Bytes.h"
#include "Device/Error.h"
#include "Device/Text.h"
#include <algorithm>
#include <charconv>
#include <numeric>

using namespace eze::device;

/// The bytes between a record's count and its checksum.
static std::vector<uint8_t> decodePayload(std::string_view Digits) {
  std::vector<uint8_t> Bytes(Digits.size() / 2);
  const char *Pair = Digits.data();
  for (uint8_t &Byte : Bytes) {
    if (std::from_chars(Pair, Pair + 2, Byte, 16).ptr != Pair + 2)
      throw Error("not hexadecimal");
    Pair += 2;
  }
  if (Digits.size() % 2 || Bytes.size() < 2 || Bytes[0] != Bytes.size() - 1)
    throw Error("the record's length is wrong");
  if (std::accumulate(Bytes.begin(), Bytes.end(), 0U) % 256 != 255)
    throw Error("the record's checksum is wrong");
  return {Bytes.begin() + 1, Bytes.end() - 1};
}

/// The default map's entry word is where the eSDK's has zeros.
static bool hasEntryWord(const std::vector<Segment> &Segments) {
  return std::any_of(Segments.begin(), Segments.end(), [](const Segment &Part) {
    uint32_t Offset = layout::Entry - Part.Address;
    return uint64_t{Offset} + 4 <= Part.Bytes.size() &&
           loadAs<uint32_t>(&Part.Bytes[Offset]) != 0;
  });
}

bool SRecordReader::recognises(std::string_view Text) {
  return withoutByteOrderMark(Text).substr(0, 2) == "S0";
}

bool SRecordReader::readRecord(std::string_view Line) {
  static constexpr unsigned AddressBytes[] = {2, 2, 3, 4, 0, 2, 3, 4, 3, 2};
  if (Line.size() < 2 || Line[0] != 'S' || Line[1] < '0' || Line[1] > '9')
    throw Error("not an S-record");
  unsigned Type = Line[1] - '0';
  std::vector<uint8_t> Payload = decodePayload(Line.substr(2));
  if (Payload.size() < AddressBytes[Type])
    throw Error("the record has no address");
  auto Body = Payload.begin() + static_cast<int>(AddressBytes[Type]);
  uint32_t Address = std::accumulate(
      Payload.begin(), Body, 0U,
      [](uint32_t High, uint8_t Low) { return High << 8 | Low; });
  if (Type >= 7) {
    Program.Entry = Address;
    return true;
  }
  if (Type < 1 || Type > 3 || Body == Payload.end())
    return false;

  std::vector<Segment> &Segments = Program.Segments;
  if (Segments.empty() ||
      Segments.back().Address + Segments.back().MemorySize != Address)
    Segments.push_back({Address, 0, {}});
  Segments.back().MemorySize += Payload.end() - Body;
  Data.append(Body, Payload.end());
  return false;
}

void SRecordReader::read() {
  std::string_view Text = withoutByteOrderMark(Program.Bytes);
  bool Closed = false;
  for (unsigned Number = 1; !Closed && !Text.empty(); ++Number) {
    std::string_view Line = Text.substr(0, Text.find('\n'));
    Text.remove_prefix(std::min(Text.size(), Line.size() + 1));
    Line = trimLine(Line);
    try {
      Closed = !Line.empty() && readRecord(Line);
    } catch (const Error &Cause) {
      throw Error(format("line %u: %s", Number, Cause.what()));
    }
  }
  if (!Closed)
    throw Error("truncated: the closing S-record is missing");

  Program.Bytes = std::move(Data);
  std::string_view Rest = Program.Bytes;
  for (Segment &Part : Program.Segments) {
    Part.Bytes = Rest.substr(0, Part.MemorySize);
    Rest.remove_prefix(Part.MemorySize);
  }
  if (hasEntryWord(Program.Segments))
    Program.Sections = {
        {elf::ConfigSection, layout::ExtMem, layout::End - layout::ExtMem}};
  else
    Program.Sections = {{elf::EsdkGroupSection, 0x28, 40},
                        {elf::EsdkMemorySection, 0x50, 8}};
}
