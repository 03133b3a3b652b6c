/* The formats that are lines of values with a separator: csv, tsv and plain. */
#include <string.h>

#include "write/tables/table.h"

/* A spreadsheet would run a cell that begins with one of these. */
static bool looks_like_formula(const char *cell)
{
	char first = cell[strspn(cell, " ")];

	return first && strchr("=+-@\t\r", first);
}

/* A heading is quoted as RFC 4180 says, and has a ' before what a spreadsheet would run. */
static void add_heading(struct text *out, const char *name, const char *separator)
{
	const char *quote = strpbrk(name, "\"\r\n") || strchr(name, *separator) ? "\"" : "";

	text_add(out, quote);
	if (looks_like_formula(name))
		text_add(out, "'");
	for (const char *c = name; *c; c++) {
		if (*c == '"')
			text_add(out, "\"");
		text_append(out, c, 1);
	}
	text_add(out, quote);
}

static void begin(struct table *table)
{
	const char *separator = table->format->separator;

	for (size_t i = 0; table->format->has_header && table->has_header && i < table->count;
	     i++) {
		add_heading(&table->sink.buffer, table->items[i].name, separator);
		text_add(&table->sink.buffer, i + 1 < table->count ? separator : "\n");
	}
	table_lay_out(table, (struct row_layout){ "", "", 1 }, separator, "\n");
}

const struct table_format csv_format = { "csv", begin, .separator = ",", .blank = "",
					 .has_header = true };
const struct table_format tsv_format = { "tsv", begin, .separator = "\t", .blank = "",
					 .has_header = true };
const struct table_format plain_format = { "plain", begin, .separator = " ", .omits_times = true };
