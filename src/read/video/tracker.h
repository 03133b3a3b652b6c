/* Where on its course the thing is in each frame. Nothing is tracked, so nothing drifts. */
#ifndef READ_VIDEO_TRACKER_H
#define READ_VIDEO_TRACKER_H

#include "read/video/thing.h"

struct sighting {
	double value;	 /* NAN if it cannot be seen */
	double contrast; /* as a share of that in the reference */
};

/* Whether the end that is not the reference shows it too. */
bool thing_is_in_both_ends(const struct clip *clip, const struct thing *thing);

void thing_follow(const struct clip *clip, const struct thing *thing, bool is_in_both_ends,
		  struct sighting *sightings);

#endif
