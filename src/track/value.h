/* What a key, --from or --to holds: a number, a vector or a colour. */
#ifndef TRACK_VALUE_H
#define TRACK_VALUE_H

enum { MOST_COMPONENTS = 16, COLOUR_WIDTH = 4, ALPHA = 3 };

enum value_kind { VALUE_NUMBER, VALUE_VECTOR, VALUE_COLOUR };

struct value_type {
	enum value_kind kind;
	int width;
};

struct value {
	struct value_type type;
	double components[MOST_COMPONENTS];
};

/* Exactly a at 0 and b at 1. */
static inline double value_between(double a, double b, double y)
{
	return y == 1 ? b : a + (b - a) * y;
}

#endif
