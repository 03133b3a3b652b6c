#include "write/engines/wording.h"

#include <string.h>

#include "base/number.h"
#include "formula/elementary.h"
#include "formula/print.h"
#include "write/export.h"

static const char *word_call(struct arena *arena, const struct call *call, bool is_within);

static const char *suffix_for(const struct style *style, const char *digits)
{
	const char *suffix = strpbrk(digits, ".e") ? style->suffix : style->whole_suffix;

	return suffix ? suffix : "";
}

static const char *word_argument(struct arena *arena, const struct call *call, int place)
{
	const struct parameter *parameter = call->entry.family->parameters[place];
	bool is_real = !parameter->words && !parameter->point &&
		       !(parameter->domain && parameter->domain->whole);
	struct text text = text_new(arena);

	if (parameter->is_curve)
		text_add(&text, word_call(arena, call->parts[place], true));
	else
		call_add_argument(&text, call, place);
	if (is_real && !parameter->is_curve)
		text_add(&text, suffix_for(&call->entry.dialect->style, text.bytes));
	return parameter->written ? FILL_TEMPLATE(arena, parameter->written, text.bytes) :
				    text.bytes;
}

/* Those with names are left out at their defaults; the others, after the last that is not. */
static const char *word_arguments(struct arena *arena, const struct call *call)
{
	const struct family *family = call->entry.family;
	const char *template = call->entry.dialect->style.argument;
	struct text list = text_new(arena);
	int count = entry_parameter_count(&call->entry);

	while (count > family->written_arguments &&
	       (call_has_default(call, count - 1) ||
		family->parameters[count - 1]->is_never_written))
		count--;
	for (int i = 0; i < count; i++) {
		const char *name = family->parameters[i]->name;

		if (!*name ||
		    ((template || family->parameters[i]->is_curve) && call_has_default(call, i)))
			continue;

		const char *parts[] = { name, word_argument(arena, call, i),
					text_format(arena, "%c%s", text_upper(*name), name + 1) };

		if (template)
			text_add_template(&list, template, parts);
		else
			text_list(&list, parts[1]);
	}
	return list.bytes;
}

static const char *word_call(struct arena *arena, const struct call *call, bool is_within)
{
	static const char *const directions[] = { "IN", "OUT", "IN_OUT", "OUT_IN" };
	const struct entry *entry = &call->entry;
	const struct style *style = &entry->dialect->style;
	const char *parts[] = { entry_names(arena, entry).items[0], word_arguments(arena, call),
				text_uppered(arena, entry->family->stem),
				directions[entry->direction] };

	if (is_within && entry->family->written_within)
		return text_from_template(arena, entry->family->written_within, parts);
	if (entry->family->written)
		return text_from_template(arena, entry->family->written, parts);
	if (*parts[1] || (style->always_calls && entry_parameter_count(entry)))
		return text_from_template(arena, style->call ? style->call : "$1($2)", parts);
	return text_from_template(arena, style->name ? style->name : "$1", parts);
}

const char *wording_of_call(struct arena *arena, const struct call *call)
{
	return word_call(arena, call, false);
}

const char *wording_of_spring(struct arena *arena, const struct dialect *dialect,
			      const char *template, const struct spring *spring, int places)
{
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
