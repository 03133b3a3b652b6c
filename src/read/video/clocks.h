/* From the times at which frames were saved to those at which they were drawn. */
#ifndef READ_VIDEO_CLOCKS_H
#define READ_VIDEO_CLOCKS_H

#include "read/video/video.h"

/*
 * Takes a sample for each frame, NAN where the thing is unseen, and gives the observation those
 * that are seen, by each likely clock, and its steps. One that is under `still` is no motion.
 */
void clocks_settle(struct arena *arena, struct points samples, double still,
		   struct observation *observation);

#endif
