/* Which keys each property of @keyframes has, and the easing that leads on from each. */
#ifndef READ_CSS_KEYFRAMES_RULE_H
#define READ_CSS_KEYFRAMES_RULE_H

#include "read/css/timing.h"

struct css_key {
	double offset; /* from 0 to 1 */
	struct tokens value;
	struct tokens easing; /* of its block; empty for the animation's own */
	size_t order;
};

struct css_property {
	const char *name;
	struct css_key *items; /* in the order of the text */
	size_t count;
};

struct css_properties {
	struct css_property **items;
	size_t count;
	struct string_map by_name;
	struct tokens first_easing; /* of the last 0% block */
};

struct css_properties css_collect_properties(struct stylesheet *sheet,
					     const struct css_keyframes *keyframes);

/* From 0% to 100%, with variables put in. */
struct css_keys {
	double *offsets;
	struct tokens *values;
	const char **easings; /* but for the last */
	size_t count;
};

/* Fails for a property whose motion the text alone does not settle. */
bool css_settle_keys(struct context *context, struct stylesheet *sheet,
		     const struct css_properties *properties, struct css_property *property,
		     const struct css_timing *user, struct css_keys *keys);

#endif
