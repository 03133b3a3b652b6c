/* Declares what the readers of sheets, of source code and of plain curve text share. */
#ifndef READ_SOURCE_SOURCE_H
#define READ_SOURCE_SOURCE_H

#include "read/file.h"
#include "read/source/item.h"

#define DURATION_WORDS "duration durations dur durs delay delays"

/* Returns the dialect that the file's first comment names, or else that of --dialect. */
const struct dialect *source_dialect(const struct file *file);

/* Returns the engine that the file imports, or NULL if it imports none or several. */
const struct dialect *source_imported_engine(struct file *file);

/* Says whether a path lies in an owner with a name such as Motion or AnimationTokens. */
bool is_in_motion_owner(struct arena *arena, const char *path);

/* Fails if a block comment is never closed, since it would hide the rest of the file. */
bool source_check_comments(struct file *file);

/* Builds the curve of a sheet's entry or of a declaration, and leaves its times in `stated`. */
typedef bool source_reader(struct parser *parser, const struct file *file, const void *source,
			   struct named_track *track);

/*
 * Reads a track in the file's dialect, and gives it its times, with those of any "times:" comment
 * after its `value`. An error names the line.
 */
bool source_read(struct parser *parser, struct file *file, source_reader *read, const void *source,
		 struct tokens value, size_t line, struct named_track *track);

struct source_duration {
	const char *name;
	double seconds;
	const char *refusal;	  /* why it cannot be read; or NULL */
	const struct token *bare; /* the start of its value, if that has no unit that can be told */
};

/*
 * Says whether a constant's value, type or name makes it a duration, and reads it if so. The
 * caller sets the duration's name. `constants` and the `imported` engine may be NULL.
 */
bool source_read_duration(const struct file *file, struct item item,
			  const struct string_map *constants, const struct dialect *imported,
			  struct source_duration *duration);

/*
 * Says whether a declaration that is neither a curve nor a duration still has numbers of motion in
 * it, as `durations = ["100ms", "400ms"]` has. If so, it gives the duration a refusal.
 */
bool source_hides_motion(struct arena *scratch, struct item item,
			 const struct string_map *constants, struct source_duration *duration);

/* Gives the line numbers of places, which must be asked for in order. Set `at` to the text. */
struct line_counter {
	const char *at;
	size_t breaks;
};

size_t line_at(struct line_counter *counter, const char *spot);

#endif
