//===- Groups.cpp - e-hal: the platform and its workgroups ----------------===//

#include "Device/Loader.h"
#include "Session.h"
#include "e-loader.h"
#include <cstring>
#include <utility>

using namespace eze;
using namespace eze::hal;
using namespace eze::sim;
using host::Platform;

static constexpr unsigned HalVersion = 1;

static e_hal_diag_t HostVerbosity = H_D0;
static e_loader_diag_t LoaderVerbosity = L_D0;

Region hal::regionIn(Region Outer, unsigned Row, unsigned Col, unsigned Rows,
                     unsigned Cols) {
  if (!Rows || !Cols || uint64_t(Row) + Rows > Outer.Rows ||
      uint64_t(Col) + Cols > Outer.Cols)
    throw Error(format("%u x %u cores at (%u,%u) are not within %u x %u", Rows,
                       Cols, Row, Col, Outer.Rows, Outer.Cols));
  return {Outer.Row + Row, Outer.Col + Col, Rows, Cols};
}

Region hal::regionOf(const e_epiphany_t *Group) {
  if (!Group || Group->objtype != E_EPI_GROUP)
    throw Error("the group has not been opened");
  return {Group->row, Group->col, Group->rows, Group->cols};
}

Region hal::regionOf(const e_epiphany_t *Group, unsigned Row, unsigned Col,
                     unsigned Rows, unsigned Cols) {
  return regionIn(regionOf(Group), Row, Col, Rows, Cols);
}

//===----------------------------------------------------------------------===//
// The platform
//===----------------------------------------------------------------------===//

[[gnu::visibility("default")]] e_platform_t e_platform;

static void describePlatform(const PlatformFile &File) {
  static e_chip_t Chip;
  static e_memseg_t Dram = {E_EXT_MEM, off_t(DramBase), off_t(DramBase),
                            DramSize, E_RDWR};
  Region Mesh = File.Mesh;
  bool IsSmall = Mesh.size() == 16;
  Chip = {};
  Chip.objtype = E_EPI_CHIP;
  Chip.type = IsSmall ? E_E16G301 : E_E64G401;
  std::strcpy(Chip.version, IsSmall ? "E16G301" : "E64G401");
  Chip.arch = IsSmall ? 3 : 4;
  Chip.base_coreid = Mesh.at(0);
  Chip.row = Mesh.Row;
  Chip.col = Mesh.Col;
  Chip.rows = Mesh.Rows;
  Chip.cols = Mesh.Cols;
  Chip.num_cores = Mesh.size();
  Chip.sram_size = ChipLocalMemory;
  Chip.regs_base = reg::R0;
  Chip.regs_size = 0x1000;

  e_platform = {};
  e_platform.objtype = E_EPI_PLATFORM;
  e_platform.type = IsSmall ? E_PARALLELLA1601 : E_PARALLELLA6401;
  File.Version.copy(e_platform.version, sizeof(e_platform.version) - 1);
  e_platform.hal_ver = HalVersion;
  e_platform.initialized = e_platform.num_chips = e_platform.num_emems = 1;
  e_platform.chip = &Chip;
  e_platform.emem = &Dram;
  e_platform.row = Mesh.Row;
  e_platform.col = Mesh.Col;
  e_platform.rows = Mesh.Rows;
  e_platform.cols = Mesh.Cols;
}

int e_init(const char *platform_file) {
  return attempt(__func__, [&] {
    Session::open(platform_file);
    describePlatform(Session::current().description());
  });
}

int e_finalize() {
  e_platform.initialized = 0;
  return attempt(__func__, Session::close);
}

int e_get_platform_info(e_platform_t *platform) {
  return attempt(__func__, [&] {
    Session::current();
    copyUpTo(offsetof(e_platform_t, target_ops), *platform, e_platform);
    platform->chip = nullptr;
    platform->emem = nullptr;
  });
}

int e_reset_system() {
  return withChip(__func__, [](Platform &Chip) { Chip.resetChip(); });
}

int e_reset_chip() { return E_OK; }

e_hal_diag_t e_set_host_verbosity(e_hal_diag_t level) {
  return std::exchange(HostVerbosity, level);
}

e_loader_diag_t e_set_loader_verbosity(e_loader_diag_t level) {
  return std::exchange(LoaderVerbosity, level);
}

//===----------------------------------------------------------------------===//
// Workgroups
//===----------------------------------------------------------------------===//

static e_core_t describeCore(Platform &Chip, Region Group, unsigned Row,
                             unsigned Col) {
  CoreId Id = Group.at(Row, Col);
  auto Describe = [&](uint32_t Local, size_t Size, void *Base) -> e_mmap_t {
    off_t Address = globalAddress(Id, Local);
    return {E_MAPPING, Address, Address, 0, Size, Base, Base};
  };
  return {E_EPI_CORE,
          Id,
          Row,
          Col,
          Describe(0, ChipLocalMemory, Chip.memory(Id)),
          Describe(reg::R0, reg::End - reg::R0, Chip.registers(Id))};
}

