/* A rule's transitions or animations, from the shorthand and the longhands together. */
#ifndef READ_CSS_TIMING_H
#define READ_CSS_TIMING_H

#include "read/css/rules.h"
#include "read/source/shorthand.h"

struct css_timing {
	const char *name; /* of the property or the @keyframes; NULL for none */
	const char *easing;
	double duration, delay, count;
	bool alternates, is_reversed;

	const struct css_rule *rule;
	const char *place;	     /* the selector or the variable that says all this */
	const struct context *notes; /* its warnings; and its error, if it cannot be read */
};

struct css_timings {
	struct css_timing *items;
	size_t count;
};

/* `family` is "transition" or "animation". One that cannot be read still has its name. */
struct css_timings css_timings_of_rule(struct stylesheet *sheet, const struct css_rule *rule,
				       const char *family);

/* The animations of a variable that reads as that shorthand, with a time. */
struct css_timings css_timings_of_variable(struct stylesheet *sheet,
					   const struct css_variable *variable);

bool css_timings_agree(const struct css_timing *a, const struct css_timing *b);

/* Takes over the warnings of another context, and fails with its error if it has one. */
bool context_take_notes(struct context *context, const struct context *notes);

#endif
