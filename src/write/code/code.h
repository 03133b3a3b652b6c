/*
 * The files that write code share these declarations. A module (module.c) has a function for each
 * track (function.c). A function turns seconds into the time within a pass (clock.c), and a body
 * (body.c) then gives one channel's value, by branches or by a search in arrays (lookup.c).
 */
#ifndef WRITE_CODE_CODE_H
#define WRITE_CODE_CODE_H

#include "base/string_map.h"
#include "write/code/language.h"
#include "write/code/outline.h"
#include "write/export.h"

/*
 * compose.c makes expressions that are tidy, safe from domain errors, and in a language's own
 * functions.
 */

/* The caller sets the tree's arena. */
struct composer {
	struct tree tree;
	/* For each operation that a language lacks, this has an expression in a, b and c. */
	const char *const *rewrites;
	bool guards_domains;
	bool lacks_negative_powers;
	struct bracket times; /* the range of t */
};

/* These make an expression from text, in which a, b, c and d stand for the arguments after it. */
#define compose(composer, text, ...) \
	compose_from_nodes(composer, text, (const struct node *[]){ __VA_ARGS__ })
#define compose_numbers(composer, text, ...) \
	compose_from_numbers(composer, text, (const double[]){ __VA_ARGS__ })

const struct node *compose_from_nodes(struct composer *composer, const char *text,
				      const struct node *const *nodes);
const struct node *compose_from_numbers(struct composer *composer, const char *text,
					const double *numbers);

static inline const struct node *compose_number(struct composer *composer, double number)
{
	return tree_number(&composer->tree, number);
}

/* This gives the node that replaces each constant k[n] of a formula. */
struct constants {
	const struct node *(*node_for)(struct composer *composer, const void *state, size_t index);
	const void *state;
};

/*
 * Makes a formula of u, which lies within low..high but for rounding. A NULL formula is u itself.
 */
const struct node *compose_formula(struct composer *composer, const struct formula *formula,
				   const struct node *u, struct bracket range,
				   struct constants constants);

/*
 * Makes a piece's value at a time within `times`. With no `node_for`, its constants are its own
 * numbers.
 */
const struct node *compose_piece(struct composer *composer, const struct piece *piece,
				 const struct node *time, struct constants constants);

/* Counts how often each node of an expression is an operand, by id. */
size_t *count_uses(struct arena *arena, const struct node *root);

/* coder.c writes statements in a language. */

/* Set the first group of members, and then call coder_begin. */
struct coder {
	const struct language *language;
	struct text *out;
	const char *solver; /* the name of the helper that solves a Bezier */
	bool is_module;
	int margin;		 /* the depth of its functions */
	struct string_map names; /* those that are declared outside the functions */
	bool has_privates;

	struct notation notation;
	struct composer composer;
	int depth;
	int temporaries;      /* so far in this function */
	const char *clock;    /* stands for t in the next expression, if t is there once; or NULL */
	bool names_are_calls; /* each OP_NAME calls a helper, which should be done only once */
	size_t longest_array, array_numbers; /* the numbers in one array, and in all of them */
	bool needs_solver, calls_library;
	bool overflows; /* a number or a count is more than the language can hold */
};

void coder_begin(struct coder *coder);

/* Returns a name that is not taken, for a helper or an array of a function. */
const char *coder_private_name(struct coder *coder, const char *owner, const char *word);

/* Writes a line from a template. */
#define coder_line(coder, template, ...) \
	coder_add_line(coder, template, (const char *[]){ __VA_ARGS__ })
void coder_add_line(struct coder *coder, const char *template, const char *const *parts);

/*
 * These write a line that opens a block, one that closes a block and opens the next, and the end of
 * the last.
 */
void coder_open(struct coder *coder, const char *template, const char *part);
void coder_reopen(struct coder *coder, const char *template, const char *part);
void coder_close(struct coder *coder);

