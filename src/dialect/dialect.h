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
	} gives;			   /* from an In or Out, the others are derived */
	bool pinned;			   /* made exactly 0 and 1 at its ends, before that */
	double constants[MOST_PARAMETERS]; /* the arguments, for a family with no parameter */
	double constant_in_out;		   /* if not 0, replaces the first in the InOut direction */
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
		BODY_PATH,
		BODY_UNIT_PATH /* from (0, 0) to (1, 1), and perhaps named pathData */
	} body;		       /* what its parentheses hold in place of parameters */

	/* Arguments are read as the first form that takes them. */
	const struct family *next_form; /* the same name with other parameters */
	unsigned positions; /* bit n: n arguments may lack names. 0 for any in a first form, and
			       none in a later */
	const char *needs_one_of; /* of these parameters, parted by spaces */
	const char *ignores;	  /* arguments that have no effect on this form */

	bool is_unmistakable; /* with arguments it is this engine's, whoever has the name */
	const char *written;  /* in place of the dialect's templates for a name and a call */
};

#define POSITIONS(count) (1U << (count))
#define ANY_POSITIONS (~0U)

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

/*
 * Source text that stands for curve text. In the pattern, a space is one or more, and the text may
 * have more anywhere; * is any text; and ' is a quote, if there is one. In the result, $1 to $9 are
 * what stood at these holes:
 *
 *	%1  a word
 *	#1  one argument
 *	@1  one argument with no name
 *	$1  all the arguments that are left
 *
 * A pattern matches the whole text, which is then this engine's; unless `is_part`.
 */
struct idiom {
	const char *pattern, *result;
	bool is_part;
};

/* How the engine's users write a curve. Each template may be NULL, for ease's own way. */
struct style {
	const char *name;     /* $1 is the name; $3 and $4 are its stem and direction in capitals */
	const char *call;     /* the same, where $2 is the arguments */
	const char *argument; /* $1 is its name and $2 its value; these stand side by side, with no
				 comma */
	const char *suffix;   /* of a number */
	bool always_calls;    /* a curve that has parameters, even with no argument */

	/*
	 * From rest, and moving. $1 to $7: stiffness, damping, mass, velocity, ratio, stiffness
	 * over mass, and response.
	 */
	const char *springs[2];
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
	bool is_integer; /* its curves are staircases, which a fit tries only if asked to */

	const char *qualifiers; /* what may stand before a name in source code, parted by spaces */
	const char *ignores;	/* arguments that say nothing of the curve */
	const struct idiom *idioms; /* up to an empty one; may be NULL */
	struct style style;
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
	bool is_later_form;	  /* of its name */
	bool is_calculated; /* an argument came from calc(), so may be raised to what the others
			       allow */

	const struct curve *curve; /* once it is built */
	struct spring spring;	   /* if it is one; otherwise zeros */
	double seconds;		   /* the curve's length: 1, unless building it says otherwise */
	const char *fault;	   /* why it could not be built */
};

extern const struct dialect builtin_dialect, android_dialect, anime_dialect, apple_dialect,
	bevy_dialect, blender_dialect, cocos_dialect, css_dialect, d3_dialect, dotween_dialect,
	fastled_dialect, flutter_dialect, gd_dialect, godot_dialect, gsap_dialect, hero_dialect,
	janet_dialect, lol_dialect, lvgl_dialect, material_dialect, motion_dialect, osu_dialect,
	penner_dialect, qt_dialect, rn_dialect, tailwind_dialect;

#endif
