//===- SRecordReader.h - Reads Motorola S-records ---------------*- C++ -*-===//
//
// Older eSDK projects load these instead of ELF. They name no sections, so the
// configuration words of either map are taken to be in their usual places.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEVICE_SRECORDREADER_H
#define EZE_DEVICE_SRECORDREADER_H

#include "Device/Executable.h"

namespace eze::device {

/// Fills an Executable from its own text, or throws Error.
class SRecordReader {
public:
  explicit SRecordReader(Executable &Program) : Program(Program) {}
  static bool recognises(std::string_view Text);
  void read();

private:
  /// Returns whether \p Line is the closing record.
  bool readRecord(std::string_view Line);

  Executable &Program;
  /// The decoded data of all segments, end to end.
  std::string Data;
};

} // namespace eze::device

#endif
