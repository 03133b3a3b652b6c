/* One of CSS's easings, with its times, as a track: a variable, a transition or a design token. */
#ifndef READ_CSS_TIMING_FUNCTION_H
#define READ_CSS_TIMING_FUNCTION_H

#include "read/file.h"
#include "read/source/shorthand.h"

struct css_easing {
	const char *text;
	struct timing timing;
};

/* Of a shorthand for which shorthand_is_easing. */
struct css_easing css_easing_of(struct arena *arena, const struct shorthand *shorthand);

/* A negative delay is taken as 0, with a warning. */
double css_delay(struct context *context, double delay);

bool css_easing_read(struct parser *parser, struct css_easing easing, struct named_track *track);

#endif
