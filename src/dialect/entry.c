#include "dialect/entry.h"

#include <stdio.h>
#include <string.h>

/* Whether the entry's family has a curve for its spelling. Sets the direction. */
static bool settle_direction(struct entry *entry)
{
	const struct family *family = entry->family;
	const struct spelling *spelling = &entry->dialect->spellings[entry->spelling];

	if (family->alone) {
		entry->direction = DIRECTION_IN;
		while (family->directions > 1U << entry->direction)
			entry->direction++;
		return entry->spelling == 0;
	}
	entry->direction = spelling->direction;
	return spelling->patterns &&
	       (!family->directions || family->directions & 1U << spelling->direction);
}

bool entry_next(struct entry *entry)
{
	if (!entry->family) {
		entry->family = entry->dialect->families;
		entry->number = entry->spelling = -1;
	}
	do {
		if (++entry->spelling == DIRECTION_COUNT) {
			entry->spelling = 0;
			entry->family++;
		}
		if (!entry->family->stem)
			return false;
	} while (!settle_direction(entry));
	entry->number++;
	return true;
}

static const char *next_word(const char *words)
{
	const char *space = strchr(words, ' ');

	return space ? space + 1 : NULL;
}

static void add_spellings(struct names *names, const char *patterns, const char *stem)
{
	for (const char *pattern = patterns; pattern; pattern = next_word(pattern)) {
		char *out = names->items[names->count++];

		for (const char *c = pattern; *c && *c != ' '; c++) {
			if (*c != '%')
				*out++ = *c;
			for (const char *s = stem; *c == '%' && *s && *s != ' '; s++)
				*out++ = *s;
		}
		*out = '\0';
	}
}

void entry_names(const struct entry *entry, struct names *names)
{
	const struct family *family = entry->family;
	const char *patterns =
		family->alone ? "%" : entry->dialect->spellings[entry->spelling].patterns;

	names->count = 0;
	add_spellings(names, patterns, family->stem);
	if (family == entry->dialect->spare)
		snprintf(names->items[0], NAME_SIZE, "%d", entry->number);
	for (const char *stem = family->aliases; stem; stem = next_word(stem))
		add_spellings(names, patterns, stem);
	for (const struct alias *alias = entry->dialect->aliases; alias && alias->alias; alias++)
		if (strcmp(alias->name, names->items[0]) == 0)
			add_spellings(names, "%", alias->alias);
}

void entry_add_label(struct text *text, const struct entry *entry)
{
	struct names names;

	entry_names(entry, &names);
	text_add(text, entry->dialect->prefix);
	text_add(text, *entry->dialect->prefix ? ":" : "");
	text_add(text, names.items[0]);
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

bool entry_needs_arguments(const struct entry *entry)
{
	for (int i = 0; i < entry_parameter_count(entry); i++)
		if (isnan(entry->family->parameters[i]->fallback))
			return true;
	return entry->family->part_count > 0;
}

const char *entry_signature(struct arena *arena, const struct entry *entry)
{
	struct text signature = text_new(arena);

	for (int i = 0; i < entry->family->part_count; i++)
		text_list(&signature, i ? "g" : "f");
	for (int i = 0; i < entry_parameter_count(entry); i++) {
		const struct parameter *parameter = entry->family->parameters[i];

		text_list(&signature, parameter->name);
		if (!isnan(parameter->fallback)) {
			text_add(&signature, "=");
			parameter_add_value(&signature, parameter, parameter->fallback);
		}
	}
	return signature.bytes;
}

const char *entry_equation(struct arena *arena, const struct entry *entry)
{
	static const char *const derived[][DIRECTION_COUNT] = {
		[GIVES_IN] = { "", "; Out = flip(In)", "; InOut = inout(In)",
			       "; OutIn = outin(In)" },
		[GIVES_OUT] = { "; In = flip(Out)", "", "; InOut = outin(Out)",
				"; OutIn = inout(Out)" },
		[GIVES_WHOLE] = { "", "", "", "" },
	};
	const struct shape *shape = entry->family->shape;

	return text_format(arena, "%s%s", shape->equation, derived[shape->gives][entry->direction]);
}
