/* Godot's text scenes and resources: sections of `key = value`, and what each is called. */
#ifndef READ_GODOT_SECTIONS_H
#define READ_GODOT_SECTIONS_H

#include "read/file.h"

struct godot_section {
	const char *type;	  /* NULL if it has none */
	const char *name;	  /* a node's own, or a resource's by its users; perhaps empty */
	struct string_map values; /* of struct tokens, by key */

	/* Of a resource: the first later section that has it as a value, and under what key. */
	const struct godot_section *user;
	const char *key;
};

struct godot_sections {
	struct godot_section **items;
	size_t count;
};

bool resource_parse(struct file *file, struct godot_sections *sections);

/* Each gives nothing, or the fallback, where there is no such key or entry. */
struct tokens section_value(const struct godot_section *section, const char *key);
struct tokens dictionary_value(struct arena *arena, struct tokens dictionary, const char *key);
double value_number(struct tokens value, double fallback);

/* Of "a", &"a" or NodePath("a"); or NULL. */
const char *value_string(struct arena *arena, struct tokens value);

/* What [...] or a call such as Vector2(...) holds. */
struct tokens value_items(struct tokens value);

#endif
