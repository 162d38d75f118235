//===- Api.cpp - The C interface of libezehost ----------------------------===//
//
// Checks pointers, and turns exceptions into results.
//
//===----------------------------------------------------------------------===//

#include "JobQueue.h"

using namespace eze;
using namespace eze::host;

struct eze_group {
  eze_group(unsigned Rows, unsigned Cols, const eze_options &Options)
      : Cores(Rows, Cols, Options) {}

  Workgroup Cores;
  JobQueue Jobs{Cores};
};

static thread_local std::string LastError;

template <typename Callable> static int guard(const Callable &Action) {
  try {
    Action();
    return EZE_OK;
  } catch (const WaitError &Failure) {
    LastError = Failure.what();
    return Failure.Result;
  } catch (const std::exception &Failure) {
    LastError = Failure.what();
    return EZE_ERROR;
  }
}

template <typename T> static T *need(T *Pointer, const char *Name) {
  if (!Pointer)
    throw device::Error(device::format("the %s is null", Name));
  return Pointer;
}

static Workgroup &coresOf(eze_group *Group) {
  return need(Group, "group")->Cores;
}
static JobQueue &jobsOf(eze_group *Group) { return need(Group, "group")->Jobs; }

static void readRange(Workgroup &Cores, uint32_t Address, void *Data,
                      size_t Size) {
  Cores.runBriefly();
  if (Size)
    Cores.device().read(Address, need(Data, "data"), Size);
}

/// Locates every target before it writes to any.
template <typename Locator>
static void writeRanges(Workgroup &Cores, int Core, const Locator &Locate,
                        const void *Data, size_t Size) {
  std::vector<uint32_t> Targets;
  for (unsigned Index : Cores.select(Core))
    if (uint32_t Target = Locate(Index);
        Size && (Targets.empty() || Targets.back() != Target))
      Targets.push_back(Target);
  for (uint32_t Target : Targets)
    Cores.device().write(Target, need(Data, "data"), Size);
}

const char *eze_error() { return LastError.c_str(); }

eze_group *eze_open(unsigned rows, unsigned cols, const eze_options *options) {
  eze_group *Group = nullptr;
  guard([&] {
    Group = new eze_group(rows, cols, options ? *options : eze_options());
  });
  return Group;
}

int eze_instrument(eze_group *group, const char *options) {
  return guard(
      [&] { coresOf(group).instrument(need(options, "line of options")); });
}

void eze_close(eze_group *group) { delete group; }

int eze_load(eze_group *group, int core, const char *path) {
  return guard([&] {
    if (core != EZE_ALL_CORES && jobsOf(group).isServing())
      throw device::Error(
          "cores that serve jobs can only be loaded all together");
    coresOf(group).load(core, need(path, "path"));
    jobsOf(group).reset();
  });
}

int eze_set_entry(eze_group *group, int core, const char *function) {
  return guard(
      [&] { coresOf(group).setEntry(core, need(function, "function")); });
}

int eze_set_args(eze_group *group, int core, uint32_t arg0, uint32_t arg1,
                 uint32_t arg2, uint32_t arg3) {
  return guard(
      [&] { coresOf(group).setArguments(core, {arg0, arg1, arg2, arg3}); });
}

int eze_start(eze_group *group, int core) {
  return guard([&] { coresOf(group).start(core); });
}

int eze_wait(eze_group *group, int core, int timeout) {
  return guard([&] { coresOf(group).wait(core, timeout); });
}

int eze_exit_code(eze_group *group, int core, int32_t *code) {
  return guard([&] {
    Workgroup &Cores = coresOf(group);
    Cores.runBriefly();
    std::optional<int32_t> Code = Cores.exitCode(Cores.one(core));
    if (!Code)
      throw device::Error(device::format("core %d has not exited", core));
    *need(code, "code") = *Code;
  });
}

int eze_wake(eze_group *group, int core) {
  return guard([&] { coresOf(group).wake(core); });
}

int eze_read(eze_group *group, int core, uint32_t address, void *data,
             size_t size) {
  return guard([&] {
    Workgroup &Cores = coresOf(group);
    readRange(Cores, Cores.locate(Cores.one(core), address, size), data, size);
  });
}

int eze_write(eze_group *group, int core, uint32_t address, const void *data,
              size_t size) {
  return guard([&] {
    Workgroup &Cores = coresOf(group);
    auto Locate = [&](unsigned Index) {
      return Cores.locate(Index, address, size);
    };
    writeRanges(Cores, core, Locate, data, size);
  });
}

int eze_read_symbol(eze_group *group, int core, const char *name, size_t offset,
                    void *data, size_t size) {
  return guard([&] {
    Workgroup &Cores = coresOf(group);
    uint32_t Address =
        Cores.locate(Cores.one(core), need(name, "name"), offset, size);
    readRange(Cores, Address, data, size);
  });
}

int eze_write_symbol(eze_group *group, int core, const char *name,
                     size_t offset, const void *data, size_t size) {
  return guard([&] {
    Workgroup &Cores = coresOf(group);
    auto Locate = [&](unsigned Index) {
      return Cores.locate(Index, need(name, "name"), offset, size);
    };
    writeRanges(Cores, core, Locate, data, size);
  });
}

int eze_find_symbol(eze_group *group, int core, const char *name,
                    uint32_t *address, uint32_t *size) {
  return guard([&] {
    Workgroup &Cores = coresOf(group);
    const device::Symbol &Found =
        Cores.symbol(Cores.one(core), need(name, "name"));
    if (address)
      *address = Found.Address;
    if (size)
      *size = Found.Size;
  });
}

int eze_alloc_shared(eze_group *group, size_t size, uint32_t *address) {
  return guard([&] {
    need(address, "address");
    *address = coresOf(group).allocateShared(size);
  });
}

int eze_submit(eze_group *group, const char *function, uint32_t arg0,
               uint32_t arg1, uint32_t arg2, uint32_t arg3, eze_job *job) {
  return guard([&] {
    eze_job Job = jobsOf(group).submit(
        need(function, "function"), {arg0, arg1, arg2, arg3}, job != nullptr);
    if (job)
      *job = Job;
  });
}

int eze_wait_job(eze_group *group, eze_job job, int timeout, int32_t *result) {
  return guard([&] {
    int32_t Result = jobsOf(group).wait(job, timeout);
    if (result)
      *result = Result;
  });
}

int eze_wait_jobs(eze_group *group, int timeout) {
  return guard([&] { jobsOf(group).waitForAll(timeout); });
}
