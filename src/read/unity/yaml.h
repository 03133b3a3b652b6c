/* Reads the subset of YAML that Unity writes, line by line. */
#ifndef READ_UNITY_YAML_H
#define READ_UNITY_YAML_H

#include "base/error.h"

struct yaml {
	const char *key;  /* NULL for an item of a list. For an object it is the ID */
	struct text text; /* its `bytes` are NULL if the node has no text */
	struct yaml *child, *next;
};

/* Gives the first of the objects, each of which has its class as its one child. */
bool yaml_parse(struct context *context, const char *text, const struct yaml **objects);

/* Each gives NULL, or the fallback, unless the node has such a member. */
const struct yaml *yaml_member(const struct yaml *node, const char *key);
const char *yaml_string(struct arena *arena, const struct yaml *node, const char *key);
double yaml_number(const struct yaml *node, const char *key, double fallback);

/* Returns the first of a node's keys that is not among some separated by spaces; or NULL. */
const char *yaml_unknown_key(const struct yaml *node, const char *known);

/* Returns what follows the field's name in a member such as {x: 1, y: 2}; or NULL. */
const char *yaml_field(const struct yaml *node, const char *key, const char *field);

/* Returns the number, or the infinity, that a text begins with; otherwise NAN. */
double yaml_scan(const char *text);

#endif
