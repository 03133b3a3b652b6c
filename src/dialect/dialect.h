/*
 * How an engine is described. A dialect is a table of families; a family is a name, its parameters
 * and a shape; a shape is the maths, and may serve many dialects.
 */
#ifndef DIALECT_DIALECT_H
#define DIALECT_DIALECT_H

#include "curve/combine.h"
#include "curve/spring.h"
#include "dialect/parameter.h"

enum { GUESSES = 3 };
enum { MOST_PARAMETERS = 12 }; /* a row with more does not compile */

#define ONLY(direction) (1U << DIRECTION_##direction)

struct call;

struct shape {
	const char *group;	 /* shapes of one group are "the same curve" in different engines */
	const char *description; /* in words, where the equation of its pieces would not explain it;
				    or NULL */
	/*
	 * `build`, or else a formula whose constants are the arguments. `build` gives NULL if it
	 * cannot.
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
	const char *aliases; /* other stems, separated by spaces */
	const char *note;
	unsigned directions; /* those it has; 0 for all that the dialect spells */
	unsigned inferred;   /* those whose formula the source leaves out */
	bool alone;	     /* one curve, named by the stem itself */
	enum {
		BODY_NONE,
		BODY_STOPS,
		BODY_FORMULA,
		BODY_PATH,
		BODY_UNIT_PATH, /* from (0, 0) to (1, 1), and perhaps named pathData */
		BODY_DRAWN_PATH /* from x = 0 to 1, or else in pixels */
	} body;			/* what its parentheses hold in place of parameters */

	/* Arguments are read as the first form that takes them. */
	const struct family *next_form; /* the same name with other parameters */
	unsigned positions; /* bit n: n arguments may lack names. 0 for any in a first form, and
			       none in a later */
	const char *needs_one_of; /* of these parameters, separated by spaces */
	const char *ignores;	  /* arguments that have no effect on this form */

	/* The index-th guess at its one argument, for a curve with these values at 1/4 and 1/2. */
	double (*guess)(double quarter, double half, int index);
	bool is_unmistakable;	    /* with arguments it is this engine's, whoever has the name */
	const char *written;	    /* in place of the dialect's templates for a name and a call */
	const char *written_within; /* the same, as the argument of another curve */

	/*
	 * In a set, and with --timed, all must be code of one type. These turn $1, as it is
	 * written, into that, and such a family is tried last. With "" it is passed over.
	 */
	const char *as_constant, *as_timed;
	int written_arguments; /* so many must be written, even at their defaults */
};

#define POSITIONS(count) (1U << (count))
#define ANY_POSITIONS (~0U)

/*
 * How a direction is written: patterns separated by spaces, with % for the stem. The first is
 * canonical.
 */
struct spelling {
	enum direction direction;
	const char *patterns;
};

struct alias {
	const char *alias, *name;
};

enum idiom_kind {
	/* It stands anywhere in an expression, and makes what it holds this engine's. */
	IDIOM_PHRASE,
	/* The same, but it begins within a key, and may run on into the value. */
	IDIOM_KEYED,
	/* The same, in parts separated by "& " that stand anywhere: the first, and at least one
	 * other.
	 */
	IDIOM_SCATTERED,
	/* It is rewritten wherever it stands within a curve of any engine. */
	IDIOM_PART,
};

/*
 * Source code that stands for curve text. The pattern is tokens in brackets, where '...' is a
 * string, * is any tokens, and these are holes:
 *
 *	%1  part of a word
 *	~1  a name, with any members and arguments after it
 *	#1  one argument
 *	@1  one argument that has no name and no braces
 *	$1  all the arguments that are left
 *
 * Holes 7, 8 and 9 hold the duration, the delay and a spring's target. In the result, $1 is what a
 * hole holds, and $0 all that matched. A result of "$1" alone is source code again; "" is no curve;
 * and NULL is whatever easing is found among the arguments in hole 1, or else `fallback`.
 */
struct idiom {
	const char *pattern, *result;
	enum idiom_kind kind;
	const char *fallback;
	const char *refusal;  /* why ease cannot read it */
	const char *warning;  /* $1 is what matched */
	bool needs_engine;    /* it counts only where its engine is named */
	bool has_underscores; /* that stand for spaces */
	bool supersedes;      /* of several in one chain, the engine takes the last */
};

