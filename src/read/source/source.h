/* What sheets, declarations and files of curve text share: their tracks are curves as text. */
#ifndef READ_SOURCE_SOURCE_H
#define READ_SOURCE_SOURCE_H

#include "read/file.h"

/* Returns the dialect that the file's first comment names, or else that of --dialect. */
const struct dialect *source_dialect(const struct file *file);

/* Builds the curve of a sheet's entry or of a declaration, with its times only `stated`. */
typedef bool source_reader(struct parser *parser, const struct file *file, const void *source,
			   struct named_track *track);

/* Reads a track in the file's dialect, and gives it its times. An error names the line. */
bool source_read(struct parser *parser, struct file *file, source_reader *read, const void *source,
		 size_t line, struct named_track *track);

/* Numbers the lines of places that are asked for in order. Set `at` to the text. */
struct line_counter {
	const char *at;
	size_t breaks;
};

size_t line_at(struct line_counter *counter, const char *spot);

#endif
