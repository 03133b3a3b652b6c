/* The parameters of curves, and the values that each may take. */
#ifndef DIALECT_PARAMETER_H
#define DIALECT_PARAMETER_H

#include <math.h>
#include <stdbool.h>

#include "base/text.h"

#define REQUIRED NAN

struct domain {
	const char *phrase; /* ends "NAME must be ..." */
	double low, high;
	bool open, whole, without_zero;
};

extern const struct domain above_zero, from_zero, not_zero, zero_to_one, one_or_more, counting,
	fraction, signed_fraction;

/* In a list that ends with an empty one. The first word for a value is the canonical one. */
struct word {
	const char *text;
	double value;
};

struct parameter {
	const char *name;
	double fallback;
	const char *summary;
	const struct domain *domain; /* NULL for any number */
	const struct word *words;    /* if it takes these instead of a number */
	double usual[2];	     /* where a fit looks for it; zeros to leave it alone */
	const char *usual_name;	     /* if set, a value outside that range gets a warning */
	bool hidden;		     /* canonical text shows it only when it is not the fallback */
	const char *aliases;	     /* other names, separated by spaces */
	bool is_curve;		     /* it takes a curve, not a number */
	const char *default_curve;   /* the name of what an optional one stands for */
	const char
		*point; /* it takes POINT(x, y), where y is the next parameter, which has no name */
	const struct word *constants; /* names for some of its numbers */
	bool is_seconds;	      /* its number may end in s or ms */
	/* In source code it may be in the value's own units, and so is divided by the move. */
	enum { IN_MOVES, SPEED_IN_UNITS, LIMIT_IN_UNITS } measure;
	bool is_slope;	       /* it takes a number or a vector */
	bool is_weight;	       /* it takes a fraction such as 1/3 too */
	const char *written;   /* in its engine's words, with $1 for its value */
	bool is_never_written; /* in its engine's words, which cannot say it */
	bool counts_points;    /* so many are stored, which count towards a limit */
};

/* "false" and "true", or 0 and 1. */
extern const struct word truths[];

/* By its name, ignoring case and separators; or by an alias, exactly. */
bool parameter_is_named(const struct parameter *parameter, const char *name);

/* A NULL domain allows any finite number. */
bool domain_allows(const struct domain *domain, double value);

/* As canonical text writes it. */
void parameter_add_value(struct text *text, const struct parameter *parameter, double value);

#endif
