/* One of the comma-parted layers of CSS's `transition` or `animation`, whose words have no order.
 */
#ifndef READ_SOURCE_SHORTHAND_H
#define READ_SOURCE_SHORTHAND_H

#include "base/lexer.h"
#include "track/track.h"

struct shorthand {
	struct tokens easing; /* empty if it has none */
	double times[2];      /* the duration and the delay, or zeros */
	int time_count, term_count;
	double count; /* of iterations: 1, or infinity */
	bool alternates, is_reversed, says_none;
	const struct token *name; /* of the property or the @keyframes; or NULL */
	/* The first term that is none of those or one too many, such as var(--x); or empty. */
	struct tokens unknown;
};

struct shorthand shorthand_read(struct tokens layer);

/* Whether a term is one of CSS's easing keywords or functions. */
bool term_is_css_easing(struct tokens term);

/* Whether it is one easing, with perhaps a duration and a delay, and nothing else. */
static inline bool shorthand_is_easing(const struct shorthand *shorthand)
{
	return !tokens_are_empty(shorthand->easing) &&
	       shorthand->term_count == 1 + shorthand->time_count;
}

static inline enum loop shorthand_loop(const struct shorthand *shorthand)
{
	return isfinite(shorthand->count) ? LOOP_ONCE :
	       shorthand->alternates	  ? LOOP_PINGPONG :
					    LOOP_REPEAT;
}

#endif
