//===- PlatformFile.cpp - The eSDK's description of a board ---------------===//
//
// Each line has a key and a value. // starts a comment.
//
//===----------------------------------------------------------------------===//

#include "PlatformFile.h"
#include "Device/Error.h"
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <sstream>

using namespace eze;
using namespace eze::hal;
using device::Error;
using device::format;

static uint64_t numberOf(const std::string &Value) {
  char *End = nullptr;
  uint64_t Number = strtoull(Value.c_str(), &End, 0);
  if (Value.empty() || *End)
    throw Error("'" + Value + "' is not a number");
  return Number;
}

static void require(const std::string &Key, const std::string &Value,
                    uint32_t Only) {
  if (numberOf(Value) != Only)
    throw Error(format("%s can only be 0x%x", Key.c_str(), Only));
}

static void apply(PlatformFile &Result, const std::string &Key,
                  const std::string &Value) {
  if (Key == "PLATFORM_VERSION") {
    Result.Version = Value;
  } else if (Key == "CHIP") {
    if (Value != "E16G301" && Value != "E64G401")
      throw Error("unknown chip '" + Value + "'");
    Result.Mesh.Rows = Result.Mesh.Cols = Value == "E16G301" ? 4 : 8;
  } else if (Key == "CHIP_ROW") {
    require(Key, Value, Result.Mesh.Row);
  } else if (Key == "CHIP_COL") {
    require(Key, Value, Result.Mesh.Col);
  } else if (Key == "NUM_CHIPS" || Key == "NUM_EXT_MEMS") {
    require(Key, Value, 1);
  } else if (Key == "EMEM_EPI_BASE") {
    require(Key, Value, DramBase);
  } else if (Key == "EMEM_SIZE") {
    require(Key, Value, DramSize);
  } else if (Key != "EMEM" && Key != "EMEM_BASE_ADDRESS" &&
             Key != "EMEM_TYPE" && Key != "ESYS_REGS_BASE") {
    throw Error("unknown key '" + Key + "'");
  }
}

static PlatformFile parse(const std::string &Path) {
  std::ifstream File(Path);
  PlatformFile Result;
  std::string Line;
  for (unsigned Number = 1; std::getline(File, Line); ++Number) {
    if (Number == 1 && Line.rfind("\xEF\xBB\xBF", 0) == 0)
      Line.erase(0, 3);
    std::string Key, Value;
    std::istringstream(Line.substr(0, Line.find("//"))) >> Key >> Value;
    try {
      if (!Key.empty())
        apply(Result, Key, Value);
    } catch (const Error &Cause) {
      throw Error(format("%s:%u: %s", Path.c_str(), Number, Cause.what()));
    }
  }
  if (!File.eof())
    throw Error(format("cannot read %s: %s", Path.c_str(), strerror(errno)));
  return Result;
}

PlatformFile hal::readPlatformFile(const char *Path) {
  if (!Path)
    Path = getenv("EPIPHANY_HDF");
  if (Path && *Path)
    return parse(Path);
  if (const char *Home = getenv("EPIPHANY_HOME")) {
    std::string Usual = std::string(Home) + "/bsps/current/platform.hdf";
    if (std::filesystem::exists(Usual))
      return parse(Usual);
  }
  return {};
}
