/* What became of a thing that one end does not show. */
#ifndef READ_VIDEO_UNSEEN_H
#define READ_VIDEO_UNSEEN_H

#include "read/video/tracker.h"

enum vanishing {
	VANISHES_NOT,
	VANISHES_TO_A_POINT,
	VANISHES_AS_A_DRAWER, /* it spans the picture, so stops just outside */
	VANISHES_OUTSIDE,     /* at an unknown distance */
	VANISHES_BY_FADING,
};

/* Gives the idle frames of that end a value, and a tiny thing's frames theirs. Others stay unseen.
 */
enum vanishing unseen_fill(const struct clip *clip, const struct thing *thing,
			   struct sighting *sightings);

#endif
