/* The part of YAML that Unity writes, read by lines. */
#ifndef READ_UNITY_YAML_H
#define READ_UNITY_YAML_H

#include "base/error.h"

struct yaml {
	const char *key;  /* NULL for an item of a list. An object's is its ID */
	struct text text; /* with no bytes, if it has none */
	struct yaml *child, *next;
};

/* The first of the objects, each of which has its class as its one child. */
bool yaml_parse(struct context *context, const char *text, const struct yaml **objects);

/* Each gives NULL, or the fallback, unless the node has such a member. */
const struct yaml *yaml_member(const struct yaml *node, const char *key);
const char *yaml_string(struct arena *arena, const struct yaml *node, const char *key);
double yaml_number(const struct yaml *node, const char *key, double fallback);

/* What follows the field's name in a member such as {x: 1, y: 2}; or NULL. */
const char *yaml_field(const struct yaml *node, const char *key, const char *field);

/* The number, or Infinity, that a text begins with; otherwise NAN. */
double yaml_scan(const char *text);

#endif
