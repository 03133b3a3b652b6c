#include "parse/pasted.h"

#include <string.h>

#include "base/number.h"

enum { MOST_LAYERS = 32 };

struct unwrapping {
	struct context *context;
	struct paste *paste;
	const struct dialect *preferred, *named;
	bool is_spring; /* it was a bare { } */
};

static const struct idiom wrappings[] = {
	{ "new $1", "$1" },	 { "const $1", "$1" }, { "return $1", "$1" },
	{ "#1 as const", "$1" }, { "#1 as [*", "$1" }, { 0 },
};

static const struct idiom argument_styles[] = {
	{ "new ", "", true },
	{ "const ", "", true },
	{ "type:'spring'", "", true },
	{ "'type':'spring'", "", true },
	{ "({$1})", "($1)", true },
	{ "(#2,{$1})", "($1)", true },
	{ "(#2,{$1},$3)", "($1)", true },
	{ 0 },
};

static struct span all_of(const struct source *source)
{
	return (struct span){ source->text.bytes, source->text.bytes + source->text.length };
}

static const char *copy_of(struct arena *arena, struct span span)
{
	span.start += strspn(span.start, " \t\r\n");
	while (span.end > span.start && text_is_space(span.end[-1]))
		span.end--;
	return arena_copy(arena, span.start,
			  span.end > span.start ? (size_t)(span.end - span.start) : 0);
}

static bool drop_comments(struct source *source)
{
	bool found = false;

	for (char *c = source->text.bytes; (c = strstr(c, "//")); found = true)
		memset(c, ' ', strcspn(c, "\r\n"));
	source_keep(source, all_of(source));
	return found;
}

static bool drop_ending(struct source *source)
{
	static const char *const endings[] = { ",", ";", "!default", "!important" };
	struct span span = all_of(source);

	for (size_t i = 0; i < COUNT_OF(endings); i++)
		if (text_ends_with(span.start, endings[i]))
			return source_keep(
				source, (struct span){ span.start, span.end - strlen(endings[i]) });
	return false;
}

static bool drop_quotes(struct source *source)
{
	struct span span = all_of(source);

	return *span.start && strchr(QUOTES, *span.start) &&
	       strchr(span.start + 1, *span.start) == span.end - 1 &&
	       source_keep(source, (struct span){ span.start + 1, span.end - 1 });
}

static bool speaks_of_curves(struct arena *arena, struct span key)
{
	static const char *const words[] = { "ease",   "easing",     "curve",
					     "timing", "transition", "animation" };
	char *lower = arena_copy(arena, key.start, (size_t)(key.end - key.start));

	for (char *c = lower; *c; c++)
		*c = (char)text_lower(*c);
	for (size_t i = 0; i < COUNT_OF(words); i++)
		if (strstr(lower, words[i]))
			return true;
	return false;
}

/* The colon that ends a leading key or prefix; or NULL. */
static const char *find_colon(const char *text)
{
	const char *colon = source_skip(text, ":,");

	return *colon == ':' && colon[1] != ':' && colon > text ? colon : NULL;
}

static bool drop_key(struct source *source)
{
	struct span span = all_of(source);
	const char *equals = source_skip(span.start, "="), *colon = find_colon(span.start);

	if (*equals == '=' && equals > span.start)
		return source_keep(source, (struct span){ equals + 1, span.end });
	return colon &&
	       (strchr("\"'$-", *span.start) ||
		speaks_of_curves(source->text.arena, (struct span){ span.start, colon })) &&
	       source_keep(source, (struct span){ colon + 1, span.end });
}

static bool take_prefix(struct unwrapping *unwrapping)
{
	struct source *source = &unwrapping->paste->source;
	struct span span = all_of(source);
	const char *colon = find_colon(span.start);
	const struct dialect *dialect =
		colon ? catalogue_dialect(
				copy_of(source->text.arena, (struct span){ span.start, colon })) :
			NULL;

	unwrapping->named = dialect ? dialect : unwrapping->named;
	return dialect && source_keep(source, (struct span){ colon + 1, span.end });
}

static bool apply_idiom(struct unwrapping *unwrapping)
{
	struct source *source = &unwrapping->paste->source;
	const struct dialect *dialect =
		unwrapping->named ? unwrapping->named : unwrapping->preferred;

	for (size_t i = 0; !(dialect && source_rewrite(source, dialect->idioms));
	     dialect = engines[i++])
		if (unwrapping->named || !engines[i])
			return false;
	unwrapping->named = dialect;
	return source_keep(source, all_of(source));
}

/* Of an object, keeps the value of the one key that speaks of curves; or else makes it a spring. */
static bool open_braces(struct unwrapping *unwrapping)
{
	struct source *source = &unwrapping->paste->source;
	struct span span = all_of(source), value = { 0 };
	int keys = 0, curves = 0;

	if (*span.start != '{' || source_skip(span.start + 1, "") != span.end - 1)
		return false;
	for (const char *at = span.start + 1; at < span.end; at = source_skip(at, ",;") + 1) {
		const char *colon = source_skip(at, ",;:=");
		bool is_key = *colon == ':' || *colon == '=';

		keys += is_key;
		if (is_key && speaks_of_curves(source->text.arena, (struct span){ at, colon }) &&
		    !curves++)
			value = (struct span){ colon + 1, source_skip(colon, ",;") };
	}
	if (!keys)
		return source_keep(source, (struct span){ span.start + 1, span.end - 1 });
	if (curves)
		return curves == 1 && source_keep(source, value);
	unwrapping->is_spring = true;
	return source_rewrite(source, (const struct idiom[]){ { "{$1}", "spring($1)" }, { 0 } });
}

