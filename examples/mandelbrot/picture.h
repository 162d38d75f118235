// What the host and the cores agree on.

#ifndef PICTURE_H
#define PICTURE_H

enum { WIDTH = 480, HEIGHT = 360, MAX_STEPS = 63 };

#endif
