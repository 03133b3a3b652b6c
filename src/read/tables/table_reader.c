#include "read/tables/table_reader.h"

#include <string.h>

#include "base/input.h"
#include "base/limits.h"
#include "read/tables/columns.h"
#include "read/tables/kind.h"

enum { ROOM_FOR_TITLES = 1000 };

/* How much has come in, counted as it arrives so that an endless stream is refused early. */
struct progress {
	size_t line_start, lines, rows;
};

static bool stays_within_limits(void *state, const struct input *input, size_t new_from)
{
	struct progress *progress = state;
	const char *text = input->text.bytes;

	if (text_is_json(input_skip_mark(text)))
		return input->text.length <= LIMIT_JSON_BYTES ||
		       error_usage(input->context, "%s is over the limit of 64 MiB of JSON",
				   input->name);
	for (size_t i = new_from; i < input->text.length; i++) {
		if (text[i] == '\n' || text[i] == '\r') {
			progress->lines += text[i] == '\r' || !i || text[i - 1] != '\r';
			progress->rows +=
				i > progress->line_start && text[progress->line_start] != '#';
			progress->line_start = i + 1;
		} else if (i - progress->line_start >= LIMIT_LINE_BYTES) {
			return error_usage(input->context, "line %zu is over the limit of 1 MiB",
					   progress->lines + 1);
		}
	}
	return progress->rows <= LIMIT_ROWS_IN + ROOM_FOR_TITLES ||
	       error_usage(input->context, "the table is over the limit of %d rows", LIMIT_ROWS_IN);
}

typedef bool table_reader(struct columns *columns, const char *text);

/* Keys never come as source code, nor from After Effects. */
static table_reader *reader_for(const char *text, enum table_use use)
{
	if (text_is_json(text))
		return table_parse_json;
	if (use != TABLE_OF_KEYS && text_is_after_effects(text))
		return table_parse_after_effects;
	if (use != TABLE_OF_KEYS && text_is_array(text))
		return table_parse_array;
	return table_parse_delimited;
}

bool table_parse(struct context *context, const char *text, const struct table_request *request,
		 struct rows *rows)
{
	struct columns columns = { context, *request, rows, .first_date = { NAN } };
	table_reader *read = reader_for(text, request->use);
	const char *kind = read == table_parse_delimited ? text_seems_to_be(text) : NULL;

	*rows = (struct rows){ 0 };
	if (kind)
		return error_usage(context, "this is no table; it seems to be %s", kind);
	return read(&columns, text) && columns_finish(&columns);
}

bool table_read(struct context *context, const char *path, const struct table_request *request,
		struct rows *rows)
{
	struct progress progress = { 0 };
	struct input input;
	char *text;

	return input_open(context, path, "the table", &input) &&
	       input_read_all(&input, LIMIT_TABLE_BYTES, stays_within_limits, &progress, &text) &&
	       table_parse(context, text, request, rows);
}