int e_open(e_epiphany_t *group, unsigned row, unsigned col, unsigned rows,
           unsigned cols) {
  return withChip(__func__, [&](Platform &Chip) {
    Region Cores = regionIn(Chip.device().mesh(), row, col, rows, cols);
    copyUpTo(offsetof(e_epiphany_t, memfd), *group,
             {E_EPI_GROUP, e_platform.chip->type, Cores.size(), Cores.at(0),
              Cores.Row, Cores.Col, rows, cols, new e_core_t *[rows], -1,
              nullptr});
    for (unsigned Row = 0; Row < rows; ++Row) {
      group->core[Row] = new e_core_t[cols];
      for (unsigned Col = 0; Col < cols; ++Col)
        group->core[Row][Col] = describeCore(Chip, Cores, Row, Col);
    }
  });
}

int e_close(e_epiphany_t *group) {
  return attempt(__func__, [&] {
    unsigned Rows = regionOf(group).Rows;
    for (unsigned Row = 0; group->core && Row < Rows; ++Row)
      delete[] group->core[Row];
    delete[] std::exchange(group->core, nullptr);
  });
}

int e_reset_group(e_epiphany_t *group) {
  return withChip(__func__, [&](Platform &Chip) {
    Chip.device().resetCores(regionOf(group));
  });
}

int ee_reset_core(e_epiphany_t *group, unsigned row, unsigned col) {
  return withChip(__func__, [&](Platform &Chip) {
    Chip.device().resetCore(regionOf(group, row, col).at(0));
  });
}

int e_start_group(e_epiphany_t *group) {
  return withChip(
      __func__, [&](Platform &Chip) { start(Chip.device(), regionOf(group)); });
}

static int poke(e_epiphany_t *Group, unsigned Row, unsigned Col, uint32_t Reg,
                int Value) {
  return ee_write_reg(Group, Row, Col, Reg, Value) == E_ERR ? E_ERR : E_OK;
}

int e_start(e_epiphany_t *group, unsigned row, unsigned col) {
  return poke(group, row, col, reg::ILatSet, 1 << E_SYNC);
}

int e_signal(e_epiphany_t *group, unsigned row, unsigned col) {
  return poke(group, row, col, reg::ILatSet, 1 << E_USER_INT);
}

int e_halt(e_epiphany_t *group, unsigned row, unsigned col) {
  return poke(group, row, col, reg::DebugCommand, 1);
}

int e_resume(e_epiphany_t *group, unsigned row, unsigned col) {
  return poke(group, row, col, reg::DebugCommand, 0);
}

int e_load_group(const char *path, e_epiphany_t *group, unsigned row,
                 unsigned col, unsigned rows, unsigned cols, e_bool_t start) {
  return withChip(__func__, [&](Platform &Chip) {
    Region Cores = regionOf(group, row, col, rows, cols);
    load(Chip.device(), Executable::open(path ? path : ""), regionOf(group),
         Cores);
    Session::current().noteLoad();
    if (start)
      device::start(Chip.device(), Cores);
    if (LoaderVerbosity != L_D0 || HostVerbosity != H_D0)
      fprintf(stderr, "e_load_group: %s is on %u x %u cores at (%u,%u)\n", path,
              rows, cols, row, col);
  });
}

int e_load(const char *path, e_epiphany_t *group, unsigned row, unsigned col,
           e_bool_t start) {
  return e_load_group(path, group, row, col, 1, 1, start);
}

//===----------------------------------------------------------------------===//
// Positions and addresses
//===----------------------------------------------------------------------===//

unsigned e_get_num_from_coords(e_epiphany_t *group, unsigned row,
                               unsigned col) {
  return row * group->cols + col;
}

void e_get_coords_from_num(e_epiphany_t *group, unsigned number, unsigned *row,
                           unsigned *col) {
  *row = number / group->cols;
  *col = number % group->cols;
}

void ee_get_coords_from_id(e_epiphany_t *group, unsigned id, unsigned *row,
                           unsigned *col) {
  *row = rowOf(id) - group->row;
  *col = colOf(id) - group->col;
}

static e_bool_t isIn(Region Cores, void *Address) {
  return e_bool_t(Cores.contains(coreOf(reinterpret_cast<uintptr_t>(Address))));
}

e_bool_t e_is_addr_on_chip(void *address) {
  e_bool_t Result = E_FALSE;
  attempt(__func__, [&] {
    Result = isIn(Session::current().description().Mesh, address);
  });
  return Result;
}

e_bool_t e_is_addr_on_group(e_epiphany_t *group, void *address) {
  return isIn({group->row, group->col, group->rows, group->cols}, address);
}

e_bool_t e_is_addr_in_emem(uintptr_t address) {
  return e_bool_t(address == uint32_t(address) && isInDram(address));
}
