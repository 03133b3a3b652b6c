#include "import/table.h"

#include <string.h>

#include "base/limits.h"
#include "import/columns.h"
#include "import/input.h"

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

/* The first that knows the text reads it. Any other text is delimited. */
static const struct {
	bool (*knows)(const char *text);
	bool (*parse)(struct columns *columns, const char *text);
	bool gives_keys;
} readers[] = {
	{ text_is_json, table_parse_json, true },
	{ text_is_after_effects, table_parse_after_effects },
	{ text_is_array, table_parse_array },
	{ NULL, table_parse_delimited, true },
};

bool table_parse(struct context *context, const char *text, const struct table_request *request,
		 struct rows *rows)
{
	struct columns columns = { context, *request, rows };
	size_t kind = 0;

	*rows = (struct rows){ .type = { VALUE_NUMBER, 1 } };
	while (readers[kind].knows &&
	       ((request->use == TABLE_OF_KEYS && !readers[kind].gives_keys) ||
		!readers[kind].knows(text)))
		kind++;
	return readers[kind].parse(&columns, text) && columns_finish(&columns);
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