struct constants_style;

/* How an engine's users write a curve, a constant and a time. A NULL template is ease's own way. */
struct style {
	/* $1 is the name; $3 and $4 are its stem and its direction in capitals. */
	const char *name;
	/* The same, where $2 is the arguments. */
	const char *call;
	/* For arguments that stand side by side with no comma: $1 is the name, $3 the same with a
	 * capital, and $2 the value. */
	const char *argument;
	/* What a whole number ends in, and what any other does. */
	const char *whole_suffix, *suffix;
	/* A curve that has parameters is called even with no argument. */
	bool always_calls;
	/* A curve is a string, unless its family is `written`; or only a name without arguments is.
	 */
	enum { QUOTES_NOTHING, QUOTES_NAMES, QUOTES_CALLS } quotes;

	/*
	 * A spring from rest, a moving one, and one that stops on passing its target. $1 to $7 are
	 * stiffness, damping, mass, velocity, ratio, stiffness over mass, and response.
	 */
	const char *springs[3];

	/*
	 * With --timed: $1 is the curve, $2 the duration and $3 the delay, in the engine's unit.
	 * The second has a delay too, if the engine can; the third is for a spring with a delay.
	 */
	const char *timed[3];
	/* Or the duration is one more argument, and the delay a method after it. */
	const char *duration_argument, *delay_method;
	/* What stands before a leading dot where nothing else gives the type. */
	const char *implied_type;

	/* Where no named curve is near: a template, and what its $1 is. Its $2 is a name. */
	const char *last_resort;
	enum { RESORT_TO_PATH, RESORT_TO_UNITY, RESORT_TO_CSS } resort;

	/* A file of constants; NULL for a sheet. */
	const struct constants_style *constants;
};

/* A comment that opens a file with this, and a prefix, counts as --dialect for that file. */
#define DIALECT_NOTICE "dialect: "

/* In the templates of a constant, $1 is its name and $2 its value. */
struct constants_style {
	const char
		*language; /* by the name that -f has for it, for its comments and its keywords */
	/* `start` has for $1 those of the `imports` that the values use, and is left out if none
	 * is. */
	const char *start, *end, *imports;
	const char *taken; /* names that the values need, besides those */
	const char *constant;
	const char *with_arguments, *timed, *spring; /* each is NULL if it is like the others */
	const char *spring_value; /* in place of the style's `springs`; or NULL */
};

/* Where a name could be several dialects', the earliest that has this much precedence takes it. */
enum precedence {
	/* Only a name that no other spells so. */
	TAKES_OWN_NAMES,
	/* A pattern, where one curve is wanted and the others that match have less precedence. */
	TAKES_PATTERNS,
	/* That, and bare names. No dialect may gain this, or a name would change its meaning. */
	TAKES_BARE_NAMES,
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

	const char
		*qualifiers; /* what may stand before a name in source code, separated by spaces */
	const char *ignores; /* arguments that say nothing of the curve */
	const struct idiom *idioms; /* up to an empty one; may be NULL */
	enum precedence precedence;
	/* More of its curves, which are read after its prefix, but never listed, fitted or written.
	 */
	const struct dialect *annex;
	double times_per_second; /* of a duration that has no unit: 1 or 1000; or 0 if it has none
				    such */
	bool has_velocity_in_units; /* of the animated value, and not in whole moves */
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
	const char *warning;	   /* of something that building it has assumed */
	bool is_clamped;	   /* a spring that is kept from passing its target */
};

extern const struct dialect builtin_dialect, android_dialect, anime_dialect, apple_dialect,
	bevy_dialect, blender_dialect, cocos_dialect, css_dialect, d3_dialect, dotween_dialect,
	fastled_dialect, flutter_dialect, gd_dialect, godot_dialect, gsap_dialect, hero_dialect,
	janet_dialect, lol_dialect, lvgl_dialect, material_dialect, motion_dialect, osu_dialect,
	penner_dialect, qt_dialect, rn_dialect, tailwind_dialect;

extern const struct dialect anime3_annex, remotion_annex;
extern const struct idiom stray_idioms[];

#endif
