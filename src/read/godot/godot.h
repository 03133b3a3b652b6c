/* What the files that read Godot's text scenes and resources share. */
#ifndef READ_GODOT_GODOT_H
#define READ_GODOT_GODOT_H

#include "read/file.h"

/* Godot takes a key this little past the end of an animation to be at the end. */
#define END_SLACK 1e-5

/* sections.c: a file is sections of `key = value`. */

struct godot_section {
	const char *type;	  /* NULL if it has none */
	const char *name;	  /* a node's own, or that of the nodes that use a resource */
	struct strings keys;	  /* in the order of the file */
	struct string_map values; /* holds the struct tokens of each key */

	/* For a resource: the first later section that has it as a value, and under what key. */
	const struct godot_section *user;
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

/* tracks.c: the keys of an Animation's tracks. */

/* A type of track. A 3D track is one flat array, with a time and a transition first in each key. */
struct track_type {
	const char *name;
	const char *word;	/* ends the names of such tracks; or NULL */
	const char *written_as; /* the type in Godot 4 */
	const char *value_type; /* NULL if the values say */
	size_t stride, offset;	/* the numbers in a key, and the place of its value */
};

struct godot_track {
	const struct godot_section *section;
	long index;		       /* in an Animation */
	const struct track_type *type; /* NULL for a Curve */
	const char *animation;
	bool is_godot_3;
	bool has_events; /* its animation has tracks that set no property */
};

/* Returns the value of tracks/INDEX/KEY. */
struct tokens track_value(struct arena *arena, const struct godot_track *track, const char *key);

bool godot_read_track(struct context *context, struct file *file, const struct godot_track *track,
		      struct named_track *named);

/* playback.c and bezier_track.c: what the engine plays between the keys. */

enum value_class { CLASS_REAL, CLASS_INTEGER, CLASS_BOOLEAN, CLASS_QUATERNION };

struct godot_key {
	double time, transition;
	double value[4];
};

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
bool bezier_add_keys(struct context *context, struct numbers times, struct numbers points,
		     struct keyframes *keyframes);

#endif