/* Writes the head of a function. The names of the parameters end with a NULL. */
void coder_open_function(struct coder *coder, const char *name, const char *const *parameters,
			 const char *result_type, bool is_helper);

/* Declares the parts that some expressions share, and gives the text of each. */
void coder_expressions(struct coder *coder, const struct node *const *roots, size_t count,
		       const char **texts);
const char *coder_expression(struct coder *coder, const struct node *root);

static inline const char *coder_number(struct coder *coder, double number)
{
	return coder_expression(coder, compose_number(&coder->composer, number));
}

/* Declares an array, and gives the name that it has. */
const char *coder_array(struct coder *coder, const char *owner, const char *name,
			const double *items, size_t count);

/* Writes the helper that OP_SOLVE calls. */
void coder_write_solver(struct coder *coder);

/* module.c */

/*
 * Sets the identifiers of the tracks, and of the durations, whose names end in the unit. It fails
 * if --name is not valid for a lone function.
 */
bool module_name_functions(struct exports *exports, const struct language *language,
			   const char *duration_unit);

/* These return what the names of shared helpers begin with, and the name in an include guard. */
const char *module_helper_stem(const struct exports *exports, const struct language *language);
const char *module_guard(const struct exports *exports);

/* function.c */

/* Code multiplies a value by this before it rounds, so that halves go as in number_to_whole. */
double function_rounding_factor(const struct export *export, struct value_source source,
				bool is_single);

/* Writes a track as a function of the seconds, with its helpers. */
bool function_write(struct export *export, struct coder *coder);

/*
 * clock.c turns a track's delay, length and loop into expressions.
 *
 * Rounding must not put a frame on the wrong side of a jump, so a time within a `slack` of a jump
 * counts as on it, just as in `ease eval`.
 */

/*
 * Returns the time within the span at t seconds. A loop starts again once it is within `slack` of
 * its end; the slack may be NULL.
 */
const struct node *clock_time(struct composer *composer, const struct track *track,
			      const struct node *slack);

/* Returns the slack at t seconds. It is a fraction of t, because rounding error grows with t. */
const struct node *clock_slack(struct composer *composer, const struct track *track,
			       double relative);

/* Whether clock_time is short enough to stand in an expression, in place of a variable. */
bool clock_is_simple(const struct track *track);

/* Whether a jump within a pass could be missed without a slack. */
bool outline_needs_slack(const struct outline *outline, const struct track *track);

/* body.c */

#define FFMPEG_SLACK "ld(2)" /* the variable in which an expression keeps its slack */

struct body {
	struct coder *coder;
	struct outline outline;
	const struct node *slack; /* NULL if none is needed */
	struct lookup *lookup;	  /* NULL if the parts are written as branches */
};

/* Finds the parts of a channel, with its values moved from 0..1 to the ends. */
bool body_prepare(struct export *export, struct coder *coder, int channel, struct bracket ends,
		  struct body *body);

/* Returns how often the body uses t, if it is a single expression, and otherwise SIZE_MAX. */
size_t body_count_times(const struct body *body);

/* Writes the arrays and the head of the function. A helper takes any slack as a parameter. */
void body_open(struct body *body, const char *name, bool is_helper);

/* Writes the branches that give the value, once t is the time within the pass. */
void body_write(struct body *body);

/* lookup.c */

struct lookup *lookup_new(struct coder *coder, const struct outline *outline);

/* Declares the arrays, under the name of the function that they are for. */
void lookup_write_arrays(struct lookup *lookup, const char *owner);

/* Writes the search that sets `i` to the row for t. `slack` may be NULL. */
void lookup_write_search(struct lookup *lookup, const struct node *slack);

/* Rows are of one kind if they have one formula. */
size_t lookup_count_kinds(const struct lookup *lookup);

/* These return the test that the row is of this kind or an earlier one, and this kind's value. */
const struct node *lookup_condition(struct lookup *lookup, size_t kind);
const struct node *lookup_value(struct lookup *lookup, size_t kind);

#endif
