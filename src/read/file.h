/*
 * A file of named tracks. file.c opens it, formats.c detects its format, the format lists its
 * tracks, and selection.c picks the ones to read.
 */
#ifndef READ_FILE_H
#define READ_FILE_H

#include "base/input.h"
#include "base/json.h"
#include "base/lexer.h"
#include "base/string_map.h"
#include "read/curve/curve_text.h"
#include "read/gltf/bytes.h"
#include "track/interpolation.h"

/* A track that has been found, but not read. */
struct listed_track {
	const char *name;
	const char *refusal; /* why it cannot be read, if that is already known */
	const void *source;  /* belongs to the format */
	const char *hint;    /* goes with the refusal; or NULL */
	bool is_duration;    /* it is no track, but a named duration of these seconds */
	double seconds;
};

struct file {
	struct parser *parser;
	struct context *context;
	const char *path, *name; /* the name is for messages */
	char *text;		 /* the whole text, or the JSON in a binary file */
	struct input input;
	struct bytes binary;  /* what follows the JSON in a binary file */
	cJSON *json;	      /* set by file_json */
	struct tokens tokens; /* set by file_tokens */
	bool is_broken;	      /* detection has met a fault, which the context's error describes */

	const struct file_format *format;
	const char *format_name; /* as --input-format spells it */
	void *state;		 /* belongs to the format */
	struct {
		struct listed_track *items;
		size_t count;
	} tracks, durations;	 /* `durations` are added to `tracks` only if they are wanted */
	struct string_map names; /* counts the names that file_add_unique_track has seen */
	double work, name_bytes; /* these count towards the limits */
	size_t failures; /* how many curves of a sheet or of source code could not be read */
};

struct file_format {
	const char *title; /* what `info` gives as a track's source */
	/* Says whether the file has this format. It runs before `list`, and may set `state`. */
	bool (*knows)(struct file *file);
	/* Adds the tracks, unless `knows` had to. It fails only if the whole file is at fault. */
	bool (*list)(struct file *file);
	/* Builds one track, with the memory, errors and warnings of the parser's context. */
	bool (*read)(struct parser *parser, struct file *file, const struct listed_track *listed,
		     struct named_track *track);
	/*
	 * If a format has this, it is shown what follows the '#', or NULL, before any track is
	 * chosen. A table joins those columns into one track, and Lottie lists a layer's class.
	 * It returns the one track to read, or NULL to leave the choice to selection_find.
	 */
	const struct listed_track *(*compose)(struct file *file, const char *wanted);
};

extern const struct file_format lottie_format, gltf_format, unity_format, godot_format,
	json_keys_format, design_tokens_format, stylesheet_format, sheet_format,
	declarations_format, table_format;

/* This is for text with no name in it. Its `state` is the `struct named_tracks` that the text
 * stands for. */
extern const struct file_format curve_format;

/* Reads a file and lists its tracks. Close the file even if this fails. */
bool file_open(struct parser *parser, const char *path, struct file *file);

bool file_read(struct parser *parser, struct file *file, const struct listed_track *listed,
	       struct named_track *track);

void file_close(struct file *file);

/* Detecting the format */

/* Sets the file's format: the one that the parser's `input_format` names, or the first to fit. */
bool file_choose_format(struct file *file);

/* Returns the names that --input-format takes, and NULL after the last. */
const char *input_format_name(size_t index);

/* Returns a phrase such as "a stylesheet" if the text is plainly no table, and otherwise NULL. */
const char *text_seems_to_be(const char *text);

/* These two look only at how the text begins. */
bool text_is_json(const char *text);
bool text_is_markup(const char *text);

/* Selecting tracks */

struct selection {
	const struct listed_track **items;
	size_t count;
	const char *component; /* such as "x"; or NULL for the whole value */
};

/* Finds the TRACK of @FILE#TRACK. It must name one track, or be a pattern that matches some. */
bool selection_find(struct file *file, const char *track, struct selection *selection);

/* Services for the formats */

/* Parses the JSON once. Returns NULL unless the text begins as JSON and has the key, if given. */
const cJSON *file_json(struct file *file, const char *key);

/* Lexes the text once, as source code. There are no tokens if it nests too deeply. */
struct tokens file_tokens(struct file *file);

/* These two fail at the limits on tracks and on work. */
bool file_add_track(struct file *file, struct listed_track track);
bool file_spend(struct context *context, struct file *file, double work);

/* Lists a named duration. The refusal says why it cannot be read, or is NULL. */
void file_add_duration(struct file *file, const char *name, double seconds, const char *refusal);

/* Adds a track, with ~2, ~3 and so on after a name that has come before. */
bool file_add_unique_track(struct file *file, const char *name, const char *refusal,
			   const void *source);

/* Turns each run of spaces and control characters into one space, and '/', '#' and '~' into '_'. */
const char *segment_tidied(struct arena *arena, const char *name);

/* Tidies each segment of a name, and keeps the slashes between them. */
const char *name_tidied(struct arena *arena, const char *name);

/* Adds ~2, ~3 and so on to a name that has come before. */
const char *name_made_unique(struct string_map *siblings, const char *name);

/* Makes a segment tidy and unique. A missing name becomes the word and the index. */
const char *name_segment(struct string_map *siblings, const char *name, const char *word,
			 size_t index);

#endif
