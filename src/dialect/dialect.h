/*
 * These types describe an engine. A dialect is a table of families. A family is a name, its
 * parameters and a shape. A shape is the maths, and may serve many dialects.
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
	/* Shapes of one group count as the same curve in different engines. */
	const char *group;
	/* A shape is described in words if the equations of its pieces would not explain it. */
	const char *description;
	/* A shape has a formula, whose constants are the arguments, or a `build` function. */
	const struct formula *formula;
	struct curve *(*build)(struct arena *arena, struct call *call); /* NULL on failure */
	/* The other directions are derived from an In or an Out. */
	enum { GIVES_IN, GIVES_OUT, GIVES_WHOLE } gives;
	bool pinned; /* the ends are made exactly 0 and 1, before the direction is derived */
	double constants[MOST_PARAMETERS]; /* the arguments, for a family with no parameter */
	double constant_in_out;		   /* if not 0, replaces the first in the InOut direction */
};

struct family {
	const char *stem;
	const struct shape *shape;
	const struct parameter *parameters[MOST_PARAMETERS];
	const char *aliases; /* other stems, separated by spaces */
	const char *note;
	unsigned directions; /* a mask of ONLY() bits; 0 for all that the dialect spells */
	unsigned inferred;   /* the directions whose formula the source leaves out */
	bool alone;	     /* the family is one curve, named by the stem itself */
	enum {
		BODY_NONE,
		BODY_STOPS,
		BODY_FORMULA,
		BODY_PATH,
		BODY_UNIT_PATH, /* from (0, 0) to (1, 1), and perhaps named pathData */
		BODY_DRAWN_PATH /* from x = 0 to 1, or else in pixels */
	} body;			/* what its parentheses hold in place of parameters */

	/* A name may have several forms. Arguments are read as the first form that takes them. */
	const struct family *next_form;
	/*
	 * Bit n is set if the form takes n positional arguments. 0 means any number in a first
	 * form, and none in a later one.
	 */
	unsigned positions;
	const char *needs_one_of; /* parameters, separated by spaces, of which one must be given */
	const char *ignores;	  /* arguments that have no effect on this form */

	/* Returns one of GUESSES guesses at its argument, from a curve's values at 1/4 and 1/2. */
	double (*guess)(double quarter, double half, int index);
	bool is_unmistakable; /* with arguments it is this engine's, even if others have the name */

	/*
	 * These replace the style's templates for a name or a call, and for its imports. Those that
	 * end in `within` apply where the curve is the argument of another.
	 */
	const char *written, *written_within, *imports, *imports_within;
	const char *written_as_constant; /* replaces `written` in a set and beside a time */

	/*
	 * In a set, and with --timed, every value must be code of one type. These templates convert
	 * the family's text, $1, to that type; $2 is the style's `duration_argument`. A family that
	 * needs one is tried last, and a family with "" is not tried.
	 */
	const char *as_constant, *as_timed;
	int written_arguments; /* this many must be written, even at their defaults */
};

#define POSITIONS(count) (1U << (count))
#define ANY_POSITIONS (~0U)

struct alias {
	const char *alias, *name;
};

enum idiom_kind {
	/* It stands anywhere in an expression, and makes what it holds this engine's. */
	IDIOM_PHRASE,
	/* It is a phrase that begins within a key, and may run on into the value. */
	IDIOM_KEYED,
	/*
	 * It is a phrase in parts, separated by "& ", that may stand anywhere. The first part and
	 * at least one other must be present.
	 */
	IDIOM_SCATTERED,
	/* It is rewritten wherever it stands within a curve of any engine. */
	IDIOM_PART,
};

/*
 * An idiom is source code that stands for curve text. The pattern is tokens in brackets, where
 *'...' is a string, * is any tokens, and these are holes:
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
	const char *refusal; /* why ease cannot read it */
	const char *warning; /* $1 is what matched */
	/*
	 * This names what the result leaves out, such as a repeat. Where times count, the track is
	 * refused.
	 */
	const char *unapplied;
	const char *keys;     /* these replace the dialect's, among the arguments in hole 1 */
	bool needs_engine;    /* it counts only where its engine is named */
	bool has_underscores; /* its underscores stand for spaces */
	bool supersedes;      /* of several in one chain, the engine takes the last */
};

struct constants_style;

/* How a spring is written by its numbers. */
struct spring_syntax {
	/* The text means the first form of this family that has a stiffness or a response. */
	const char *name;
	/* $1, $2... are that form's arguments. $9 is a comma and one more argument, or nothing. */
	const char *template;
	const char *imports;
	/* In a set, these replace the template and the usual declaration; or are NULL. */
	const char *as_constant, *declaration;
};

