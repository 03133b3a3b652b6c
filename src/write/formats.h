/*
 * The one table of output formats. A row is a name that --format takes, with the extensions that
 * stand for it and the writer of each kind of output that the format can hold.
 */
#ifndef WRITE_FORMATS_H
#define WRITE_FORMATS_H

#include "write/export.h"
#include "write/pictures/figure.h"
#include "write/tables/table.h"

/* Each command writes one of these kinds. */
enum output_kind { OUTPUT_TABLE, OUTPUT_EXPORT, OUTPUT_PICTURE, OUTPUT_REPORT, OUTPUT_KIND_COUNT };

struct output_format {
	const char *name;
	const char *extensions; /* in lower case and separated by spaces; or NULL */
	const struct table_format *table;
	struct target target; /* its `write` is NULL if `export` lacks this format */
	const struct canvas *canvas;
	bool has_reports;
};

bool format_holds(const struct output_format *format, enum output_kind kind);

/*
 * Returns the format at this index among those that hold a kind of output. The first is the
 * default, and after the last the name is NULL.
 */
struct output_format format_at(enum output_kind kind, size_t index);

/*
 * Returns the format that a path's extension stands for; its name is NULL if ease does not know the
 * extension. A format that ease can only read, or has only heard of, holds no kind of output.
 */
struct output_format format_for_path(struct arena *arena, const char *path);

#endif
