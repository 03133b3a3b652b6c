/* A fade: each frame is a mix of the first and the last. */
#ifndef READ_VIDEO_FADE_H
#define READ_VIDEO_FADE_H

#include "read/video/patch.h"

/* If the middles are such mixes, fills in how far each frame has gone, from 0 to 1. */
bool fade_measure(const struct clip *clip, struct middles middles, double *shares);

#endif
