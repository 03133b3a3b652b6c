/* The parameters of curves, and the values that each may take. */
#ifndef DIALECT_PARAMETER_H
#define DIALECT_PARAMETER_H

#include <math.h>
#include <stdbool.h>

#include "base/text.h"

#define REQUIRED NAN

struct domain {
	const char *phrase; /* it completes "NAME must be ..." */
	double low, high;
	bool open, whole, without_zero;
};

extern const struct domain above_zero, from_zero, not_zero, zero_to_one, one_or_more, counting,
	fraction, signed_fraction;

/* A list of words ends with an empty one. The first word for a value is the canonical one. */
struct word {
	const char *text;
	double value;
};

struct parameter {
	const char *name;
	double fallback;	     /* the default, or REQUIRED */
	const char *summary;	     /* it completes "NAME is ..." */
	const struct domain *domain; /* NULL for any number */
	const struct word *words;    /* set if it takes these instead of a number */
	double usual[2];	     /* the range that a fit searches; zeros to leave it alone */
	const char *usual_name;	     /* if set, a value outside that range gets a warning */
	bool hidden;		     /* canonical text shows it only when it is not the default */
	const char *aliases;	     /* other names, separated by spaces */
	bool is_curve;		     /* it takes a curve, not a number */
	const char *default_curve;   /* the name of the curve that stands in for an omitted one */
	/* If set, it is written POINT(x, y), where y is the next parameter, which has no name. */
	const char *point;
	const struct word *constants; /* names for some of its numbers */
	bool is_seconds;	      /* its number may end in s or ms */
	/* In source code it may be in the value's own units, and so is divided by the move. */
	enum { IN_MOVES, SPEED_IN_UNITS, LIMIT_IN_UNITS } measure;
	bool is_slope;	       /* it takes a number or a vector */
	bool is_weight;	       /* it takes a fraction such as 1/3 too */
	const char *written;   /* a template in the engine's syntax, with $1 for the value */
	const char *imports;   /* the names that this template needs imported */
	bool is_never_written; /* the engine's syntax has no place for it; these come last */
	bool counts_points;    /* this many points are stored, which count towards a limit */
};

/* These are the words for a boolean: false and true, or 0 and 1. */
extern const struct word truths[];

/* The name may differ in case and separators, but an alias must match exactly. */
bool parameter_is_named(const struct parameter *parameter, const char *name);

/* A NULL domain allows any finite number. */
bool domain_allows(const struct domain *domain, double value);

/* Adds a value as canonical text writes it. */
void parameter_add_value(struct text *text, const struct parameter *parameter, double value);

#endif