/* How an engine's users write a curve, a constant and a time. A NULL template is ease's syntax. */
struct style {
	/*
	 * A curve with no arguments. $1 is its name; $3 and $4 are its stem and direction in
	 * capitals.
	 */
	const char *name;
	/* A curve with arguments, which are $2. The other holes are those of `name`. */
	const char *call;
	/*
	 * One argument, if arguments stand side by side with no comma. $1 is its name, $2 its
	 * value, and $3 its name with a capital.
	 */
	const char *argument;
	/* The names that a curve needs imported, unless it is a string. $1 is the curve's name. */
	const char *imports;
	/* The suffix of a whole number, and that of any other number. */
	const char *whole_suffix, *suffix;
	/* A curve that has parameters is called even with no argument. */
	bool always_calls;
	/* Which curves are strings in code. A family that has its own `written` never is. */
	enum { QUOTES_NOTHING, QUOTES_NAMES, QUOTES_CALLS } quotes;

	/* A spring that starts at rest, and one that starts with a velocity. */
	struct spring_syntax spring, moving_spring;
	/* A spring that stops on passing its target, if the engine has one. */
	struct spring_syntax clamped_spring;

	/*
	 * With times, $1 is the curve, $2 the duration and $3 the delay, in the engine's unit. A
	 * delayed template is NULL if the engine has no place for that delay.
	 */
	const char *timed, *delayed, *delayed_spring;
	bool takes_negative_delay;
	/*
	 * These are for an engine that takes a time, $1, as the last argument of the curve itself.
	 */
	const char *duration_argument, *spring_delay_argument;

	/*
	 * This is written if no named curve is near. $1 is data of the `resort` kind; $2 is a name.
	 */
	const char *last_resort, *last_resort_imports;
	enum { RESORT_TO_PATH, RESORT_TO_UNITY, RESORT_TO_CSS } resort;

	/* How a set is written; NULL for a sheet. */
	const struct constants_style *constants;
};

/* A comment that opens a file with this, and a prefix, counts as --dialect for that file. */
#define DIALECT_NOTICE "dialect: "

/* Lines that a file needs if its code uses one of the names, or always if those are NULL. */
struct import {
	const char *lines; /* $1 lists the names that are used */
	const char *names;
};

/*
 * An import may list these among its names. They stand for any curve, any spring, any `as_constant`
 * wrapper, and any call of the maths library.
 */
#define NEEDS_CURVE "(curve)"
#define NEEDS_SPRING "(spring)"
#define NEEDS_WRAPPER "(wrapper)"
#define NEEDS_MATHS "(maths)"

/* How a function stands in for a curve that the engine has no syntax for. */
struct stand_in_style {
	/* The curve in code. $1 is the function, or its type; $2 is the `duration_argument`. */
	const char *value;
	/* Declares a type, $1, around the function, $2, if the engine takes no bare function. */
	const char *type;
	/* If the type needs a duration, these declare a curve that has none, and give its $2. */
	const char *untimed, *untimed_argument;
	const char *function, *parameter; /* these replace the language's templates; or are NULL */
};

/* How a set is written as a file of constants. */
struct constants_style {
	/* The name that -f has for the language. It gives the comments and the reserved words. */
	const char *language;
	struct import imports[3];
	const char *taken; /* names that no constant may have, besides those of the first import */
	/*
	 * The line that opens an enum, an object or a class named $1. It is written if there is a
	 * --name or a `container_name`, and then each declaration has the `member_prefix`.
	 */
	const char *container, *container_name, *member_prefix;
	/* A declaration, where $1 is the name and $2 the value; and any that differ from it. */
	const char *constant, *with_arguments, *timed;
	/* A named duration, as exports_add_durations takes it, and what its name ends in. */
	const char *duration, *duration_unit;
	/* The type to put before a value's leading dot. */
	const char *implied_type;
	struct stand_in_style stand_in;
};

#define JS_CONSTANTS .language = "js", .constant = "export const $1 = $2;"
#define JS_CONSTANTS_IN_SECONDS \
	JS_CONSTANTS, .duration = "export const $1 = $4;", .duration_unit = "Seconds"
#define JS_CONSTANTS_IN_MILLISECONDS \
	JS_CONSTANTS, .duration = "export const $1 = $2;", .duration_unit = "Ms"
/* A default gives a parameter its type in TypeScript, and is JavaScript too. */
#define JS_STAND_IN "$1", .parameter = "$1 = 0"
#define CSHARP_CLASS \
	.container = "public static class $1 {", .container_name = "Easings", \
	.member_prefix = "    public "

