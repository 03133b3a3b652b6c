#include "parse/source.h"

#include <string.h>

enum { HOLES = 10, MOST_STEPS = 200000 /* of matching, for one list of idioms */ };

struct source source_new(struct arena *arena, const char *text)
{
	struct source source = { text_new(arena) };

	text_add(&source.text, text);
	for (size_t i = 0; i < source.text.length; i++)
		ARENA_APPEND(arena, &source.origins, text + i);
	return source;
}

void source_add(struct source *source, const struct source *from, struct span span)
{
	text_append(&source->text, span.start, (size_t)(span.end - span.start));
	for (const char *c = span.start; c < span.end; c++)
		ARENA_APPEND(source->text.arena, &source->origins,
			     from->origins.items[c - from->text.bytes]);
}

void source_add_text(struct source *source, const struct source *from, const char *at,
		     const char *text)
{
	size_t index = (size_t)(at - from->text.bytes);

	text_add(&source->text, text);
	while (source->origins.count < source->text.length)
		ARENA_APPEND(source->text.arena, &source->origins,
			     from->origins.items[index - (index == from->text.length)]);
}

static const char *skip_spaces(const char *at)
{
	while (text_space_length(at))
		at += text_space_length(at);
	return at;
}

bool source_keep(struct source *source, struct span span)
{
	struct source kept = { text_new(source->text.arena) };

	span.start = skip_spaces(span.start);
	while (span.end > span.start && text_is_space(span.end[-1]))
		span.end--;
	if (span.end > span.start)
		source_add(&kept, source, span);
	*source = kept;
	return true;
}

const char *source_skip(const char *at, const char *stops)
{
	for (size_t depth = 0; *at && (depth || !(strchr(stops, *at) || strchr(")]}", *at)));
	     at++) {
		if (strchr(QUOTES, *at) && strchr(at + 1, *at))
			at = strchr(at + 1, *at);
		depth += strchr("([{", *at) != NULL;
		depth -= strchr(")]}", *at) != NULL;
	}
	return at;
}

struct match {
	struct span holes[HOLES];
	const char *end;
	bool is_part;
	long steps;
};

static bool is_in_name(char c)
{
	return text_is_letter(c) || text_is_digit(c) || c == '_';
}

/* As far as a hole of this kind can reach. */
static const char *hole_end(char kind, const char *at)
{
	while (kind == '%' && is_in_name(*at))
		at++;
	if (kind == '%' || (kind == '@' && *at == '{'))
		return at;
	return source_skip(at, kind == '$' ? "" : kind == '#' ? ",;" : ",;:=");
}

static bool matches(struct match *match, const char *pattern, const char *at);

/* A hole takes as much as it can. Only a word or a plain argument gives some back. */
static bool matches_hole(struct match *match, const char *pattern, const char *at)
{
	const char *end = hole_end(*pattern, at);
	bool is_rest = *pattern == '$';

	match->steps += end - at;
	for (; end > at || is_rest; end--) {
		match->holes[pattern[1] - '0'] = (struct span){ at, end };
		if (matches(match, pattern + 2, end))
			return true;
		if (is_rest || pattern[2] == '*')
			break;
	}
	return false;
}

static bool matches(struct match *match, const char *pattern, const char *at)
{
	for (; *pattern && ++match->steps < MOST_STEPS; pattern++) {
		if (*pattern == ' ' && !text_space_length(at))
			return false;
		at = skip_spaces(at);
		if (strchr("%#@$", *pattern))
			return matches_hole(match, pattern, at);
		if (*pattern == '*') {
			while (!matches(match, pattern + 1, at))
				if (!*at++ || match->steps >= MOST_STEPS)
					return false;
			return true;
		}
		if (*pattern == '\'')
			at += *at && strchr(QUOTES, *at);
		else if (*pattern != ' ' && *pattern != *at++)
			return false;
	}
	match->end = at;
	return !*pattern && (match->is_part || !*skip_spaces(at));
}

static void add_result(struct source *out, const struct source *from, const char *at,
		       const char *result, const struct match *match)
{
	for (; *result; result++) {
		if (*result == '$')
			source_add(out, from, match->holes[*++result - '0']);
		else
			source_add_text(out, from, at, (char[]){ *result, '\0' });
	}
}

bool source_rewrite(struct source *source, const struct idiom *idioms)
{
	struct source out = { text_new(source->text.arena) };
	struct match match = { 0 };

	for (; idioms && idioms->pattern && source->text.length; idioms++) {
		if (!idioms->is_part && matches(&match, idioms->pattern, source->text.bytes)) {
			add_result(&out, source, source->text.bytes, idioms->result, &match);
			*source = out;
			return true;
		}
	}
	return false;
}

void source_rewrite_parts(struct source *source, const struct idiom *idioms)
{
	for (; idioms && idioms->pattern; idioms++) {
		struct source out = { text_new(source->text.arena) };
		struct match match = { .is_part = true };
		bool begins_name = is_in_name(*idioms->pattern) || *idioms->pattern == '%';

		for (const char *at = source->text.bytes; idioms->is_part && *at;) {
			bool is_inside =
				at > source->text.bytes && (is_in_name(at[-1]) || at[-1] == '.');

			if ((begins_name && is_inside) || text_is_space(*at) ||
			    !matches(&match, idioms->pattern, at)) {
				source_add(&out, source, (struct span){ at, at + 1 });
				at++;
				continue;
			}
			add_result(&out, source, at, idioms->result, &match);
			at = match.end;
		}
		*source = idioms->is_part ? out : *source;
	}
}
