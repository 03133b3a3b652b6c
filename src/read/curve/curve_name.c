/* Finds the entry of the catalogue that a name means: name = [dialect ":"] word {"::" word} */
#include "base/nearest.h"
#include "dialect/guess.h"
#include "read/curve/rules.h"

/* Curves this near each other may stand for each other. */
#define ALIKE 0.002

/* A name that has been read, and the parser just after it. */
struct naming {
	struct parser *parser;
	const char *start, *name;
};

static bool refuse_number(struct naming naming, const struct dialect *dialect)
{
	struct entry last = { dialect };

	while (entry_next(&last))
		continue;
	return cursor_error(&naming.parser->cursor, naming.start,
			    "%s numbers its curves from 0 to %d", dialect->prefix,
			    dialect->spare ? dialect->highest_number : last.number);
}

/* `dialect` is the one that a prefix names, or NULL if there is no prefix. */
static bool refuse_name(struct naming naming, const struct dialect *dialect)
{
	struct parser *parser = naming.parser;
	struct context *context = parser->context;
	const struct dialect *likely = dialect	     ? dialect :
				       parser->scope ? parser->scope :
						       parser->dialect;
	const char *name = naming.name;
	const char *near = parser->skips_guesses ? NULL : guess_name(context->arena, likely, name);

	if (dialect && dialect->numbered && text_is_digit(*name))
		return refuse_number(naming, dialect);
	if (!dialect && word_is_spline(name)) {
		cursor_error(&parser->cursor, naming.start,
			     "'%s' joins the keys of a timeline, and is not a curve by itself",
			     name);
		return error_hint(
			context,
			"write it in a key, as in '[0s:0:auto][2s:1]', or give it to --interp");
	}
	if (strcmp(name, "var") == 0)
		return cursor_error(&parser->cursor, naming.start,
				    "the easing is a CSS variable, which no CSS in this text sets");
	if (dialect)
		cursor_error(&parser->cursor, naming.start, "%s has no curve named '%s'",
			     dialect->prefix, name);
	else
		cursor_error(&parser->cursor, naming.start, "no curve is named '%s'", name);
	if (near)
		return error_hint(context, "did you mean %s?", near);
	if (dialect)
		return error_hint(context, "'ease list %s' shows the names", dialect->prefix);
	if (strchr(name, '.') && text_lower(*name) == *name)
		return error_hint(context, "to read a curve from a file, put @ before its name");
	return error_hint(context, "'ease list' shows the names");
}

/* Says whether the arguments after the name fit an entry. The parser stays where it is. */
static bool try_entry(struct naming naming, const struct entry *entry, struct call *call)
{
	struct context quiet = { naming.parser->context->arena };
	struct parser trial = *naming.parser;

	trial.context = trial.cursor.context = &quiet;
	trial.mentions = (struct entries){ 0 };
	trial.is_trying = true;
	return parse_call_after_name(&trial, naming.start, entry, call);
}

/* Springs with the same physics are alike, whenever each comes to rest. */
static bool are_alike(const struct call *a, const struct call *b)
{
	return ((a->spring.mass > 0 && b->spring.mass > 0) || a->seconds == b->seconds) &&
	       call_is_near(a, b, ALIKE);
}

/* Takes the first namesake that the arguments fit, if all those that they fit are alike. */
static bool choose(struct naming naming, struct entries namesakes, struct entry *entry)
{
	struct context *context = naming.parser->context;
	struct text labels = text_new(context->arena);
	struct call first = { 0 }, other = { 0 };
	bool differ = false;

	*entry = namesakes.items[0];
	if (namesakes.count == 1 || naming.parser->is_trying)
		return true;
	FOR_EACH(const struct entry, namesake, namesakes) {
		if (!try_entry(naming, namesake, labels.length ? &other : &first))
			continue;
		if (labels.length)
			differ |= !are_alike(&first, &other);
		else
			*entry = *namesake;
		text_list(&labels, entry_label(context->arena, namesake));
	}
	if (!differ)
		return true;
	cursor_error(&naming.parser->cursor, naming.start,
		     "'%s' is a different curve in different engines: %s", naming.name,
		     labels.bytes);
	return error_hint(context, "name the engine, with --dialect or a prefix");
}

static void warn_of_lookalikes(struct naming naming, const struct call *taken,
			       struct entries namesakes)
{
	struct context *context = naming.parser->context;
	struct text others = text_new(context->arena);
	struct call call;

	FOR_EACH(const struct entry, namesake, namesakes)
		if (try_entry(naming, namesake, &call) && !are_alike(taken, &call))
			text_list(&others, entry_label(context->arena, namesake));
	if (others.length)
		warning_add(context,
			    "'%s' is taken as %s%s, which differs from %s; add a prefix or "
			    "--dialect to choose",
			    naming.name, *taken->entry.dialect->prefix ? "" : "the built-in ",
			    entry_label(context->arena, &taken->entry), others.bytes);
}

