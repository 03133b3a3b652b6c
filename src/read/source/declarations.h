/* What a file of source code declares. collect.c finds it, and declarations.c makes a set of it. */
#ifndef READ_SOURCE_DECLARATIONS_H
#define READ_SOURCE_DECLARATIONS_H

#include "read/source/search.h"
#include "read/source/source.h"

struct declaration {
	const char *name; /* a path, which begins with its owners' names */
	struct item item;
	size_t line;
	size_t members; /* for an object, how many of the next declarations lie within it */
	enum expectation expectation;
	bool is_among_easings; /* its owner has a name such as Easings */
	bool has_unapplied;
	bool is_conditional; /* some of it lies between #if and #endif */
	bool is_function;    /* which computes an easing, as (t) => t * t does */
};

struct code {
	struct file *file;
	struct arena *arena;
	const struct dialect *dialect;
	struct line_counter counter;
	struct string_map constants, names, stand_ins;
	struct string_map changed; /* the names that code such as fade.repeat = 2 changes */
	struct {
		struct declaration *items;
		size_t count;
	} all, chosen;
	struct {
		struct source_duration *items;
		size_t count;
	} durations;
	int guesses;			       /* at what a word meant, which are slow */
	const struct stand_in *stand_in;       /* the one that collecting is in, or comes to next */
	const char *condition, *condition_end; /* likewise, the text from an #if to its #endif */
};

/* Fills `all`, `constants`, `stand_ins` and `changed` from the file's tokens. */
void collect_declarations(struct code *code);

#endif
