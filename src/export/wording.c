#include "export/wording.h"

#include <string.h>

#include "base/number.h"
#include "export/export.h"
#include "formula/elementary.h"
#include "formula/print.h"

static const char *in_capitals(struct arena *arena, const char *word)
{
	char *capitals = text_format(arena, "%s", word);

	for (char *c = capitals; *c; c++)
		*c = text_upper(*c);
	return capitals;
}

static const char *word_argument(struct arena *arena, const struct call *call, int place)
{
	const struct parameter *parameter = call->entry.family->parameters[place];
	const char *suffix = call->entry.dialect->style.suffix;
	struct text text = text_new(arena);

	if (parameter->is_curve)
		return wording_of_call(arena, call->parts[place]);
	call_add_argument(&text, call, place);
	text_add(&text, suffix && !parameter->words ? suffix : "");
	return text.bytes;
}

/* Up to the last that is not at its default. */
static const char *word_arguments(struct arena *arena, const struct call *call)
{
	const char *template = call->entry.dialect->style.argument;
	struct text list = text_new(arena);
	int count = entry_parameter_count(&call->entry);

	while (count > 0 && call_has_default(call, count - 1))
		count--;
	for (int i = 0; i < count; i++) {
		const char *parts[] = { call->entry.family->parameters[i]->name,
					word_argument(arena, call, i) };

		if (!template)
			text_list(&list, parts[1]);
		else if (!call_has_default(call, i))
			text_add_template(&list, template, parts);
	}
	return list.bytes;
}

const char *wording_of_call(struct arena *arena, const struct call *call)
{
	static const char *const directions[] = { "IN", "OUT", "IN_OUT", "OUT_IN" };
	const struct entry *entry = &call->entry;
	const struct style *style = &entry->dialect->style;
	const char *parts[] = { entry_names(arena, entry).items[0], word_arguments(arena, call),
				in_capitals(arena, entry->family->stem),
				directions[entry->direction] };

	if (entry->family->written)
		return text_from_template(arena, entry->family->written, parts);
	if (*parts[1] || (style->always_calls && entry_parameter_count(entry)))
		return text_from_template(arena, style->call ? style->call : "$1($2)", parts);
	return text_from_template(arena, style->name ? style->name : "$1", parts);
}

const char *wording_of_spring(struct arena *arena, const struct dialect *dialect,
			      const struct spring *spring, int places)
{
	const char *template = dialect->style.springs[spring->velocity != 0];
	double numbers[] = {
		spring->stiffness,	    spring->damping,	  spring->mass,
		spring->velocity,	    spring_ratio(spring), spring->stiffness / spring->mass,
		TURN / spring_omega(spring)
	};
	const char *parts[COUNT_OF(numbers)];

	for (size_t i = 0; i < COUNT_OF(numbers); i++)
		parts[i] = text_format(arena, "%s%s", number_text(arena, numbers[i], places),
				       dialect->style.suffix ? dialect->style.suffix : "");
	return template ? text_from_template(arena, template, parts) : NULL;
}