/*
 * Says whether a name has been compared with its look-alikes already, as in a timeline it often
 * has.
 */
static bool is_checked(struct naming naming)
{
	struct parser *parser = naming.parser;
	struct arena *arena = parser->context->arena;

	if (cursor_sees(&parser->cursor, '(')) /* other arguments may give another answer */
		return false;
	parser->checked.arena = arena;
	return string_map_count(&parser->checked, text_format(arena, "%s", naming.name)) > 1;
}

/*
 * A bare name has been found, but may be the very spelling that another engine has for other maths.
 */
static bool reconsider(struct naming naming, struct entry *entry)
{
	struct parser *parser = naming.parser;
	struct arena *arena = parser->context->arena;
	bool is_as_typed =
		parser->paste.origin == ORIGIN_TYPED && entry_is_spelt(entry, naming.name);
	struct call call;

	if (parser->is_trying || is_as_typed || is_checked(naming))
		return true;

	struct entries namesakes = catalogue_find_namesakes(arena, naming.name);

	if (namesakes.count && try_entry(naming, entry, &call)) {
		warn_of_lookalikes(naming, &call, namesakes);
		return true;
	}
	FOR_EACH(const struct entry, namesake, namesakes)
		if (namesake->family->is_unmistakable || !entry_is_spelt(namesake, naming.name))
			return choose(naming, namesakes, entry);
	return true;
}

/* With stops, "linear" is always CSS's. SwiftUI's and LVGL's have arguments with these names. */
static bool has_stops(struct naming naming)
{
	const struct token *group = cursor_peek(&naming.parser->cursor);

	return name_matches_loosely(naming.name, "linear") && token_is_group(group, '(') &&
	       (group->inner ? !token_is(group + 1, "duration change") : group->is_open);
}

static bool find_unprefixed(struct naming naming, struct entry *entry)
{
	struct parser *parser = naming.parser;
	const char *name = naming.name;

	if (has_stops(naming))
		return catalogue_find(&css_dialect, name, entry);
	if (parser->scope && catalogue_find(parser->scope, name, entry))
		return true;
	if (parser->dialect && catalogue_find(parser->dialect, name, entry))
		return true;
	if (parser->paste.origin != ORIGIN_WRAPPED && catalogue_find_bare(name, entry))
		return reconsider(naming, entry);
	if (catalogue_find(&css_dialect, name, entry) && entry_is_spelt(entry, name))
		return true;

	struct entries namesakes = catalogue_find_namesakes(parser->context->arena, name);

	if (namesakes.count)
		return choose(naming, namesakes, entry);
	return catalogue_find_bare(name, entry) ||
	       catalogue_find(builtin_dialect.annex, name, entry) || refuse_name(naming, NULL);
}

bool parse_name(struct parser *parser, struct entry *entry)
{
	struct cursor *cursor = &parser->cursor;
	const char *start = cursor_spot(cursor);
	struct name name = cursor_take_name(cursor);
	struct naming naming = { parser, start, name.text };
	const struct dialect *dialect = parser->engine;

	parser->engine = NULL;
	if (*name.text && cursor_sees(cursor, ':')) {
		dialect = catalogue_dialect(name.text);
		if (!dialect) {
			cursor_error(cursor, start, "no dialect is named '%s'", name.text);
			return error_hint(parser->context, "the dialects are %s",
					  catalogue_prefixes(parser->context->arena));
		}
		cursor_take(cursor);
		naming.start = cursor_spot(cursor);
		name = cursor_take_name(cursor);
	}
	if (!*name.text)
		return cursor_expected(cursor, dialect ? "the name of one curve" : "a curve");
	if (!dialect)
		return find_unprefixed(naming, entry);
	return catalogue_find(dialect, name.text, entry) || refuse_name(naming, dialect);
}

void hint_fitting_dialects(const struct parser *at_name)
{
	struct parser parser = *at_name;
	struct context *context = parser.context;
	struct name name = cursor_take_name(&parser.cursor);
	struct naming naming = { &parser, cursor_spot(&at_name->cursor), name.text };
	struct text fitting = text_new(context->arena);
	struct entry entry;
	struct call call;

	if (parser.is_trying || parser.scope || parser.dialect || parser.engine ||
	    !cursor_sees(&parser.cursor, '('))
		return;
	for (size_t i = 0; engines[i]; i++)
		if (catalogue_find(engines[i], naming.name, &entry) &&
		    try_entry(naming, &entry, &call))
			text_list(&fitting, entry_label(context->arena, &entry));
	if (fitting.length)
		error_hint(context, "these arguments fit %s; otherwise, %s", fitting.bytes,
			   context->error.hint ? context->error.hint : "see 'ease info'");
}
