#include "read/tables/table_reader.h"

#include <string.h>

#include "base/input.h"
#include "base/limits.h"
#include "read/file.h"
#include "read/tables/columns.h"

enum { ROOM_FOR_TITLES = 1000 };

/* Lines and rows are counted as they arrive, so that an endless stream is refused early. */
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

/* With only one property, After Effects' text is also an ordinary table that counts frames. */
static bool has_several_properties(const char *text)
{
	const char *header = strstr(text, "\tFrame\t");

	return header && strstr(header + 1, "\tFrame\t");
}

/* Only follow and fit read arrays in source code, and choose among After Effects' properties. */
static bool read_rows(struct table_reader *reader, const char *text)
{
	bool is_keys = reader->request.use == TABLE_OF_KEYS;

	if (text_is_json(text))
		return table_parse_json(reader, text);
	if (!is_keys && text_is_after_effects(text))
		return table_parse_after_effects(reader, text);
	if (text_is_after_effects(text) && has_several_properties(text))
		return error_usage(reader->context,
				   "After Effects' text with several properties is not one table; "
				   "copy one property at a time");
	if (!is_keys && text_is_array(text))
		return table_parse_arrays(reader, text);

	/* The format of a file of keys has been settled already. */
	const char *kind = is_keys ? NULL : text_seems_to_be(text);

	return kind ? error_usage(reader->context, "this is not a table; it seems to be %s", kind) :
		      table_parse_delimited(reader, text);
}

static bool read_table(struct table_reader *reader, const char *text)
{
	*reader->rows = (struct rows){ .row_word = "line" };
	return read_rows(reader, text) && rows_finish(reader);
}

bool table_parse(struct context *context, const char *text, const struct table_request *request,
		 struct rows *rows)
{
	const struct table_reader fresh = { context,   *request,  rows,	    NO_COLUMN,
					    NO_COLUMN, NO_COLUMN, NO_COLUMN };
	struct table_reader reader = fresh;
	size_t warning_count = context->warning_count;

	if (read_table(&reader, text))
		return true;
	if (reader.guess != GUESS_REFUTED || request->frame_rate.rows == 0)
		return false;
	/* The first column was not the time, so the rows are read again, as frames. */
	context->warning_count = warning_count;
	reader = fresh;
	reader.guess = GUESS_REFUTED;
	return read_table(&reader, text);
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
