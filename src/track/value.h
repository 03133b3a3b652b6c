/* A value is a number, a vector or a colour, as a key, --from or --to holds it. */
#ifndef TRACK_VALUE_H
#define TRACK_VALUE_H

#include "base/text.h"
#include "curve/piece.h"

enum { MOST_COMPONENTS = 16, COLOUR_WIDTH = 4, ALPHA = 3 };

enum value_kind { VALUE_NUMBER, VALUE_VECTOR, VALUE_COLOUR };

struct value_type {
	enum value_kind kind;
	int width;
	const char *const *names; /* the source's names for the components, or NULL */
};

struct value {
	struct value_type type;
	double components[MOST_COMPONENTS];
};

/* Returns the type of a number, or of a vector if there are several components. */
static inline struct value_type value_type_of_width(int width)
{
	return (struct value_type){ width > 1 ? VALUE_VECTOR : VALUE_NUMBER, width };
}

static inline bool value_types_match(struct value_type a, struct value_type b)
{
	return a.kind == b.kind && a.width == b.width;
}

double vector_length(const double *components, int width);

/* Returns the usual name: "value"; x, y, z, w or v1, v2...; or r, g, b, a. */
const char *component_name(struct value_type type, int component);

/* Returns the source's name for a component, if it has one; otherwise the usual name. */
const char *component_label(struct value_type type, int component);

/* Returns a phrase for messages: "a number", "a vector of 3" or "a colour". */
const char *value_type_name(struct arena *arena, struct value_type type);

/* Adds a value as curve text writes it. */
void value_add_text(struct text *text, struct value_type type, const double *components);

/* Adds a value that is rounded to so many significant digits. */
void value_add_rounded(struct text *text, struct value_type type, const double *components,
		       int digits);

/* Returns the angle that is the same as `to`, and within half a turn of `from`. */
double degrees_nearest(double from, double to);

#endif
