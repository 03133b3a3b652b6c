/* Writes results to standard output, or to a file that is replaced only once they are complete. */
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
 * An output may not replace an input. Before anything is read, the command declares its output and
 * any second one (otherwise NULL), which fails if the two are one file. Each reader then names the
 * files that it opens, with "-" for standard input, and sink_open fails if one of them is an
 * output. A file's name and the links to it do not matter.
 */
bool sink_declare_outputs(struct context *context, const char *path, const char *second);

/* If this is called twice for a file, the later call says whether it is a table. */
void sink_protect_input(struct context *context, const char *path, bool is_table);

/* A writer of tables calls this before sink_open, because it may replace an input that is one. */
void sink_allow_rewriting_tables(struct context *context);

/*
 * NULL and "-" are standard output. A name for an open descriptor, such as /dev/stderr, is written
 * where it stands. Only one file may be open at a time.
 */
bool sink_open(struct context *context, const char *path, struct sink *sink);

/* sink_drain writes the buffer out if it is full, and sink_flush does so in any case. */
bool sink_drain(struct sink *sink);
bool sink_flush(struct sink *sink);

/*
 * If the work was `complete`, puts the file in place; if not, leaves the old one. Returns true if
 * all went well.
 */
bool sink_close(struct sink *sink, bool complete);

/* Opens a sink, writes the text to it, and closes it. */
bool sink_deliver(struct context *context, const char *path, const struct text *text);

/* Says whether a path means standard output. */
bool path_is_standard_output(const char *path);

/* Returns what follows the last dot of a file's name, or "". */
const char *path_extension(const char *path);

#endif
