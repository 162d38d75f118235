// Sets up newlib's FILEs, in place of its findfp.c. The standard three are
// static, so that they work when the heap is full, and stdout is unbuffered.

// As for newlib's own sources: it decides the layout of FILE.
#define __SINGLE_THREAD__

#include "stream.h"
#include <stdlib.h>
#include <string.h>

#include <errno.h>
#include <stdio/local.h>

int __swsetup_r(struct _reent *state, FILE *file);

static int write_file(FILE *file, const void *data, size_t size) {
  CHECK_INIT(_REENT, file);
  if (cantwrite(_REENT, file))
    return -1;
  size_t done = 0;
  const unsigned char *bytes = data;
  while (done < size) {
    int step = 1;
    if (file->_flags & __SNBF)
      step = file->_write(_REENT, file->_cookie, (const char *)bytes + done,
                          size - done);
    else if (__sputc_r(_REENT, bytes[done], file) == EOF)
      step = 0;
    if (step <= 0) {
      file->_flags |= __SERR;
      break;
    }
    done += step;
  }
  return done;
}

static int flush_file(FILE *file) {
  if (!file)
    return _fwalk_reent(_REENT, _fflush_r);
  CHECK_INIT(_REENT, file);
  return _fflush_r(_REENT, file);
}

static void flush_all(void) { flush_file(NULL); }

void _cleanup_r(struct _reent *state) { _fwalk_reent(state, _fflush_r); }

void __sinit(struct _reent *state) {
  static FILE standard[3];
  if (state->__sdidinit)
    return;
  state->__sdidinit = 1;
  state->__sglue = (struct _glue){NULL, 3, standard};
  state->_stdin = &standard[0];
  state->_stdout = &standard[1];
  state->_stderr = &standard[2];
  for (int number = 0; number < 3; ++number) {
    FILE *file = &standard[number];
    file->_flags = number ? __SWR | __SNBF : __SRD;
    file->_file = number;
    file->_cookie = file;
    file->_read = __sread;
    file->_write = __swrite;
    file->_seek = __sseek;
    file->_close = __sclose;
  }
  __libc_route_streams(write_file, flush_file);
  __libc_flush_at_exit(flush_all);
}

static FILE *reserve(FILE *file) {
  memset(file, 0, sizeof *file);
  file->_file = -1;
  file->_flags =
      __SLBF; // Any flag marks it as taken; the caller sets the real ones.
  return file;
}

/// Finds a closed FILE, or makes a new one.
FILE *__sfp(struct _reent *state) {
  __sinit(state);
  struct _glue *last = NULL;
  for (struct _glue *group = &state->__sglue; group; group = group->_next) {
    for (int i = 0; i < group->_niobs; ++i)
      if (!group->_iobs[i]._flags)
        return reserve(&group->_iobs[i]);
    last = group;
  }

  struct {
    struct _glue group;
    FILE file;
  } *added = malloc(sizeof *added);
  if (!added)
    return NULL;
  added->group = (struct _glue){NULL, 1, &added->file};
  last->_next = &added->group;
  return reserve(&added->file);
}
