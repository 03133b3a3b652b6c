#include "write/constant_names.h"

#include <string.h>

#include "base/number.h"
#include "base/quote.h"

static struct strings words_of(struct arena *arena, const char *prefix, const char *name,
			       bool takes_any_letter)
{
	char *whole = text_format(arena, "%s %s", prefix ? prefix : "", name);

	for (char *c = whole; *c && !takes_any_letter; c++)
		*c = (char)(*c & 0x80 ? ' ' : *c);
	return name_words(arena, whole);
}

static const char *identifier_for(const struct exports *exports, const struct export *export,
				  struct naming_rule rule, struct string_map *taken)
{
	struct arena *arena = exports->context->arena;
	struct strings words = words_of(arena, exports->name, export->name, rule.takes_any_letter);
	const char *wanted = name_join(arena, words_of(arena, exports->name, export->name, true),
				       rule.name_case);
	const char *name = name_join(arena, words, rule.name_case);

	if (!*name || (text_is_digit(*name) && rule.name_case != KEBAB_CASE))
		words = words_of(arena, "ease", name, rule.takes_any_letter);
	else if (rule.is_reserved && rule.is_reserved(rule.state, name))
		ARENA_APPEND(arena, &words, "ease");
	name = name_join(arena, words, rule.name_case);

	const char *stem = name;

	ARENA_APPEND(arena, &words, "");
	for (size_t count = string_map_count(taken, name);
	     count > 1 || (rule.is_reserved && rule.is_reserved(rule.state, name));) {
		words.items[words.count - 1] = text_format(
			arena, "%zu",
			name == stem && count > 1 ? count : string_map_count(taken, stem));
		name = name_join(arena, words, rule.name_case);
		count = string_map_count(taken, name);
	}
	if (strcmp(name, wanted) != 0)
		warning_add(exports->context,
			    "%s is named %s, as '%s' is taken or is no identifier in %s",
			    export->place, name,
			    error_quote(exports->context, *wanted ? wanted : export->name),
			    rule.title);
	return name;
}

const char **exports_identifiers(const struct exports *exports, struct naming_rule rule)
{
	const char **names = ARENA_NEW(exports->context->arena, const char *, exports->count);
	struct string_map taken = { exports->context->arena };

	for (size_t i = 0; i < exports->count; i++)
		names[i] = identifier_for(exports, &exports->items[i], rule, &taken);
	return names;
}

const char *export_time_text(const struct export *export)
{
	static const char *const endings[] = { [LOOP_ONCE] = "",
					       [LOOP_REPEAT] = ", in a loop",
					       [LOOP_PINGPONG] = ", there and back in a loop" };
	const struct track *track = export->track;
	struct text text = text_new(export->context->arena);

	text_print(&text, "%s s", number_text(text.arena, track->length, 6));
	if (track->delay > 0)
		text_print(&text, " after a delay of %s s",
			   number_text(text.arena, track->delay, 6));
	text_add(&text, endings[track->loop]);
	return text.bytes;
}

bool exports_write_sheet(struct exports *exports, bool (*write)(struct export *export))
{
	const char **names =
		exports->is_set ?
			exports_identifiers(exports,
					    (struct naming_rule){ KEBAB_CASE, "a sheet", true }) :
			NULL;

	if (names)
		text_print(&exports->text, "# %s",
			   quote_for_comment(exports->text.arena, exports->command));
	for (size_t i = 0; i < exports->count; i++) {
		if (!write(&exports->items[i]))
			return exports->is_set &&
			       error_prefix(exports->context, exports->items[i].place);
		if (names)
			text_print(&exports->text, "\n%s = ", names[i]);
		text_add(&exports->text, exports->items[i].text.bytes);
	}
	return true;
}
