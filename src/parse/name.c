/* name = [dialect ":"] word */
#include <string.h>

#include "dialect/catalogue.h"
#include "parse/parser.h"

static bool refuse_name(struct scanner *scanner, const char *start, const struct dialect *dialect,
			const char *name)
{
	struct context *context = scanner->context;
	const char *near = catalogue_suggest(context->arena, dialect, name);

	if (dialect && dialect->numbered && text_is_digit(*name)) {
		struct entry entry = { dialect };

		while (entry_next(&entry))
			continue;
		return scanner_error(scanner, start, "%s numbers its curves from 0 to %d",
				     dialect->prefix,
				     dialect->spare ? dialect->highest_number : entry.number);
	}
	if (dialect)
		scanner_error(scanner, start, "%s has no curve named '%s'", dialect->prefix, name);
	else
		scanner_error(scanner, start, "no curve is named '%s'", name);
	if (near)
		return error_hint(context, "did you mean %s?", near);
	if (strchr(name, '.'))
		return error_hint(context, "to read a curve from a file, put @ before its name");
	return error_hint(context, "'ease list%s%s' shows the names", dialect ? " " : "",
			  dialect ? dialect->prefix : "");
}

/*
 * A name that matched only loosely may be the very spelling that another engine has for other
 * maths.
 */
static void warn_of_lookalike(struct context *context, const char *name, const struct entry *found)
{
	struct arena *arena = context->arena;
	struct entry other;

	if (!catalogue_find_anywhere(name, true, &other) || entry_needs_arguments(found) ||
	    entry_needs_arguments(&other))
		return;
	if (!curve_agrees(call_build_default(arena, found), call_build_default(arena, &other)))
		warning_add(context,
			    "'%s' is taken as %s; %s is a different curve, and needs its prefix",
			    name, entry_label(arena, found), entry_label(arena, &other));
}

static bool find_bare(struct scanner *scanner, const char *start, const char *name,
		      struct entry *entry)
{
	enum name_match match = catalogue_find_bare(name, entry);
	struct scanner ahead = *scanner;
	struct entry in_css;

	if (match == MATCH_NONE && word_is_spline(name)) {
		scanner_error(scanner, start,
			      "'%s' joins the keys of a timeline, and is no curve by itself", name);
		return error_hint(
			scanner->context,
			"write it in a key, as in '[0s:0:auto][2s:1]', or give it to --interp");
	}
	if (match == MATCH_NONE)
		return refuse_name(scanner, start, NULL, name);
	if (match == MATCH_LOOSE)
		warn_of_lookalike(scanner->context, name, entry);
	if (!entry->family->parameters[0] && scanner_accept(&ahead, '(') && *ahead.at != ')' &&
	    catalogue_find(&css_dialect, name, &in_css) && in_css.family->body == BODY_STOPS)
		*entry = in_css;
	return true;
}

bool parse_name(struct parser *parser, struct entry *entry)
{
	struct scanner *scanner = &parser->scanner;
	const char *start = scanner->at;
	char name[WORD_SIZE];

	scanner_word(scanner, name);
	if (!*name)
		return scanner_expected(scanner, "a curve");
	if (*scanner->at != ':')
		return find_bare(scanner, start, name, entry);

	const struct dialect *dialect = catalogue_dialect(name);

	if (!dialect) {
		scanner_error(scanner, start, "no dialect is named '%s'", name);
		return error_hint(scanner->context, "the dialects are %s",
				  catalogue_prefixes(scanner->context->arena));
	}
	scanner_accept(scanner, ':');
	start = scanner->at;
	scanner_word(scanner, name);
	if (!*name)
		return scanner_expected(scanner, "the name of one curve");
	return catalogue_find(dialect, name, entry) || refuse_name(scanner, start, dialect, name);
}
