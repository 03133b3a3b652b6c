#include "base/error.h"

#include <string.h>

#include "base/display.h"
#include "base/missing.h"

enum { QUOTE_WIDTH = 60, BYTES_BEFORE_SPOT = 40, EXCERPT_WIDTH = 72 };

/* These are the ANSI colour codes. */
enum colour { RED = 31, YELLOW = 33, CYAN = 36 };

static const char *compose(struct context *context, const char *format, va_list arguments)
{
	struct text text = text_new(context->arena);

	text_print_list(&text, format, arguments);
	return display_text(context->arena, text.bytes);
}

void error_record(struct context *context, enum status status, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	context->error =
		(struct error){ .status = status, .message = compose(context, format, arguments) };
	va_end(arguments);
}

void error_record_hint(struct context *context, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	context->error.hint = compose(context, format, arguments);
	va_end(arguments);
}

bool error_prefix(struct context *context, const char *place)
{
	context->error.message =
		text_format(context->arena, "%s: %s", display_text(context->arena, place),
			    context->error.message);
	return false;
}

const char *error_quote(struct context *context, const char *string)
{
	return display_excerpt(context->arena, string, strlen(string), QUOTE_WIDTH);
}

void warning_add(struct context *context, const char *format, ...)
{
	va_list arguments;

	if (context->warning_count > WARNINGS_SHOWN)
		return;
	va_start(arguments, format);
	const char *warning = compose(context, format, arguments);
	va_end(arguments);
	for (size_t i = 0; i < context->warning_count; i++)
		if (strcmp(context->warnings[i], warning) == 0)
			return;
	if (context->warning_count == WARNINGS_SHOWN)
		warning = "there are more warnings, which are not shown";
	context->warnings[context->warning_count++] = warning;
}

static const char *paint(struct context *context, FILE *stream, enum colour colour,
			 const char *string)
{
	if (!terminal_has_colour(fileno(stream)))
		return string;
	return text_format(context->arena, "\033[1;%dm%s\033[0m", colour, string);
}

void warnings_print(struct context *context, FILE *stream)
{
	const char *label = paint(context, stream, YELLOW, "warning:");
	const char *missing = missing_warning(context);

	while (context->warnings_printed < context->warning_count)
		fprintf(stream, "ease: %s %s\n", label,
			context->warnings[context->warnings_printed++]);
	if (missing) {
		fprintf(stream, "ease: %s %s\n", label, missing);
		context->missing.count = 0;
	}
}

/* Prints the line that holds the error, or that part of a long line, with a caret below it. */
static void print_spot(struct context *context, FILE *stream)
{
	const struct error *error = &context->error;
	struct arena *arena = context->arena;
	const char *start = error->source;
	size_t line = 1;

	for (const char *c = error->source; c < error->spot; c++) {
		if (text_ends_line(c)) {
			start = c + 1;
			line++;
		}
	}
	const char *margin = line > 1 ? text_format(arena, "line %zu: ", line) : "";

	if (error->spot - start > BYTES_BEFORE_SPOT) {
		margin = text_format(arena, "%s...", margin);
		start = error->spot - BYTES_BEFORE_SPOT;
		while (start < error->spot && utf8_is_continuation(*start))
			start++;
	}
	const char *before =
		display_excerpt(arena, start, (size_t)(error->spot - start), EXCERPT_WIDTH);
	const char *spot = display_excerpt(arena, error->spot, error->spot_length,
					   EXCERPT_WIDTH - BYTES_BEFORE_SPOT);
	struct text underline = text_new(arena);

	text_add(&underline, "^");
	while (underline.length < display_width(spot))
		text_add(&underline, "~");
	fprintf(stream, "  %s%s\n", margin,
		display_excerpt(arena, start, strcspn(start, "\r\n"), EXCERPT_WIDTH));
	fprintf(stream, "  %*s%s\n", (int)(strlen(margin) + display_width(before)), "",
		paint(context, stream, RED, underline.bytes));
}

void error_print(struct context *context, FILE *stream)
{
	const struct error *error = &context->error;

	fprintf(stream, "%s %s\n", paint(context, stream, RED, "ease:"), error->message);
	if (error->source)
		print_spot(context, stream);
	if (error->hint)
		fprintf(stream, "%s %s\n", paint(context, stream, CYAN, "hint:"), error->hint);
}
