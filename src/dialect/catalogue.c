#include "dialect/catalogue.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/nearest.h"

/* The order is frozen, as it decides what a bare name means: add at the end. */
const struct dialect *const dialects[] = {
	&builtin_dialect, &gd_dialect,	     &css_dialect,
	&lol_dialect,	  &bevy_dialect,     &penner_dialect,
	&qt_dialect,	  &janet_dialect,    &d3_dialect,
	&gsap_dialect,	  &hero_dialect,     &godot_dialect,
	&cocos_dialect,	  &flutter_dialect,  &android_dialect,
	&motion_dialect,  &rn_dialect,	     &anime_dialect,
	&apple_dialect,	  &material_dialect, &tailwind_dialect,
	&dotween_dialect, &blender_dialect,  &osu_dialect,
	&fastled_dialect, &lvgl_dialect,     NULL,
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

static bool is_alias(const struct dialect *dialect, const char *name, name_test *matches)
{
	for (const struct alias *alias = dialect->aliases; alias && alias->alias; alias++)
		if (matches(name, alias->alias))
			return true;
	return false;
}

/* Spelling out every name is slow, and most families are ruled out by their stems alone. */
static bool may_spell(const struct dialect *dialect, const struct family *family, const char *name)
{
	for (const char *alias = family->aliases; alias; alias = strchr(alias + 1, ' '))
		if (name_may_contain(name, alias))
			return true;
	return family == dialect->spare || name_may_contain(name, family->stem);
}

static bool search(const struct dialect *dialect, const char *name, name_test *matches,
		   struct entry *entry)
{
	struct arena scratch = { 0 };
	struct text known = text_new(&scratch);
	const struct family *ruled_out = NULL;
	bool found = false, may_be_any = is_alias(dialect, name, matches);

	for (*entry = (struct entry){ dialect }; !found && entry_next(entry);) {
		if (entry->family == ruled_out)
			continue;
		if (!may_be_any && !may_spell(dialect, entry->family, name)) {
			ruled_out = entry->family;
			continue;
		}
		for (size_t i = 0; !found && entry_name(entry, i, &known); i++)
			found = matches(name, known.bytes);
	}
	arena_clear(&scratch);
	return found;
}

static bool search_all(enum precedence least, const char *name, name_test *matches,
		       struct entry *entry)
{
	for (size_t i = 0; dialects[i]; i++)
		if (dialects[i]->precedence >= least && search(dialects[i], name, matches, entry))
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

const char *dialect_unqualified(const struct dialect *dialect, const char *name)
{
	size_t longest = 0;

	for (const char *word = dialect->qualifiers; word && *word; word += strspn(word, " ")) {
		size_t length = strcspn(word, " ");

		if (length > longest && strncmp(name, word, length) == 0)
			longest = length;
		word += length;
	}
	return name + longest;
}

bool catalogue_find(const struct dialect *dialect, const char *name, struct entry *entry)
{
	if (!dialect->numbered || !*name || name[strspn(name, "0123456789")])
		return search(dialect, dialect_unqualified(dialect, name), name_matches_loosely,
			      entry) ||
		       (dialect->annex && catalogue_find(dialect->annex, name, entry));

	long number = strtol(name, NULL, 10);

	for (*entry = (struct entry){ dialect }; entry_next(entry);)
		if (entry->number == number)
			return true;
	*entry = (struct entry){ dialect, dialect->spare, .number = (int)number };
	return number <= dialect->highest_number;
}

bool catalogue_find_bare(const char *name, struct entry *entry)
{
	return search_all(TAKES_BARE_NAMES, name, matches_but_for_case, entry) ||
	       search_all(TAKES_BARE_NAMES, name, name_matches_loosely, entry);
}

bool catalogue_find_anywhere(const char *name, struct entry *entry)
{
	return catalogue_find_bare(name, entry) ||
	       search_all(TAKES_OWN_NAMES, name, name_matches_loosely, entry);
}

struct entries catalogue_find_namesakes(struct arena *arena, const char *name)
{
	struct entries namesakes = { 0 };
	struct entry entry;

	for (size_t i = 0; dialects[i]; i++)
		if (search(dialects[i], dialect_unqualified(dialects[i], name), matches_exactly,
			   &entry))
			ARENA_APPEND(arena, &namesakes, entry);
	return namesakes;
}

bool entry_is_spelt(const struct entry *entry, const char *name)
{
	struct arena scratch = { 0 };
	struct text known = text_new(&scratch);
	bool found = false;

	for (size_t i = 0; !found && entry_name(entry, i, &known); i++)
		found = matches_exactly(name, known.bytes);
	arena_clear(&scratch);
	return found;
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

const char *catalogue_prefixes(struct arena *arena)
{
	struct text list = text_new(arena);

	for (size_t i = 0; engines[i]; i++)
		text_list(&list, engines[i]->prefix);
	return list.bytes;
}
