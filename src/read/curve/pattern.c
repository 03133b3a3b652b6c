/* Patterns, which stand for several curves of the catalogue: gd:*, gd:Elastic*, *:BackIn. */
#include "base/nearest.h"
#include "dialect/guess.h"
#include "read/curve/rules.h"

/* Takes words and stars. */
static const char *take_glob(struct cursor *cursor)
{
	struct text glob = text_new(cursor->context->arena);

	for (;;) {
		text_add(&glob, cursor_take_name(cursor).text);
		if (!cursor_accept(cursor, '*'))
			return glob.bytes;
		text_add(&glob, "*");
	}
}

bool cursor_sees_pattern(const struct cursor *cursor)
{
	struct cursor ahead = *cursor;
	struct name prefix = cursor_take_name(&ahead);

	if (!cursor_accept(&ahead, ':') || !catalogue_dialect(prefix.text))
		return cursor_sees(cursor, '*');
	cursor_take_name(&ahead);
	return cursor_sees(&ahead, '*');
}

static bool has_name_like(struct arena *arena, const struct entry *entry, const char *folded_glob)
{
	struct text name = text_new(arena);

	for (size_t i = 0; entry_name(entry, i, &name); i++)
		if (text_matches(folded_glob, name_folded(arena, name.bytes)))
			return true;
	return false;
}

static void add_names_like(struct arena *arena, const struct dialect *dialect, const char *glob,
			   struct entries *matches)
{
	for (struct entry entry = { dialect }; entry_next(&entry);)
		if (!entry_needs_arguments(&entry) &&
		    has_name_like(arena, &entry, name_folded(arena, glob)))
			ARENA_APPEND(arena, matches, entry);
}

static bool add_counterparts(struct cursor *cursor, const char *start, const char *name,
			     struct entries *matches)
{
	struct context *context = cursor->context;
	struct entry model, counterpart;

	if (!catalogue_find_anywhere(name, &model)) {
		const char *near = guess_name(context->arena, NULL, name);

		cursor_error(cursor, start, "no curve is named '%s'", error_quote(context, name));
		if (near)
			error_hint(context, "did you mean the name in %s?", near);
		return false;
	}
	for (size_t i = 0; engines[i]; i++)
		if (catalogue_find_counterpart(&model, engines[i], &counterpart))
			ARENA_APPEND(context->arena, matches, counterpart);
	return true;
}

/* pattern = (dialect | "*") ":" {word | "*"} */
bool parse_pattern(struct cursor *cursor, struct entries *matches)
{
	const struct dialect *dialect = catalogue_dialect(take_glob(cursor));

	if (!cursor_expect(cursor, ':', "':' and a name, as in *:BackIn"))
		return false;

	const char *start = cursor_spot(cursor), *glob = take_glob(cursor);

	*matches = (struct entries){ 0 };
	if (!cursor_finish(cursor, "the end of the pattern"))
		return false;
	if (!strchr(glob, '*') && !add_counterparts(cursor, start, glob, matches))
		return false;
	for (size_t i = 0; strchr(glob, '*') && engines[i]; i++)
		if (!dialect || dialect == engines[i])
			add_names_like(cursor->context->arena, engines[i], glob, matches);
	return matches->count ||
	       cursor_error(cursor, start, "no curve that needs no arguments matches '%s'",
			    error_quote(cursor->context, glob));
}
