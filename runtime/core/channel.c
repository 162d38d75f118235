// Channels. The sender writes an item and then its total to the receiver, which
// writes its own total back. Neither reads remote memory, and each relies only
// on the order of its writes to the other.

#include <eze/address.h>
#include <eze/channel.h>
#include <eze/irq.h>
#include <eze/wait.h>

#define CLOSED 1U

static char *buffer_of(ez_channel *channel) { return (char *)(channel + 1); }

// Returns the old offset.
static unsigned advance(const ez_channel *channel, unsigned *offset) {
  unsigned old = *offset, next = old + channel->item_size;
  *offset = next == channel->buffer_size ? 0 : next;
  return old;
}

void ez_channel_connect(ez_channel *channel, ez_channel *receiver) {
  channel->receiver = receiver;
  receiver->sender = ez_global_self(channel);
}

void ez_channel_send(ez_channel *channel, const void *item) {
  unsigned when_full = (channel->sent & ~CLOSED) - 2 * channel->buffer_size;
  ez_wait(&channel->freed, when_full);
  ez_copy(buffer_of(channel->receiver) + advance(channel, &channel->put), item,
          channel->item_size);
  channel->sent += 2 * channel->item_size;
  ez_wake(&channel->receiver->arrived, channel->sent);
}

void ez_channel_close(ez_channel *channel) {
  channel->sent ^= CLOSED;
  ez_wake(&channel->receiver->arrived, channel->sent);
}

int ez_channel_receive(ez_channel *channel, void *item) {
  ez_wait(&channel->arrived, channel->received);
  unsigned arrived = channel->arrived;
  if ((arrived ^ channel->received) == CLOSED) {
    channel->received = arrived;
    return 0;
  }
  ez_copy(item, buffer_of(channel) + advance(channel, &channel->take),
          channel->item_size);
  channel->received += 2 * channel->item_size;
  ez_wake(&channel->sender->freed, channel->received & ~CLOSED);
  return 1;
}

static int is_ready(const ez_case *choice) {
  if (!choice->channel)
    return 0;
  return choice->operation == EZ_RECEIVE
             ? ez_channel_can_receive(choice->channel)
             : ez_channel_can_send(choice->channel);
}

int ez_select(const ez_case *cases, int count, int last) {
  ez_irq_disable();
  for (;; ez_sleep()) {
    for (int left = count; --left >= 0;) {
      if (++last >= count)
        last = 0;
      if (is_ready(&cases[last])) {
        ez_irq_enable();
        return last;
      }
    }
  }
}
