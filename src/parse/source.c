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
	for (size_t depth = 0; *at; at++) {
		bool closes = strchr(")]}", *at);

		if (depth == 0 && (closes || strchr(stops, *at)))
			break;
		if (closes)
			depth--;
		else if (strchr("([{", *at))
			depth++;
		else if (strchr(QUOTES, *at) && strchr(at + 1, *at))
			at = strchr(at + 1, *at);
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

/* As far as a hole of this kind can reach. dialect/dialect.h has the kinds. */
static const char *hole_end(char kind, const char *at)
{
	switch (kind) {
	case '%':
		while (is_in_name(*at))
			at++;
		return at;
	case '@':
		return *at == '{' ? at : source_skip(at, ",;:=");
	case '#':
		return source_skip(at, ",;");
	default:
		return source_skip(at, "");
	}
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

/* A star takes as little as it can. */
static bool matches_star(struct match *match, const char *rest, const char *at)
{
	for (; match->steps < MOST_STEPS; at++) {
		if (matches(match, rest, at))
			return true;
		if (!*at)
			break;
	}
	return false;
}

static bool matches(struct match *match, const char *pattern, const char *at)
{
	for (; *pattern; pattern++) {
		if (++match->steps >= MOST_STEPS || (*pattern == ' ' && !text_space_length(at)))
			return false;
		at = skip_spaces(at);
		if (strchr("%#@$", *pattern))
			return matches_hole(match, pattern, at);
		if (*pattern == '*')
			return matches_star(match, pattern + 1, at);
		if (*pattern == '\'') {
			if (*at && strchr(QUOTES, *at))
				at++;
		} else if (*pattern != ' ') {
			if (*at != *pattern)
				return false;
			at++;
		}
	}
	match->end = at;
	return match->is_part || !*skip_spaces(at);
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

static void rewrite_everywhere(struct source *source, const struct idiom *idiom)
{
	struct source out = { text_new(source->text.arena) };
	struct match match = { .is_part = true };
	bool begins_name = is_in_name(*idiom->pattern) || *idiom->pattern == '%';

	for (const char *at = source->text.bytes; *at;) {
		bool is_inside_name =
			at > source->text.bytes && (is_in_name(at[-1]) || at[-1] == '.');
		bool may_begin = !text_is_space(*at) && !(begins_name && is_inside_name);

		if (may_begin && matches(&match, idiom->pattern, at)) {
			add_result(&out, source, at, idiom->result, &match);
			at = match.end;
		} else {
			source_add(&out, source, (struct span){ at, at + 1 });
			at++;
		}
	}
	*source = out;
}

void source_rewrite_parts(struct source *source, const struct idiom *idioms)
{
	for (; idioms && idioms->pattern; idioms++)
		if (idioms->is_part)
			rewrite_everywhere(source, idioms);
}
