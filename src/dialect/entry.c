#include "dialect/entry.h"

#include <string.h>

/* Sets the direction for the entry's step. Returns false if the family has no such curve. */
static bool settle_direction(struct entry *entry)
{
	const struct family *family = entry->family;
	unsigned wanted = family->directions ? family->directions : ~0U;

	entry->direction =
		(entry->dialect->first_direction + (unsigned)entry->step) % DIRECTION_COUNT;
	if (family->alone && !family->directions)
		return entry->direction == DIRECTION_IN;
	return wanted & 1U << entry->direction &&
	       (family->alone || entry->dialect->spellings[entry->direction]);
}

bool entry_next(struct entry *entry)
{
	if (!entry->family) {
		entry->family = entry->dialect->families;
		entry->number = entry->step = -1;
	}
	do {
		if (++entry->step == DIRECTION_COUNT) {
			entry->step = 0;
			entry->family++;
		}
		if (!entry->family->stem)
			return false;
	} while (!settle_direction(entry));
	entry->number++;
	return true;
}

static size_t count_words(const char *words)
{
	size_t count = 1;

	for (; *words; words++)
		count += *words == ' ';
	return count;
}

static const char *skip_words(const char *words, size_t count)
{
	while (count--)
		words = strchr(words, ' ') + 1;
	return words;
}

static const char *patterns_of(const struct entry *entry)
{
	return entry->family->alone ? "%" : entry->dialect->spellings[entry->direction];
}

/* A spelling is a pattern with the stem, or one of its aliases, in place of the '%'. */
static size_t count_spellings(const struct entry *entry)
{
	const char *aliases = entry->family->aliases;

	return count_words(patterns_of(entry)) * (1 + (aliases ? count_words(aliases) : 0));
}

/* The index runs through each pattern with the stem, then each with the first alias, and so on. */
static void add_spelling(struct text *text, const struct entry *entry, size_t index)
{
	const struct family *family = entry->family;

	if (family == entry->dialect->spare) {
		text_print(text, "%d", entry->number);
		return;
	}

	size_t patterns = count_words(patterns_of(entry)), alias = index / patterns;
	const char *pattern = skip_words(patterns_of(entry), index % patterns);
	const char *stem = alias ? skip_words(family->aliases, alias - 1) : family->stem;
	const char *ending = strchr(pattern, '%') + 1;

	text_append(text, pattern, strcspn(pattern, "%"));
	text_append(text, stem, strcspn(stem, " "));
	text_append(text, ending, strcspn(ending, " "));
}

/* Returns one of the aliases that a dialect has for a whole name, or NULL after the last. */
static const char *find_alias(const struct dialect *dialect, const char *name, size_t index)
{
	for (const struct alias *alias = dialect->aliases; alias && alias->alias; alias++)
		if (strcmp(alias->name, name) == 0 && index-- == 0)
			return alias->alias;
	return NULL;
}

bool entry_name(const struct entry *entry, size_t index, struct text *name)
{
	size_t spellings = count_spellings(entry);

	text_cut(name, 0);
	if (index < spellings) {
		add_spelling(name, entry, index);
		return true;
	}
	add_spelling(name, entry, 0);

	const char *alias = find_alias(entry->dialect, name->bytes, index - spellings);

	text_cut(name, 0);
	if (alias)
		text_add(name, alias);
	return alias != NULL;
}

struct strings entry_names(struct arena *arena, const struct entry *entry)
{
	struct strings names = { 0 };

	for (struct text name = text_new(arena); entry_name(entry, names.count, &name);
	     name = text_new(arena))
		ARENA_APPEND(arena, &names, name.bytes);
	return names;
}

void entry_add_label(struct text *text, const struct entry *entry)
{
	text_add(text, entry->dialect->prefix);
	text_add(text, *entry->dialect->prefix ? ":" : "");
	add_spelling(text, entry, 0);
}

const char *entry_label(struct arena *arena, const struct entry *entry)
{
	struct text label = text_new(arena);

	entry_add_label(&label, entry);
	return label.bytes;
}

int entry_parameter_count(const struct entry *entry)
{
	int count = 0;

	while (count < MOST_PARAMETERS && entry->family->parameters[count])
		count++;
	return count;
}

bool entry_needs_body(const struct entry *entry)
{
	return entry->family->body > BODY_STOPS;
}

bool entry_needs_arguments(const struct entry *entry)
{
	for (int i = 0; i < entry_parameter_count(entry); i++)
		if (isnan(entry->family->parameters[i]->fallback))
			return true;
	return entry_needs_body(entry);
}

int entry_find_parameter(const struct entry *entry, const char *name)
{
	for (int i = 0; i < entry_parameter_count(entry); i++)
		if (parameter_is_named(entry->family->parameters[i], name))
			return i;
	return -1;
}

const char *entry_signature(struct arena *arena, const struct entry *entry)
{
	struct text signature = text_new(arena);

	if (entry_needs_body(entry))
		return entry->family->body == BODY_FORMULA ? "EXPRESSION" : "DATA";

	for (int i = 0; i < entry_parameter_count(entry); i++) {
		const struct parameter *parameter = entry->family->parameters[i];

		if (*parameter->name)
			text_list(&signature, parameter->name);
		if (parameter->default_curve) {
			text_print(&signature, "=%s", parameter->default_curve);
		} else if (!isnan(parameter->fallback)) {
			text_add(&signature, "=");
			parameter_add_value(&signature, parameter, parameter->fallback);
		}
	}
	return signature.bytes;
}
