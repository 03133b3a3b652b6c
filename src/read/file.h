/* A file of named tracks. Each format is one row, which is shown the file's text. */
#ifndef READ_FILE_H
#define READ_FILE_H

#include "base/input.h"
#include "base/json.h"
#include "base/string_map.h"
#include "read/curve/curve_text.h"
#include "read/gltf/bytes.h"
#include "read/lexer.h"
#include "track/interpolation.h"

/* A track that has been found, but not read. */
struct listed_track {
	const char *name;
	const char *refusal;		 /* if it is already known why it cannot be read */
	const void *source;		 /* the format's own */
	const char *hint;		 /* to go with the refusal; or NULL */
	const struct named_track *whole; /* if it has been read already */
};

struct file {
	struct parser *parser;
	struct context *context;
	const char *path, *name; /* the name is for messages */
	char *text;		 /* all of it, or the JSON in a binary file */
	struct input input;
	struct bytes binary; /* what follows the JSON in a binary file */
	cJSON *json;	     /* once a format has asked for it */
	bool is_broken; /* it is meant as one of the formats, and the error says why it is not */

	const struct file_format *format; /* NULL until it is known to be one */
	void *state;			  /* the format's own */
	struct {
		struct listed_track *items;
		size_t count;
	} tracks;
	double work, name_bytes; /* so far, towards the limits */
};

struct file_format {
	const char *name;
	bool (*knows)(struct file *file);
	/* Adds the tracks, unless `knows` had to. It fails only if the whole file is at fault. */
	bool (*list)(struct file *file);
	/* With the memory, errors and warnings of this parser's context. */
	bool (*read)(struct parser *parser, struct file *file, const struct listed_track *listed,
		     struct named_track *track);
	/*
	 * Optional: the one track that the format itself makes of what follows the '#', or of the
	 * file alone if that is NULL. It gives NULL to leave the choice to read/selection.c.
	 */
	const struct listed_track *(*compose)(struct file *file, const char *wanted);
};

extern const struct file_format lottie_format, gltf_format, unity_format, godot_format,
	json_keys_format, design_tokens_format, stylesheet_format, sheet_format,
	declarations_format, table_format;

/* Lists its tracks if it is of a format that can be recognised. Close it, even if this fails. */
bool file_open(struct parser *parser, const char *path, struct file *file);

/* For a file that is of no other format. */
bool file_take_as_table(struct file *file);

bool file_read(struct parser *parser, struct file *file, const struct listed_track *listed,
	       struct named_track *track);

void file_close(struct file *file);

/* What follows is for the formats. Each that can fail does so at a limit. */

/* Its JSON, if it begins as JSON does and has any such key somewhere; otherwise NULL. */
const cJSON *file_json(struct file *file, const char *key);

bool file_add_track(struct file *file, struct listed_track track);
bool file_spend(struct context *context, struct file *file, double work);

/* Runs of spaces and control characters become one space, and '/', '#' and '~' become '_'. */
const char *segment_tidied(struct arena *arena, const char *name);

/* The same for each segment of a name. */
const char *name_tidied(struct arena *arena, const char *name);

/* With ~2, ~3... if it has come before. */
const char *name_made_unique(struct string_map *siblings, const char *name);

/* Both, for one segment of a track's name; which is a word and an index if it is missing. */
const char *name_segment(struct string_map *siblings, const char *name, const char *word,
			 size_t index);

#endif