static bool is_time(const char *word)
{
	double seconds;
	const char *end = number_scan_seconds(word, &seconds);

	return end && end[-1] == 's' && !*end;
}

/* Of a CSS shorthand, which has a time among its words, keeps the one easing. */
static bool open_shorthand(struct source *source)
{
	struct arena *arena = source->text.arena;
	struct span easing = { 0 };
	bool has_time = false;
	struct entry entry;

	for (struct span word = { .end = source->text.bytes };
	     *word.end && !strchr(")]}", *word.end);) {
		word.start = word.end + strspn(word.end, " \t\r\n,");
		word.end = source_skip(word.start, " \t\r\n,");

		const char *text = copy_of(arena, word);

		has_time |= is_time(text);
		if (!catalogue_find(&css_dialect, arena_copy(arena, text, strcspn(text, "(")),
				    &entry))
			continue;
		if (easing.start && strcmp(text, copy_of(arena, easing)) != 0)
			return false;
		easing = word;
	}
	return has_time && easing.start && source_keep(source, easing);
}

static bool unwrap_layer(struct unwrapping *unwrapping)
{
	struct source *source = &unwrapping->paste->source;

	if (take_prefix(unwrapping))
		return true;
	if (!drop_ending(source) && !drop_quotes(source) && !apply_idiom(unwrapping) &&
	    !source_rewrite(source, wrappings) && !drop_key(source) && !open_braces(unwrapping) &&
	    !open_shorthand(source))
		return false;
	unwrapping->paste->origin = unwrapping->is_spring ? ORIGIN_TYPED : ORIGIN_WRAPPED;
	return true;
}

static bool is_float_suffix(const char *start, const char *c)
{
	const char *number = c;

	while (number > start && (text_is_digit(number[-1]) || number[-1] == '.'))
		number--;
	return text_lower(*c) == 'f' && number < c &&
	       text_is_digit(c[-1 - (c[-1] == '.' && number < c - 1)]) && !text_is_letter(c[1]) &&
	       !text_is_digit(c[1]) &&
	       (number == start || strchr("([,=:+- \t\r\n", number[-1]) ||
		text_lower(number[-1]) == 'e');
}

static bool is_spare_comma(const struct text *before, const char *c)
{
	size_t length = before->length;

	while (length && text_is_space(before->bytes[length - 1]))
		length--;
	return *c == ',' && ((length && strchr("(,", before->bytes[length - 1])) ||
			     strchr(")]", c[1 + strspn(c + 1, " \t\r\n,")]));
}

/* Drops quotes, the f after a number, and commas that part nothing. In a timeline, only within
 * calls. */
static void tidy_arguments(struct source *source, const struct dialect *named)
{
	struct source out = { text_new(source->text.arena) };
	const char *start = source->text.bytes;
	size_t depth = !(*start == '[' && strchr(start, ':'));

	if (named &&
	    (text_is_letter(*start) || *start == '-' ||
	     (*start == '.' && text_is_letter(start[1])) || !strchr(start, ',')) &&
	    *start)
		source_add_text(&out, source, start,
				text_format(out.text.arena, "%s:", named->prefix));
	for (const char *c = start; *c; c++) {
		depth += *c == '(';
		if (!depth || !(strchr(QUOTES, *c) || is_float_suffix(start, c) ||
				is_spare_comma(&out.text, c)))
			source_add(&out, source, (struct span){ c, c + 1 });
		depth -= depth && *c == ')';
	}
	*source = out;
}

/* Engines mean different things by these. */
static bool check_bare_spring(const struct unwrapping *unwrapping)
{
	const char *text = unwrapping->paste->source.text.bytes;

	if (!unwrapping->is_spring || unwrapping->named || unwrapping->preferred ||
	    !(strstr(text, "duration") || strstr(text, "bounce")))
		return true;
	error_usage(unwrapping->context,
		    "a spring's duration and bounce mean different things in different engines");
	return error_hint(unwrapping->context,
			  "name the engine, with --dialect or a prefix: motion, anime or apple");
}

bool paste_read(struct context *context, const char *text, const struct dialect *dialect,
		struct paste *paste)
{
	struct unwrapping unwrapping = { context, paste, dialect };
	struct source *source = &paste->source;

	*paste = (struct paste){ source_new(context->arena, text), text };
	paste->origin = drop_comments(source) ? ORIGIN_WRAPPED : ORIGIN_PASTED;
	for (int i = 0; i < MOST_LAYERS && unwrap_layer(&unwrapping); i++)
		continue;
	source_rewrite_parts(source, argument_styles);
	for (size_t i = 0; engines[i]; i++)
		source_rewrite_parts(source, engines[i]->idioms);
	tidy_arguments(source, unwrapping.named);
	return check_bare_spring(&unwrapping);
}

void paste_move_caret(const struct paste *paste, struct error *error)
{
	const struct source *source = &paste->source;

	if (error->source != source->text.bytes)
		return;

	size_t first = (size_t)(error->spot - error->source), count = source->origins.count;
	const char *low = first < count ? source->origins.items[first] :
					  paste->original + strlen(paste->original),
		   *high = low;

	for (size_t i = first; i < first + error->spot_length && i < count; i++) {
		low = source->origins.items[i] < low ? source->origins.items[i] : low;
		high = source->origins.items[i] >= high ? source->origins.items[i] + 1 : high;
	}
	*error = (struct error){ error->status, error->message,	     error->hint, paste->original,
				 low,		(size_t)(high - low) };
}
