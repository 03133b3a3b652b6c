/* A file of named tracks: an animation, or a table with one for each column. */
#ifndef IMPORT_FILE_H
#define IMPORT_FILE_H

#include "base/tally.h"
#include "import/bytes.h"
#include "import/input.h"
#include "import/json.h"
#include "track/keyframes.h"

/* A track that has been found, but not read. */
struct clip {
	const char *name;
	const char *refusal; /* if it is already known why it cannot be read */
	const void *source;  /* the format's own */
};

struct file {
	struct context *context;
	const char *path, *name; /* the name is for messages */
	char *text;		 /* all of it, or the JSON in a binary file */
	const cJSON *json;
	struct arena json_memory;
	struct input input;
	struct bytes binary; /* what follows the JSON in a binary file */

	const struct file_format *format; /* NULL until it is known to be one */
	void *state;			  /* the format's own */
	struct {
		struct clip *items;
		size_t count;
	} clips;
	double work, name_bytes; /* so far, towards the limits */
};

struct file_format {
	const char *name;
	bool (*knows)(const cJSON *json);
	/* Adds the clips, and fails only if the whole file is at fault. */
	bool (*list)(struct file *file);
	/*
	 * With this context's memory, errors and warnings. A key with no way takes the default one.
	 */
	bool (*read)(struct context *context, struct file *file, const struct clip *clip,
		     struct keyframes *keyframes);
};

extern const struct file_format lottie_format, gltf_format, table_format;

/*
 * Lists its clips if it is an animation. Otherwise it has only `text`. Close it, even if this
 * fails.
 */
bool file_open(struct context *context, const char *path, struct file *file);

/* Lists the columns of such a text as its clips. */
bool file_take_as_table(struct file *file);

/* Of a clip; or of all the columns of a table, given NULL. */
bool file_read(struct context *context, struct file *file, const struct clip *clip,
	       struct keyframes *keyframes);

void file_close(struct file *file);

/* What follows is for the formats. Each that can fail does so at a limit. */

bool file_add_clip(struct file *file, struct clip clip);
bool file_spend(struct context *context, struct file *file, double work);

/*
 * One segment of a clip's name: tidied, or a word and an index if it is missing, and with ~2, ~3...
 * if its siblings have it already.
 */
const char *clip_segment(struct tally *siblings, const char *name, const char *word, size_t index);

/* With room for so many keys. */
struct keyframes keyframes_in_seconds(struct arena *arena, size_t count, struct value_type type,
				      double length);

/* The ways that files share. */
const struct way *way_linear(struct arena *arena);
const struct way *way_hold(struct arena *arena);

#endif
