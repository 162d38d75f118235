// A fence towards one core, on a scratch byte that it keeps for each sender.

#include <eze/barrier.h>
#include <eze/group.h>
#include <eze/sections.h>

static EZ_WORKGROUP(unsigned char, fence_marks);

void ez_fence(ez_core core) {
  unsigned char *marks = EZ_WORKGROUP_ARRAY(fence_marks);
  ez_fence_at(ez_global(marks + ez_config.core_index, core));
}
