/*
 * Source code that is being rewritten. Each byte remembers where in the user's text it came from.
 */
#ifndef PARSE_SOURCE_H
#define PARSE_SOURCE_H

#include "dialect/dialect.h"

#define QUOTES "\"'`"

struct source {
	struct text text;
	struct {
		const char **items;
		size_t count;
	} origins;
};

/* A part of some text. */
struct span {
	const char *start, *end;
};

struct source source_new(struct arena *arena, const char *text);

/* Adds a part of another source; or text of our own, in place of what stood at `at` there. */
void source_add(struct source *source, const struct source *from, struct span span);
void source_add_text(struct source *source, const struct source *from, const char *at,
		     const char *text);

/* Keeps only a part, without the spaces around it. Returns true. */
bool source_keep(struct source *source, struct span span);

/* Applies the first of the idioms that matches the whole text, if any does. */
bool source_rewrite(struct source *source, const struct idiom *idioms);

/* Applies those that match a part, wherever they do. */
void source_rewrite_parts(struct source *source, const struct idiom *idioms);

/*
 * The first of the `stops` that is outside brackets and quotes; else a bracket that closes, or the
 * end.
 */
const char *source_skip(const char *at, const char *stops);

#endif
