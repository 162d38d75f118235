/* Bounded channels from one core to another. They wait as <eze/wait.h> does.

   A channel object has a sending half and a receiving half, with the buffer. So
   in a pipeline, every core can receive from one neighbour and send to the
   other through the same variable. */

#ifndef EZE_CHANNEL_H
#define EZE_CHANNEL_H

#include <eze/common.h>

EZ_BEGIN_C

/* The fields are the runtime's. Totals are twice a number of bytes; bit 0 of
   sent, arrived and received flips at each close. */
typedef struct ez_channel {
  volatile unsigned arrived; /* the sender's total, written by it */
  volatile unsigned freed;   /* the receiver's total, written by it */
  unsigned sent, received;
  unsigned item_size, buffer_size;
  unsigned put, take; /* offsets in the receiver's buffer and in this one */
  struct ez_channel *receiver, *sender;
} ez_channel;

/* Defines name, a pointer to a channel that buffers capacity items. */
#define EZ_CHANNEL(name, type, capacity)                                       \
  static struct {                                                              \
    ez_channel channel;                                                        \
    char buffer[sizeof(type) * (capacity)] __attribute__((__aligned__(8)));    \
  } name##_storage = {                                                         \
      {0, 0, 0, 0, sizeof(type), sizeof(type) * (capacity), 0, 0, 0, 0}, {0}}; \
  static ez_channel *const name = &name##_storage.channel

/* Makes this core the one sender to the channel at a global address, which has
   the same type and capacity. The receiver need not have started. */
void ez_channel_connect(ez_channel *channel, ez_channel *receiver);

/* Sleeps while the receiver's buffer is full. */
void ez_channel_send(ez_channel *channel, const void *item);

/* Marks the end of the items. Send no more until the receiver has seen it. */
void ez_channel_close(ez_channel *channel);

/* Sleeps until it can return 1 with an item, or, once for each close, 0. */
int ez_channel_receive(ez_channel *channel, void *item);

/* Whether those would return at once. */
EZ_INLINE int ez_channel_can_send(const ez_channel *channel) {
  return (channel->sent - channel->freed) / 2 != channel->buffer_size;
}
EZ_INLINE int ez_channel_can_receive(const ez_channel *channel) {
  return channel->arrived != channel->received;
}

typedef enum { EZ_RECEIVE, EZ_SEND } ez_operation;

typedef struct {
  ez_channel *channel; /* null is never ready */
  ez_operation operation;
} ez_case;

/* Sleeps until one of the operations could go ahead, and returns its index. The
   search starts after the case "last": pass the previous result to be fair, or
   -1 to prefer the first. */
int ez_select(const ez_case *cases, int count, int last);

EZ_END_C

#ifdef __cplusplus
/* C++ does not convert the result of ez_global by itself. */
extern "C++" template <class Void>
inline void ez_channel_connect(ez_channel *channel, Void *receiver) {
  ez_channel_connect(channel, static_cast<ez_channel *>(receiver));
}
#endif

#endif
