/* The parts of the CSS reader that turn @keyframes into tracks, in the order in which they work. */
#ifndef READ_CSS_KEYFRAMES_H
#define READ_CSS_KEYFRAMES_H

#include "read/css/stylesheet.h"
#include "read/curve/calc.h"

/* keyframes_rule.c: the keys that each property has, and the easing that follows each key */

struct css_key {
	double offset; /* from 0 to 1 */
	struct tokens value;
	struct tokens easing, composition; /* of its block; empty for the animation's own */
	size_t order;

	/* This is the element's own value, if `value` is empty or is added to it. */
	struct tokens underlying;
	const struct css_easing *curve; /* built from `easing` when the track is listed */
};

struct css_keys {
	const char *property;
	struct css_key *items;
	size_t count;
};

struct css_properties {
	struct css_keys **items; /* each has its keys in the order of the text */
	size_t count;
	struct string_map by_name;
	struct tokens first_easing; /* of the last 0% block */
	const char *unresolved;	    /* a statement that only a preprocessor can expand; or NULL */
};

/* The result is in the scratch arena, except for the properties' names. */
struct css_properties css_collect_properties(struct stylesheet *sheet, struct arena *scratch,
					     struct tokens blocks);

/*
 * Makes the keys run from 0% to 100%, each with its easing and with variables substituted. It fails
 * if the stylesheet alone does not determine the property's motion.
 */
bool css_settle_keys(struct context *context, struct stylesheet *sheet,
		     const struct css_properties *properties, const struct css_timing *timing,
		     struct css_keys written, struct css_keys *keys);

/* own_values.c: what the element has beneath its animation */

/*
 * Returns the declaration that sets all or part of a property on an element. Its name is NULL if
 * there is none. If it is the property's own, its variables are substituted. The context may get an
 * error.
 */
struct css_declaration css_find_own(struct context *context, struct stylesheet *sheet,
				    const struct css_selector *element, const char *property);

/* Says whether the element's transform-origin may lie outside the plane of the page. */
bool css_origin_has_depth(struct stylesheet *sheet, const struct css_selector *element);

/* Returns another of the properties that sets all or part of the same value, or NULL. */
const char *css_find_overlap(struct css_properties properties, const char *name);

/* Finds the value that a missing end has, and that an added key is added to. */
bool css_find_underlying(struct context *context, struct stylesheet *sheet,
			 const struct css_timing *timing, const char *property,
			 struct tokens *value);

/* Gives the element's own declarations that a class needs in order to play this property alike. */
struct css_original css_find_original(struct stylesheet *sheet, const struct css_timing *timing,
				      const char *property);

/* properties.c: the properties that can be blended */

enum css_type {
	LENGTH,
	ANGLE,
	LENGTH_OR_NUMBER, /* this and the next two need no unit */
	NUMBER,
	FRACTION, /* a number or a percentage */
	COLOUR,
	ORIGIN,
	SWITCH, /* visible or hidden */
	FUNCTIONS
};

#define ANY_VALUE \
	{ \
		-INFINITY, INFINITY \
	}
#define NOT_NEGATIVE \
	{ \
		0, INFINITY \
	}

struct css_property {
	const char *names; /* patterns, separated by spaces */
	enum css_type type;
	int most; /* how many numbers it may hold */
	struct bracket limits;
	const char *initial; /* NULL if the element's own value may be any */
};

/* Returns NULL for a property that ease does not blend. */
const struct css_property *css_find_property(const char *name);

/* property_values.c, functions.c and colours.c: the values of keys, as numbers */

/* The values of a property, or of one function in its list. */
struct css_series {
	const char *name; /* the property's or the function's */
	struct value_type type;
	double *values;
	struct role role;
	struct bracket limits;
	bool is_switch;
	bool exceeds_limits; /* a key is outside the limits, as an opacity may be */
};

/* Returns the values at the start (0) or the end (1) of the segment that follows a key. */
static inline double *css_series_values(const struct css_series *series, size_t key, size_t end)
{
	return series->values + (2 * key + end) * (size_t)series->type.width;
}

/* Reads one property's keys into series. The caller sets the first four members. */
struct css_values {
	struct context *context;
	const struct css_property *property;
	const struct css_keys *keys;
	bool has_depth; /* the origin or a transform leaves the plane, so a perspective shows */
	struct css_series *items;
	size_t count;
	bool is_invalid; /* reading failed at a value that browsers drop */
};

bool css_read_values(struct css_values *values);

/* Says whether it is certain that a browser drops this declaration. */
bool css_value_is_invalid(const struct stylesheet *sheet, struct arena *arena,
			  const struct css_declaration *declaration);

/* Returns an origin as two numbers, so that `top` and `50% 0` compare equal. */
const char *css_origin_text(struct arena *arena, struct tokens origin);

/* Reads a term that is a number, or a calc() that evaluates to one. */
bool css_quantity(struct arena *arena, struct tokens term, struct quantity *quantity);

/* Takes one number, or fails. */
bool css_take_number(struct context *context, struct tokens *value, struct quantity *quantity);

/* Fails unless a number suits its place. A percentage that stands for a fraction becomes one. */
bool css_check_number(struct css_values *values, enum css_type type, struct bracket limits,
		      struct quantity *quantity);

/* Keeps the unit of a component, and fails if this number has another. 0 fits any. */
bool css_merge_unit(struct context *context, struct quantity *kept, struct quantity quantity);

struct css_series *css_add_series(struct css_values *values, const char *name, int width);

/* Reads `transform`, `filter`, or a property that is read like one of their functions. */
bool css_read_functions(struct css_values *values);

/* Reads a colour in sRGB: hex, rgb(), hsl() or a name. */
bool css_read_colour(struct arena *arena, struct tokens value, double colour[COLOUR_WIDTH]);

/* keyframes_track.c */

struct css_animation {
	struct css_keys keys;
	struct css_series series;
	struct timing timing;
	struct css_original original;
	const struct interpolation *linear; /* for the last key; all of a file's tracks share it */
};

bool css_animation_track(struct context *context, const struct css_animation *animation,
			 struct named_track *track);

#endif
