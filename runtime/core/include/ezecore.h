/* libezecore: everything that a program on a core can ask of the runtime. */

#ifndef EZECORE_H
#define EZECORE_H

#include <eze/address.h>
#include <eze/barrier.h>
#include <eze/channel.h>
#include <eze/collective.h>
#include <eze/dma.h>
#include <eze/group.h>
#include <eze/irq.h>
#include <eze/mutex.h>
#include <eze/registers.h>
#include <eze/sections.h>
#include <eze/timer.h>
#include <eze/wait.h>

#endif