/* Where a name could be several dialects', the earliest that has enough precedence takes it. */
enum precedence {
	/* The dialect takes only a name that no other spells so. */
	TAKES_OWN_NAMES,
	/* It takes a pattern too, if one curve is wanted and other matches have less precedence. */
	TAKES_PATTERNS,
	/* It takes bare names too. No dialect may gain this, or a name would change its meaning. */
	TAKES_BARE_NAMES,
};

struct dialect {
	const char *prefix; /* empty for the built-ins */
	const char *engine, *source;
	const char *note;      /* a note that is true of all its curves */
	const char *inference; /* where the inferred formulas are from */
	/*
	 * How In, Out, InOut and OutIn are written: patterns separated by spaces, with % for the
	 * stem. The first pattern is canonical. A direction that the engine lacks is NULL.
	 */
	const char *spellings[DIRECTION_COUNT];
	enum direction first_direction; /* each family is listed and numbered from this one on */
	const struct family *families;	/* ends with one that has no stem */
	const struct alias *aliases;	/* ends with an empty one; may be NULL */
	bool positional;		/* canonical text leaves out the names of parameters */
	bool numbered;			/* the engine numbers its curves, in this order */
	const struct family *spare;	/* what the numbers after the last curve's mean */
	int highest_number;		/* the last number that means `spare` */
	bool is_integer; /* its curves are staircases, which a fit tries only if asked to */

	/* What may stand before a name in source code, separated by spaces. */
	const char *qualifiers;
	const char *ignores; /* arguments that say nothing of the curve's shape */
	/*
	 * The keys and calls that are known to change neither a motion's shape nor its times. They
	 * are in kebab case, a call ends in "()", and a star is any text.
	 */
	const char *harmless;
	/*
	 * If the engine silently ignores a key that it does not know, these are the ones that it
	 * reads an easing or a time from. Such a time is a bare number.
	 */
	const char *keys;
	/* A spring's object with one of these needs them all, since its calls' defaults differ. */
	const char *spring_keys;
	const char *durations;	    /* its published constants, each as " NAME=MILLISECONDS" */
	const struct idiom *idioms; /* ends with an empty one; may be NULL */
	enum precedence precedence;
	/* An annex's curves are read after this prefix, but never listed, fitted or written. */
	const struct dialect *annex;
	/* The unit of a bare duration: 1 for seconds, 1000 for milliseconds, or 0 if unknown. */
	double times_per_second;
	/* If the engine takes no bare duration, this is the unit in which programs usually keep
	 * one. */
	double usual_times_per_second;
	/* A file that imports one of these, or a part of one, keeps its durations in that unit. */
	const char *modules;
	bool has_velocity_in_units; /* a velocity is in the value's units, not in whole moves */
	struct style style;
};

/* An entry is one name in the catalogue. */
struct entry {
	const struct dialect *dialect;
	const struct family *family;
	enum direction direction;
	int number; /* its place in the dialect */
	int step;   /* for entry_next: how many directions it has passed in this family */
};

/* A call is an entry with its arguments, which is all that it takes to build a curve. */
struct call {
	struct entry entry;
	double arguments[MOST_PARAMETERS];
	const struct call *parts[MOST_PARAMETERS]; /* for the parameters that take curves */
	const struct curve *body;		   /* the curve that the body stands for; or NULL */
	const char *body_text;			   /* the body's canonical text */
	bool is_later_form; /* the family is not the first form of its name */
	bool is_calculated; /* an argument came from calc(), so it may be raised into its range */

	/* call_build sets the rest. */
	const struct curve *curve;
	struct spring spring; /* zeros unless the curve is a spring */
	double seconds;	      /* the curve's own length, or 1 if it has none */
	const char *fault;    /* why the curve could not be built */
	const char *warning;  /* something true but surprising about the result */
	bool is_clamped;      /* the spring stops on passing its target */
};

extern const struct dialect builtin_dialect, android_dialect, anime_dialect, apple_dialect,
	bevy_dialect, blender_dialect, cocos_dialect, css_dialect, d3_dialect, dotween_dialect,
	fastled_dialect, flutter_dialect, gd_dialect, godot_dialect, gsap_dialect, hero_dialect,
	janet_dialect, lol_dialect, lvgl_dialect, material_dialect, motion_dialect, osu_dialect,
	penner_dialect, qt_dialect, rn_dialect, tailwind_dialect;

extern const struct dialect anime3_annex, remotion_annex;
extern const struct idiom stray_idioms[];
extern const char stray_harmless[];

#endif
