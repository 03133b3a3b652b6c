/*
 * What Lottie's two halves share: lottie.c finds the animated properties, and animated_property.c
 * reads one.
 */
#ifndef READ_LOTTIE_LOTTIE_H
#define READ_LOTTIE_LOTTIE_H

#include "read/file.h"

/* A key's frame t is at (scale * t + offset) / rate seconds. */
struct frame_clock {
	double scale, offset, rate;
};

struct lottie_property {
	const cJSON *keys;
	struct frame_clock clock;
	double length; /* of the whole animation, in seconds */
	bool is_colour;
	bool is_opaque; /* whatever its fourth number, as a fill or a stroke is */
	struct role role;
	double unit; /* the stored values are divided by this */
};

bool lottie_read(struct parser *parser, struct file *file, const struct listed_track *listed,
		 struct named_track *track);

#endif
