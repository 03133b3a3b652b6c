#include "parse/pasted.h"

#include <string.h>

#include "base/number.h"

enum { MOST_LAYERS = 32 };

struct unwrapping {
	struct context *context;
	struct paste *paste;
	const struct dialect *preferred, *named;
	bool is_spring;	  /* it was a bare { } */
	bool says_spring; /* and had that word in it */
};

/* What any engine's users may write around a curve; and within its arguments. */
static const struct idiom wrappings[] = {
	{ "new $1", "$1" },
	{ "const $1", "$1" },
	{ "return $1", "$1" },
	{ "#1 as const", "$1" },
	{ "#1 as [*", "$1" },
	{ "*.easing(#1)*", "$1" },
	{ "%1:#2,%3:$4", "{$1:$2,$3:$4}" }, /* some lines of an object */
	{ 0 },
};

static const struct idiom argument_styles[] = {
	{ "new ", "", true },
	{ "const ", "", true },
	{ "type:'spring' as const", "", true },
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
	span.start = text_skip_blanks(span.start);
	while (span.end > span.start && text_is_space(span.end[-1]))
		span.end--;
	return arena_copy(arena, span.start,
			  span.end > span.start ? (size_t)(span.end - span.start) : 0);
}

static bool drop_comments(struct source *source)
{
	char *comment = strstr(source->text.bytes, "//");
	bool has_any = comment != NULL;

	for (; comment; comment = strstr(comment, "//"))
		memset(comment, ' ', strcspn(comment, "\r\n"));
	source_keep(source, all_of(source));
	return has_any;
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

/* A line that is cut out of source code may end in brackets that earlier lines have opened. */
static bool drop_closers(struct source *source)
{
	struct span span = all_of(source);
	const char *closer = source_skip(span.start, "");

	if (!*closer || closer[strspn(closer, ")]};, \t\r\n")])
		return false;
	return source_keep(source, (struct span){ span.start, closer });
}

static bool drop_quotes(struct source *source)
{
	struct span span = all_of(source);

	if (!*span.start || !strchr(QUOTES, *span.start) ||
	    strchr(span.start + 1, *span.start) != span.end - 1)
		return false;
	return source_keep(source, (struct span){ span.start + 1, span.end - 1 });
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

/* Drops "name =", "name =>", or a "key:" that cannot be a dialect's prefix. */
static bool drop_key(struct source *source)
{
	struct span span = all_of(source);
	const char *equals = source_skip(span.start, "="), *colon = find_colon(span.start);

	if (*equals == '=' && equals > span.start)
		return source_keep(source,
				   (struct span){ equals + (equals[1] == '>' ? 2 : 1), span.end });
	if (!colon)
		return false;
	if (!strchr("\"'$-", *span.start) &&
	    !speaks_of_curves(source->text.arena, (struct span){ span.start, colon }))
		return false;
	return source_keep(source, (struct span){ colon + 1, span.end });
}

static bool take_prefix(struct unwrapping *unwrapping)
{
	struct source *source = &unwrapping->paste->source;
	struct span span = all_of(source);
	struct span prefix = { span.start, find_colon(span.start) };
	const struct dialect *dialect =
		prefix.end ? catalogue_dialect(copy_of(source->text.arena, prefix)) : NULL;

	if (!dialect)
		return false;
	unwrapping->named = dialect;
	return source_keep(source, (struct span){ prefix.end + 1, span.end });
}

/* Text that matches an idiom of a dialect is that dialect's. */
static bool try_idioms(struct unwrapping *unwrapping, const struct dialect *dialect)
{
	struct source *source = &unwrapping->paste->source;

	if (!source_rewrite(source, dialect->idioms))
		return false;
	unwrapping->named = dialect;
	return source_keep(source, all_of(source));
}

static bool apply_idiom(struct unwrapping *unwrapping)
{
	if (unwrapping->named)
		return try_idioms(unwrapping, unwrapping->named);
	if (unwrapping->preferred && try_idioms(unwrapping, unwrapping->preferred))
		return true;
	for (size_t i = 0; engines[i]; i++)
		if (try_idioms(unwrapping, engines[i]))
			return true;
	return false;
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
		if (*colon != ':' && *colon != '=')
			continue;
		keys++;
		if (speaks_of_curves(source->text.arena, (struct span){ at, colon })) {
			curves++;
			value = (struct span){ colon + 1, source_skip(colon, ",;") };
		}
	}
	if (!keys)
		return source_keep(source, (struct span){ span.start + 1, span.end - 1 });
	if (curves)
		return curves == 1 && source_keep(source, value);
	unwrapping->is_spring = true;
	unwrapping->says_spring = strstr(span.start, "spring") != NULL;
	return source_rewrite(source, (const struct idiom[]){ { "{$1}", "spring($1)" }, { 0 } });
}

static bool is_time(const char *word)
{
	double seconds;
	const char *end = number_scan_seconds(word, &seconds);

	return end && end[-1] == 's' && !*end;
}

static bool is_easing(struct arena *arena, struct span word)
{
	const char *name = arena_copy(arena, word.start, strcspn(copy_of(arena, word), "("));
	struct entry entry;

	if (strcmp(name, "var") == 0)
		return strstr(copy_of(arena, word), "-eas") != NULL;
	return catalogue_find(&css_dialect, name, &entry);
}

/* Of a CSS shorthand, which has a time or a variable among its words, keeps the one easing. */
static bool open_shorthand(struct source *source)
{
	static const char gaps[] = " \t\r\n,";
	struct arena *arena = source->text.arena;
	struct span easing = { 0 }, word = { .end = source->text.bytes };
	bool has_time = false;

	while (*word.end && !strchr(")]}", *word.end)) {
		word.start = word.end + strspn(word.end, gaps);
		word.end = source_skip(word.start, gaps);

		const char *text = copy_of(arena, word);

		if (!is_easing(arena, word))
			has_time |= is_time(text) || text_starts_with(text, "var(");
		else if (easing.start && strcmp(text, copy_of(arena, easing)) != 0)
			return false;
		else
			easing = word;
	}
	return has_time && easing.start && source_keep(source, easing);
}

/* Takes off the outermost wrapping, if there is one. */
static bool unwrap_layer(struct unwrapping *unwrapping)
{
	struct paste *paste = unwrapping->paste;
	struct source *source = &paste->source;

	if (take_prefix(unwrapping))
		return true;

	bool was_wrapped = drop_ending(source) || drop_quotes(source) ||
			   (paste->origin == ORIGIN_WRAPPED && drop_closers(source)) ||
			   apply_idiom(unwrapping) || source_rewrite(source, wrappings) ||
			   drop_key(source) || open_braces(unwrapping) || open_shorthand(source);

	if (was_wrapped)
		paste->origin = unwrapping->is_spring ? ORIGIN_TYPED : ORIGIN_WRAPPED;
	return was_wrapped;
}

/* As in 1.5f, 2.f and 1e-3f; but not in a name or a colour. */
static bool is_float_suffix(const char *start, const char *c)
{
	const char *number = c;

	if (text_lower(*c) != 'f' || text_is_letter(c[1]) || text_is_digit(c[1]))
		return false;
	while (number > start && (text_is_digit(number[-1]) || number[-1] == '.'))
		number--;
	if (!text_is_digit(number[*number == '.']))
		return false;
	return number == start || strchr("([,=:+- \t\r\neE", number[-1]);
}

static bool is_spare_comma(const struct text *before, const char *c)
{
	size_t length = before->length;

	if (*c != ',')
		return false;
	while (length && text_is_space(before->bytes[length - 1]))
		length--;

	bool has_nothing_before = length && strchr("(,", before->bytes[length - 1]);
	bool has_nothing_after = strchr(")]", c[1 + strspn(c + 1, " \t\r\n,")]);

	return has_nothing_before || has_nothing_after;
}

/* Whether curve text can take a dialect's prefix, as a list of numbers cannot. */
static bool is_name_or_number(const char *text)
{
	bool is_name =
		text_is_letter(*text) || *text == '-' || (*text == '.' && text_is_letter(text[1]));

	return is_name || (*text && !strchr(text, ','));
}

/*
 * Drops quotes, the f after a number, and commas that part nothing. In a timeline, only within
 * calls.
 */
static void tidy_arguments(struct source *source, const struct dialect *named)
{
	struct source out = { text_new(source->text.arena) };
	const char *start = source->text.bytes;
	bool is_timeline = *start == '[' && strchr(start, ':');
	size_t depth = is_timeline ? 0 : 1;

	if (named && is_name_or_number(start))
		source_add_text(&out, source, start,
				text_format(out.text.arena, "%s:", named->prefix));
	for (const char *c = start; *c; c++) {
		bool is_noise = strchr(QUOTES, *c) || is_float_suffix(start, c) ||
				is_spare_comma(&out.text, c);

		if (*c == '(')
			depth++;
		if (!depth || !is_noise)
			source_add(&out, source, (struct span){ c, c + 1 });
		if (*c == ')' && depth)
			depth--;
	}
	*source = out;
}

/*
 * Engines mean different things by a spring's duration and bounce, and a tween has a duration too.
 */
static bool check_bare_spring(const struct unwrapping *unwrapping)
{
	const char *text = unwrapping->paste->source.text.bytes;
	struct context *context = unwrapping->context;
	bool has_bounce = strstr(text, "bounce") || strstr(text, "dampingRatio");

	if (!unwrapping->is_spring || !(strstr(text, "duration") || strstr(text, "bounce")))
		return true;
	if (!unwrapping->named && !unwrapping->preferred) {
		error_usage(context, "a spring's duration and bounce mean different things in "
				     "different engines");
		return error_hint(
			context,
			"name the engine, with --dialect or a prefix: motion, anime or apple");
	}
	if (!unwrapping->says_spring && !has_bounce)
		warning_add(context, "a duration alone is taken as a spring's; if this is a tween, "
				     "give its ease");
	return true;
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

	const char **origins = source->origins.items;
	size_t first = (size_t)(error->spot - error->source), count = source->origins.count;
	const char *low =
		first < count ? origins[first] : paste->original + strlen(paste->original);
	const char *high = low;

	/* An idiom may have put the parts in another order. */
	for (size_t i = first; i < first + error->spot_length && i < count; i++) {
		if (origins[i] < low)
			low = origins[i];
		if (origins[i] >= high)
			high = origins[i] + 1;
	}
	error->source = paste->original;
	error->spot = low;
	error->spot_length = (size_t)(high - low);
}
