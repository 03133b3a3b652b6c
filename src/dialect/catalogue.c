#include "dialect/catalogue.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/nearest.h"

/*
 * Bare names are looked up in the first few alone. That number and order are frozen: add at the
 * end.
 */
enum { BARE_DIALECTS = 10 };

const struct dialect *const dialects[] = {
	&builtin_dialect, &gd_dialect,	  &css_dialect,	  &lol_dialect, &bevy_dialect,
	&penner_dialect,  &qt_dialect,	  &janet_dialect, &d3_dialect,	&gsap_dialect,
	&hero_dialect,	  &godot_dialect, &cocos_dialect, NULL,
};

const struct dialect *const *const engines = dialects + 1;

typedef bool name_test(const char *a, const char *b);

static bool matches_exactly(const char *a, const char *b)
{
	return strcmp(a, b) == 0;
}

static bool matches_but_for_case(const char *a, const char *b)
{
	return strcasecmp(a, b) == 0;
}

static bool search(const struct dialect *dialect, const char *name, name_test *matches,
		   struct entry *entry)
{
	struct arena scratch = { 0 };
	struct text known = text_new(&scratch);
	bool found = false;

	for (*entry = (struct entry){ dialect }; !found && entry_next(entry);)
		for (size_t i = 0; !found && entry_name(entry, i, &known); i++)
			found = matches(name, known.bytes);
	arena_clear(&scratch);
	return found;
}

static bool search_first(size_t count, const char *name, name_test *matches, struct entry *entry)
{
	for (size_t i = 0; i < count; i++)
		if (search(dialects[i], name, matches, entry))
			return true;
	return false;
}

const struct dialect *catalogue_dialect(const char *prefix)
{
	for (size_t i = 0; engines[i]; i++)
		if (matches_but_for_case(prefix, engines[i]->prefix))
			return engines[i];
	return NULL;
}

bool catalogue_find(const struct dialect *dialect, const char *name, struct entry *entry)
{
	if (!dialect->numbered || !*name || name[strspn(name, "0123456789")])
		return search(dialect, name, name_matches_loosely, entry);

	long number = strtol(name, NULL, 10);

	for (*entry = (struct entry){ dialect }; entry_next(entry);)
		if (entry->number == number)
			return true;
	*entry = (struct entry){ dialect, dialect->spare, .number = (int)number };
	return number <= dialect->highest_number;
}

enum name_match catalogue_find_bare(const char *name, struct entry *entry)
{
	if (search_first(BARE_DIALECTS, name, matches_but_for_case, entry))
		return MATCH_BUT_FOR_CASE;
	return search_first(BARE_DIALECTS, name, name_matches_loosely, entry) ? MATCH_LOOSE :
										MATCH_NONE;
}

bool catalogue_find_anywhere(const char *name, bool exact, struct entry *entry)
{
	if (!exact && catalogue_find_bare(name, entry) != MATCH_NONE)
		return true;
	return search_first(COUNT_OF(dialects) - 1, name,
			    exact ? matches_exactly : name_matches_loosely, entry);
}

bool catalogue_find_counterpart(const struct entry *model, const struct dialect *dialect,
				struct entry *entry)
{
	const char *group = model->family->shape->group;

	if (model->dialect == &builtin_dialect)
		return false;
	for (*entry = (struct entry){ dialect }; entry_next(entry);)
		if (strcmp(entry->family->shape->group, group) == 0 &&
		    !entry_needs_arguments(entry) &&
		    (entry->direction == model->direction || strcmp(group, "linear") == 0))
			return true;
	return false;
}

static void offer_names(struct nearest *nearest, const struct dialect *dialect)
{
	struct text name = text_new(nearest->arena);

	for (struct entry entry = { dialect }; entry_next(&entry);)
		for (size_t i = 0; entry_name(&entry, i, &name); i++)
			nearest_offer(nearest, name.bytes, entry_label(nearest->arena, &entry));
}

const char *catalogue_suggest(struct arena *arena, const struct dialect *dialect, const char *name)
{
	struct nearest nearest = { arena, name };
	struct entry elsewhere, counterpart;

	if (dialect && catalogue_find_anywhere(name, false, &elsewhere))
		return entry_label(arena,
				   catalogue_find_counterpart(&elsewhere, dialect, &counterpart) ?
					   &counterpart :
					   &elsewhere);
	if (dialect)
		offer_names(&nearest, dialect);
	if (!nearest.count)
		for (size_t i = 0; dialects[i]; i++)
			offer_names(&nearest, dialects[i]);
	return nearest_list(&nearest);
}

const char *catalogue_prefixes(struct arena *arena)
{
	struct text list = text_new(arena);

	for (size_t i = 0; engines[i]; i++)
		text_list(&list, engines[i]->prefix);
	return list.bytes;
}
