#include "parse/table.h"

#include <string.h>

#include "base/limits.h"
#include "parse/columns.h"
#include "parse/input.h"

#define SPACES " \t\r\n"

enum { ROOM_FOR_TITLES = 1000 };

/* How much has come in, counted as it arrives so that an endless stream is refused early. */
struct tally {
	size_t line_start, lines, rows;
};

/* A title may begin with a bracket too, but not with what follows one in JSON. */
static bool is_json(const char *text)
{
	const char *start = text + strspn(text, SPACES);

	if (*start != '{' && *start != '[')
		return false;
	return strchr(*start == '{' ? "\"}" : "{[]-0123456789",
		      start[1 + strspn(start + 1, SPACES)]);
}

static bool stays_within_limits(void *state, const struct input *input, size_t new_from)
{
	struct tally *tally = state;
	const char *text = input->text.bytes;

	if (is_json(input_skip_mark(text)))
		return input->text.length <= LIMIT_JSON_BYTES ||
		       error_usage(input->context, "%s is over the limit of 64 MiB of JSON",
				   input->name);
	for (size_t i = new_from; i < input->text.length; i++) {
		if (text[i] == '\n' || text[i] == '\r') {
			tally->lines += text[i] == '\r' || !i || text[i - 1] != '\r';
			tally->rows += i > tally->line_start && text[tally->line_start] != '#';
			tally->line_start = i + 1;
		} else if (i - tally->line_start >= LIMIT_LINE_BYTES) {
			return error_usage(input->context, "line %zu is over the limit of 1 MiB",
					   tally->lines + 1);
		}
	}
	return tally->rows <= LIMIT_ROWS_IN + ROOM_FOR_TITLES ||
	       error_usage(input->context, "the table is over the limit of %d rows", LIMIT_ROWS_IN);
}

bool table_parse(struct context *context, const char *text, const struct table_request *request,
		 struct points *rows)
{
	struct columns columns = { context, request, rows };

	*rows = (struct points){ 0 };
	return (is_json(text) ? table_parse_json(&columns, text) :
				table_parse_delimited(&columns, text)) &&
	       columns_finish(&columns);
}

bool table_read(struct context *context, const char *path, const struct table_request *request,
		struct points *rows)
{
	struct tally tally = { 0 };
	struct input input;
	char *text;

	return input_open(context, path, "the table", &input) &&
	       input_read_all(&input, LIMIT_TABLE_BYTES, stays_within_limits, &tally, &text) &&
	       table_parse(context, text, request, rows);
}
