/* The functions of transforms and filters, which functions.c reads and transforms.c pairs. */
#ifndef READ_CSS_FUNCTIONS_H
#define READ_CSS_FUNCTIONS_H

#include "read/css/stylesheet.h"

enum { AXES = 3 };

/* The functions that blend with one another. */
struct row {
	enum row_kind { TRANSLATE, SCALE, ROTATE, SKEW, FIXED, FILTER } kind;
	enum css_type measure;
	double idle; /* the value that does nothing */
	struct bracket limits;
	const char *general; /* the spelling for keys whose spellings differ */
};

struct function {
	const char *name;
	const struct row *row;
	int first, least, most; /* the axis of its first argument, and how many it takes */
};

/* One function in one key, with what it leaves out filled in. A rotation has only its angle. */
struct use {
	const struct function *function;
	struct quantity values[AXES];
	int given;
	double axis[AXES];
};

struct uses {
	struct use *items;
	size_t count;
};

struct pair {
	struct use ends[2];
};

struct pairs {
	struct pair *items;
	size_t count;
};

/* Finds a function by its name in any case, or returns NULL. */
const struct function *css_find_function(const char *name);

/* Returns the use of a function that does nothing. */
struct use css_idle_use(const struct function *function);

/* Whether a transform takes the element out of the plane of the page. */
bool css_has_depth(const struct use *use);

/* Gives the functions that lead from the first of two lists to the second, in order. An error says
 * what is wrong with lists that do not match, and the caller says which they are. */
bool css_pair_lists(struct context *context, const struct uses *lists, struct pairs *pairs);

#endif
