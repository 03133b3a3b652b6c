/* Where results go: standard output, or a file that is replaced only once it is complete. */
#ifndef BASE_SINK_H
#define BASE_SINK_H

#include "base/error.h"

struct sink {
	struct context *context;
	struct text buffer; /* add to this, and call sink_drain now and then */
	const char *name;   /* for messages */
	int descriptor;
	const char *target; /* the regular file that a temporary one will replace; or NULL */
};

/*
 * NULL and "-" are standard output. A name for an open descriptor, such as /dev/stderr, is written
 * where it stands. Only one file may be open at a time.
 */
bool sink_open(struct context *context, const char *path, struct sink *sink);

/* Writes out the buffer if it is full; or in any case. */
bool sink_drain(struct sink *sink);
bool sink_flush(struct sink *sink);

/*
 * If the work was `complete`, puts the file in place; if not, leaves the old one. True if all went
 * well.
 */
bool sink_close(struct sink *sink, bool complete);

/* Opens, writes and closes. */
bool sink_deliver(struct context *context, const char *path, const struct text *text);

/* Whether a path means standard output. */
bool path_is_standard_output(const char *path);

/* What follows the last dot of a file's name; or "". */
const char *path_extension(const char *path);

#endif
