/* The files that read Godot's text scenes and resources share these declarations. */
#ifndef READ_GODOT_GODOT_H
#define READ_GODOT_GODOT_H

#include "read/file.h"

/* Godot takes a key this little past the end of an animation to be at the end. */
#define END_SLACK 1e-5

/* sections.c splits a file into sections, each of which holds lines of `key = value`. */

struct godot_section {
	const char *type;	  /* NULL if it has none */
	const char *name;	  /* a node's own, or that of the nodes that use a resource */
	struct strings keys;	  /* in the order of the file */
	struct string_map values; /* holds the struct tokens of each key */

	/* A resource's owner is the first later section that has it as a value, under this key. */
	const struct godot_section *owner;
	const char *key;
};

struct godot_sections {
	struct godot_section **items;
	size_t count;
	bool is_godot_3; /* the file's format is 2 */
};

bool resource_parse(struct file *file, struct godot_sections *sections);

/* Each of these returns nothing, or the fallback, where there is no such key or entry. */
struct tokens section_value(const struct godot_section *section, const char *key);
struct tokens dictionary_value(struct arena *arena, struct tokens dictionary, const char *key);
double value_number(struct tokens value, double fallback);

struct dictionary_entry {
	const char *key; /* NULL if it is not a string */
	struct tokens value;
};

/* Takes the next entry from the items of a dictionary. Returns false at the end. */
bool dictionary_take(struct arena *arena, struct tokens *items, struct dictionary_entry *entry);

/* Returns the text of "a", &"a" or NodePath("a"); or NULL. */
const char *value_string(struct arena *arena, struct tokens value);

/* Returns what [...], or a call such as Vector2(...), holds. */
struct tokens value_items(struct tokens value);

struct numbers {
	double *items;
	size_t count;
};

/* Returns those items as numbers, with any calls among them opened. Anything else is NAN. */
struct numbers value_numbers(struct arena *arena, struct tokens value);

/* tracks.c reads the keys of an Animation's tracks. */

/*
 * This describes a type of track. The keys of a 3D track are one flat array, in which each key
 * begins with its time and its transition.
 */
struct track_type {
	const char *name;
	const char *suffix;	/* ends the names of such tracks; or NULL */
	const char *written_as; /* the type in Godot 4 */
	const char *value_type; /* NULL if it is told from the values */
	size_t stride, offset;	/* the numbers in a key, and the place of its value */
};

struct godot_track {
	const struct godot_section *section;
	long index;			   /* in an Animation */
	const struct track_type *type;	   /* NULL for a Curve */
	const struct godot_target *shared; /* what all its animation's tracks have in common */
	bool is_godot_3;
};

/* Returns the value of tracks/INDEX/KEY. */
struct tokens track_value(struct arena *arena, const struct godot_track *track, const char *key);

bool godot_read_track(struct context *context, struct file *file, const struct godot_track *track,
		      struct named_track *named);

/* playback.c and bezier_track.c work out what the engine plays between the keys. */

enum value_class { CLASS_REAL, CLASS_INTEGER, CLASS_BOOLEAN, CLASS_QUATERNION };

struct playback {
	struct godot_key *items; /* at least one; all are finite and in order */
	size_t count;
	enum value_class class;
	enum { PLAY_DISCRETE, PLAY_NEAREST, PLAY_LINEAR, PLAY_CUBIC } mode;
	bool is_angle, wraps, is_godot_3;
};

/* Each adds the keys to keyframes that already have their type, length and loop. */
bool playback_add_keys(struct context *context, const struct playback *playback,
		       struct keyframes *keyframes);
bool bezier_add_keys(struct context *context, struct tokens keys, struct keyframes *keyframes);

#endif
