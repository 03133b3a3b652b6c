/* The functions of transforms and filters, which functions.c reads and transforms.c pairs. */
#ifndef READ_CSS_FUNCTIONS_H
#define READ_CSS_FUNCTIONS_H

#include "read/css/keyframes.h"

enum { AXES = 3 };

/* A group of functions that blend with one another, such as translateX and translate3d. */
struct group {
	enum blend_kind { TRANSLATE, SCALE, ROTATE, SKEW, FIXED, FILTER } kind;
	enum css_type measure;
	double identity; /* the value that does nothing */
	struct bracket limits;
	const char *general; /* the spelling for keys whose spellings differ */
};

struct function {
	const char *name;
	const struct group *group;
	int first, least, most; /* the axis of its first argument, and how many it takes */
};

/* One use of a function, with omitted arguments filled in. A rotation's only value is its angle. */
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
struct use css_identity_use(const struct function *function);

/* Says whether a transform takes the element out of the plane of the page. */
bool css_has_depth(const struct use *use);

/*
 * Pairs the functions of two keys, in order. An error says what is wrong with lists that do not
 * match, and the caller adds which keys they are.
 */
bool css_pair_lists(struct context *context, const struct uses *lists, struct pairs *pairs);

#endif
