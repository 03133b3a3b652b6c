/*
 * Declares what the reader of a file of source code shares between its steps. spans.c finds the
 * stretches of text that comments mark, collect.c finds the declarations, doubts.c and
 * project_names.c mark those whose values cannot be trusted, and declarations.c chooses the ones
 * that are curves or durations.
 */
#ifndef READ_SOURCE_DECLARATIONS_H
#define READ_SOURCE_DECLARATIONS_H

#include "read/source/durations.h"
#include "read/source/search.h"
#include "read/source/source.h"

#define CHANGED_DOUBT "another statement changes it"

struct declaration {
	const char *name; /* a path, which begins with its owners' names */
	struct item item;
	size_t line;
	size_t members;	   /* for an object, how many of the next declarations lie within it */
	const char *doubt; /* why the program may use another value than this one; or NULL */
	enum expectation expectation;
	bool is_among_easings; /* its owner has a name such as Easings */
	bool has_unapplied;
	bool is_function; /* it computes an easing, as (t) => t * t does */
};

struct code {
	struct file *file;
	struct arena *arena;
	const struct dialect *dialect;
	struct string_map constants, stand_ins;
	struct string_map doubts; /* the doubt about a top-level name and all within it */
	struct {
		struct declaration *items;
		size_t count;
	} all, chosen;
	struct {
		struct source_duration *items;
		size_t count;
	} durations;
	/* These are the plain numbers that have an owner, and are no part of a track. */
	struct {
		struct plain_number {
			const char *name, *owner;
			const struct token *value;
			bool is_duration;
		} * items;
		size_t count;
	} numbers;
	const struct dialect *imported; /* the engine that the file imports; or NULL */
	bool *is_project_name; /* for each of the file's tokens; NULL if none can be such a name */
	const char *refusal;   /* why a file with no declared curve cannot be read as pasted code */
	int guesses;	       /* how many unknown words have been tested for typing mistakes */
};

/* These are stretches of the file's text, in order. */
struct spans {
	struct span {
		const char *start, *end;
	} * items;
	size_t count, next;
};

/* Says whether any span overlaps some text. `start` must not go backwards from call to call. */
bool spans_overlap(struct spans *spans, const char *start, const char *end);

/* Finds the functions that stand in for curves, and fills the code's `stand_ins`. */
struct spans find_stand_ins(struct code *code);

/* Finds each outermost #if and its #endif, except an include guard. */
struct spans find_conditions(const struct code *code);

/* Says whether some text has a Rust attribute, which the lexer takes for a comment. */
bool text_has_attribute(const char *start, const char *end, const char *attribute);

/* Fills `all`, `constants` and `stand_ins` from the file's tokens. */
void collect_declarations(struct code *code);

/* Sets the doubt of each declaration that other code changes, or that uses one with a doubt. */
void find_doubts(struct code *code);

/* Fills `is_project_name`, for the names that the project defines and ease cannot look into. */
void find_project_names(struct code *code);

/* Says why a search's findings cannot be trusted, if one of them has such a name; or NULL. */
const char *project_name_doubt(const struct code *code, const struct search *search);

/* Returns the last segment of a declaration's name. */
static inline const char *own_name(const char *path)
{
	return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

#endif
