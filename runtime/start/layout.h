// The fixed addresses of the default memory map, for assembly. C has them as
// ez_config and ez_state, in <eze/group.h>.

#ifndef EZE_START_LAYOUT_H
#define EZE_START_LAYOUT_H

#define DRAM 0x8e000000

#define CONFIG 0x28
#define CONFIG_GROUP_ID 4
#define CONFIG_ROWS 8
#define CONFIG_SIZE 24

#define STATE 0x48
#define STATE_IMASK 0
#define STATE_STATUS 2
#define STATE_EXIT_CODE 4
#define STATE_ENTRY 8
#define STATE_SP 12
#define STATE_ARGS 16

#define STATUS_RUNNING 1
#define STATUS_EXITED 2

#define BARRIER 0x68

#endif
