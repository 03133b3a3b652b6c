/* What sheets and declarations share: they are text whose tracks are pasted curves. */
#ifndef READ_SOURCE_SOURCE_H
#define READ_SOURCE_SOURCE_H

#include "read/file.h"

/* The dialect that the comment which opens a file names; or else --dialect's. */
const struct dialect *source_dialect(const struct file *file);

/* The number of a line, for places that are asked for in order. Set `at` to the text. */
struct line_counter {
	const char *at;
	size_t breaks;
};

size_t line_at(struct line_counter *counter, const char *spot);

/* Puts the line's number before the message, and is false. */
bool error_at_line(struct context *context, size_t line);

/* Gives a track the times that stand beside its curve, or warns if they cannot be read. */
bool source_take_times(struct parser *parser, struct named_track *track);

/*
 * For `compose`, where a file holds just one curve: all of its text as pasted code, whose times
 * count only for --timed. NULL if that cannot be read.
 */
const struct listed_track *source_as_pasted(struct file *file);

#endif
