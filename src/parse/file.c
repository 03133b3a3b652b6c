/* What @FILE and @FILE#PART stand for: curve text, or a table. */
#include <string.h>
#include <unistd.h>

#include "base/limits.h"
#include "base/number.h"
#include "import/input.h"
#include "import/table.h"
#include "parse/operand.h"

/* A table starts late if its first time is over this many times its span. */
#define LATE 10

struct reference {
	const char *word;
	const char *path, *part; /* the part is NULL if there is none */
};

/* The path is all of the text if such a file exists; else the longest part before a '#' that does.
 */
static struct reference split_reference(struct arena *arena, const char *word)
{
	char *path = arena_copy(arena, word + 1, strlen(word + 1));

	while (access(path, F_OK) != 0 && strcmp(path, "-") != 0 && strchr(path, '#'))
		*strrchr(path, '#') = '\0';
	return (struct reference){ word, path,
				   word[1 + strlen(path)] ? word + 2 + strlen(path) : NULL };
}

/* Blanks each line that begins with "# " outside brackets, so that the rest keep their places. */
static void blank_comments(char *text)
{
	size_t depth = 0;

	for (char *line = text; *line; line += strspn(line, "\r\n")) {
		size_t length = strcspn(line, "\r\n");
		const char *start = line + strspn(line, " \t");

		if (!depth && *start == '#' && (!start[1] || text_is_space(start[1])))
			memset(line, ' ', length);
		for (; length; length--, line++) {
			depth += *line == '[' || *line == '(';
			depth -= depth && (*line == ']' || *line == ')');
		}
	}
}

/* Whether text begins with a timeline's key, or with a call of a known curve. */
static bool begins_as_curve(struct context *context, const char *text)
{
	struct parser parser = { scanner_new(&(struct context){ context->arena }, text), NAN };
	struct scanner *scanner = &parser.scanner;
	struct entry entry;
	double time;

	if (!scanner_accept(scanner, '['))
		return parse_name(&parser, &entry) && *scanner->at == '(';

	const char *end = number_scan_seconds(scanner->at, &time);

	return end && end[strspn(end, "abcdefghijklmnopqrstuvwxyz ")] == ':';
}

/* A curve may overshoot its colours, but channels of up to 255 are no colour's. */
static bool check_channels(struct context *context, struct rows *rows)
{
	double farthest = 0; /* from the middle of 0..1 */

	for (size_t i = 0; rows->type.kind == VALUE_COLOUR && i < rows->points.count * COLOUR_WIDTH;
	     i++)
		farthest = fmax(farthest, fabs(rows->values[i] - 0.5));
	if (farthest > 2)
		warning_add(
			context,
			"the table's colour channels go far beyond 0..1, which is the range of a colour's");
	return farthest <= 0.5;
}

static bool add_table(struct parser *parser, const struct reference *reference, struct rows *rows,
		      struct operands *operands)
{
	struct context *context = parser->scanner.context;
	const struct point *points = rows->points.items;
	size_t count = rows->points.count;
	struct keyframes keyframes = { ARENA_NEW(context->arena, struct keyframe, count), count,
				       rows->type, true, points[count - 1].t };

	parser->mentions = (struct mentions){ 0 };
	parser->stored += (double)count;
	if (parser->stored > LIMIT_KEYS)
		return error_usage(context, "over the limit of %d keys, stops and table points",
				   LIMIT_KEYS);

	const struct way *way = parser_default_way(parser);

	if (!way_suits(context, way, rows->type))
		return false;
	parser->interp_was_used |= count > 1;
	for (size_t i = 0; i < count; i++)
		keyframes.items[i] =
			(struct keyframe){ points[i].t, rows->values + i * (size_t)rows->type.width,
					   way };

	struct operand operand = operand_from_keyframes(parser, &keyframes);

	if (!check_channels(context, rows))
		operand.text = reference->word; /* no timeline can be written for it */
	if (reference->part)
		operand.name = text_printable(context->arena, reference->part);
	if (points->t > LATE * (keyframes.length - points->t) && count > 1)
		operand.late_start = points->t;
	ARENA_APPEND(context->arena, operands, operand);
	return true;
}

static bool parse_table(struct parser *parser, const struct reference *reference, const char *text,
			struct operands *operands)
{
	struct rows rows;

	return table_parse(parser->scanner.context, text,
			   &(struct table_request){ TABLE_OF_KEYS, reference->part }, &rows) &&
	       add_table(parser, reference, &rows, operands);
}

/* Whether a table's error is the one to report: it has several lines with digits in them. */
static bool resembles_table(const char *text)
{
	const char *digit = strpbrk(text, "0123456789"),
		   *line_end = digit ? strpbrk(digit, "\r\n") : NULL;

	return (line_end && strpbrk(line_end, "0123456789")) || strstr(text, "\":") ||
	       (digit && memchr(text, '\n', (size_t)(digit - text)) && strpbrk(text, ",;\t"));
}

bool operands_parse_file(struct parser *parser, const char *word, struct operands *operands)
{
	struct context *context = parser->scanner.context;
	struct reference reference = split_reference(context->arena, word);
	struct input input;
	char *text;

	if (!input_open(context, reference.path, "a curve", &input) ||
	    !input_read_all(&input, LIMIT_CURVE_BYTES, NULL, NULL, &text))
		return false;
	blank_comments(text);

	bool is_curve = begins_as_curve(context, text);

	if (reference.part && is_curve)
		return error_usage(context, "%s is curve text, which has no part '%s'", input.name,
				   error_quote(context, reference.part));
	if (reference.part)
		return parse_table(parser, &reference, text, operands);
	if (operands_parse_text(parser, text, operands))
		return true;

	struct error as_curve = context->error;

	if (!is_curve && parse_table(parser, &reference, text, operands))
		return true;
	if (is_curve || !resembles_table(text))
		context->error = as_curve;
	return false;
}
