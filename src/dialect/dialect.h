/*
 * How an engine is described. A dialect is a table of families; a family is a name, its parameters
 * and a shape; a shape is the maths, and may serve many dialects.
 */
#ifndef DIALECT_DIALECT_H
#define DIALECT_DIALECT_H

#include "curve/combine.h"
#include "curve/spring.h"
#include "dialect/parameter.h"

enum { MOST_PARAMETERS = 12 }; /* a row with more does not compile */

#define ONLY(direction) (1U << DIRECTION_##direction)

struct call;

struct shape {
	const char *group;	 /* shapes of one group are "the same curve" in different engines */
	const char *description; /* in words, where the equation of its pieces would not explain it;
				    or NULL */
	/*
	 * One of these two. A formula's constants are the arguments; `build` is NULL if it cannot.
	 */
	const struct formula *formula;
	struct curve *(*build)(struct arena *arena, struct call *call);
	enum {
		GIVES_IN,
		GIVES_OUT,
		GIVES_WHOLE
	} gives;		/* from an In or Out, the others are derived */
	bool pinned;		/* made exactly 0 and 1 at its ends, before that */
	double constants[4];	/* the arguments, for a family with no parameter */
	double constant_in_out; /* if not 0, replaces the first in the InOut direction */
};

struct family {
	const char *stem;
	const struct shape *shape;
	const struct parameter *parameters[MOST_PARAMETERS];
	const char *aliases; /* other stems, parted by spaces */
	const char *note;
	unsigned directions; /* those it has; 0 for all that the dialect spells */
	unsigned inferred;   /* those whose formula the source leaves out */
	bool alone;	     /* one curve, named by the stem itself */
	enum {
		BODY_NONE,
		BODY_STOPS,
		BODY_FORMULA,
		BODY_PATH
	} body;				/* what its parentheses hold in place of parameters */
	const struct family *next_form; /* the same name with other parameters, given by name */
};

/*
 * How a direction is written: patterns parted by spaces, with % for the stem. The first is
 * canonical.
 */
struct spelling {
	enum direction direction;
	const char *patterns;
};

struct alias {
	const char *alias, *name;
};

struct dialect {
	const char *prefix; /* empty for the built-ins */
	const char *engine, *source;
	const char *note;      /* true of all its curves */
	const char *inference; /* where the inferred formulas are from */
	struct spelling spellings[DIRECTION_COUNT];
	const struct family *families; /* up to one with no stem */
	const struct alias *aliases;   /* up to an empty one; may be NULL */
	bool positional;	       /* canonical text leaves out the names of parameters */
	bool numbered;		       /* the engine numbers its curves, in this order */
	const struct family *spare;    /* what the numbers after those mean... */
	int highest_number;	       /* ...up to this one */
};

/* One name in the catalogue. */
struct entry {
	const struct dialect *dialect;
	const struct family *family;
	enum direction direction;
	int number; /* its place in the dialect */
	int spelling;
};

/* An entry with its arguments: all that it takes to build a curve. */
struct call {
	struct entry entry;
	double arguments[MOST_PARAMETERS];
	const struct call *parts[MOST_PARAMETERS]; /* for the parameters that take curves */
	const struct curve *body; /* what the body stands for, if there is one... */
	const char *body_text;	  /* ...and its canonical text */
	bool is_calculated; /* an argument came from calc(), so may be raised to what the others
			       allow */

	const struct curve *curve; /* once it is built */
	struct spring spring;	   /* if it is one; otherwise zeros */
	double seconds;		   /* the curve's length: 1, unless building it says otherwise */
	const char *fault;	   /* why it could not be built */
};

extern const struct dialect builtin_dialect, bevy_dialect, cocos_dialect, css_dialect, d3_dialect,
	gd_dialect, godot_dialect, gsap_dialect, hero_dialect, janet_dialect, lol_dialect,
	penner_dialect, qt_dialect;

#endif
