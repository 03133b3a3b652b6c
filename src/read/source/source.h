/* Declares what the readers of sheets, of source code and of plain curve text share. */
#ifndef READ_SOURCE_SOURCE_H
#define READ_SOURCE_SOURCE_H

#include "read/file.h"
#include "read/source/item.h"

/* Returns the dialect that the file's first comment names, or else that of --dialect. */
const struct dialect *source_dialect(const struct file *file);

/* Returns the engine that the file imports, or NULL if it imports none or several. */
const struct dialect *source_imported_engine(struct file *file);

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

/* Gives the line numbers of places, which must be asked for in order. Set `at` to the text. */
struct line_counter {
	const char *at;
	size_t breaks;
};

size_t line_at(struct line_counter *counter, const char *spot);

#endif
