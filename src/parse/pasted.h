/*
 * The step ahead of the parser, for a curve as it stands in source code. It drops what is wrapped
 * around the curve, applies the dialects' idioms, and tidies the arguments.
 */
#ifndef PARSE_PASTED_H
#define PARSE_PASTED_H

#include "parse/parser.h"
#include "parse/source.h"

struct paste {
	struct source source; /* curve text */
	const char *original;
	enum origin
		origin; /* in wrapped text, a name means what the engines that spell it so mean */
};

/* `dialect` is that of --dialect, or NULL. */
bool paste_read(struct context *context, const char *text, const struct dialect *dialect,
		struct paste *paste);

/* Moves an error's caret from the curve text to the user's own. */
void paste_move_caret(const struct paste *paste, struct error *error);

#endif
