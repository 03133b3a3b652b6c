/* Prints a chosen curve as the engine's users write it, from the templates in the engine's row. */
#include <string.h>

#include "base/number.h"
#include "dialect/call.h"
#include "write/engines/engine.h"

/* A spring's template has its call's arguments in the holes before this one. */
enum { SPRING_EXTRA_HOLE = 8 };

const char *family_wrapper(const struct family *family, enum setting setting)
{
	return setting == AS_CONSTANT ? family->as_constant :
	       setting == WITH_TIME   ? family->as_timed :
					NULL;
}

int call_printed_count(const struct call *call)
{
	const struct family *family = call->entry.family;
	int count = entry_parameter_count(&call->entry);

	while (count > family->written_arguments &&
	       (call_has_default(call, count - 1) ||
		family->parameters[count - 1]->is_never_written))
		count--;
	return count;
}

static const char *either(const char *first, const char *second)
{
	return first ? first : second;
}

static struct printed_choice print_call(struct arena *arena, const struct call *call,
					enum setting setting, bool is_within, const char *extra);

static const char *print_argument(const struct call *call, enum setting setting, int place,
				  struct text *imports)
{
	const struct parameter *parameter = call->entry.family->parameters[place];
	const struct style *style = &call->entry.dialect->style;
	struct text text = text_new(imports->arena);

	if (parameter->is_curve) {
		struct printed_choice part =
			print_call(text.arena, call->parts[place], setting, true, NULL);

		text_add(&text, part.text);
		text_print(imports, "%s ", part.imports);
	} else {
		bool is_real = !parameter->words && !parameter->point &&
			       !(parameter->domain && parameter->domain->whole);
		bool is_whole = call->arguments[place] == floor(call->arguments[place]) &&
				fabs(call->arguments[place]) < LARGEST_PLAIN;

		call_add_argument(&text, call, place);
		if (is_real)
			text_add(&text, either(is_whole ? style->whole_suffix : style->suffix, ""));
	}
	text_print(imports, "%s ", either(parameter->imports, ""));
	return FILL_TEMPLATE(text.arena, either(parameter->written, "$1"), text.bytes);
}

/* A named argument is left out if it has its default value, even if others follow it. */
static struct text print_arguments(const struct call *call, enum setting setting,
				   struct text *imports)
{
	const char *template = call->entry.dialect->style.argument;
	struct text list = text_new(imports->arena);

	for (int i = 0; i < call_printed_count(call); i++) {
		const struct parameter *parameter = call->entry.family->parameters[i];
		const char *name = parameter->name;

		if (!*name || ((template || parameter->is_curve) && call_has_default(call, i)))
			continue;

		const char *holes[] = { name, print_argument(call, setting, i, imports),
					text_format(list.arena, "%c%s", text_upper(*name),
						    name + 1) };

		if (template)
			text_add_template(&list, template, holes);
		else
			text_list(&list, holes[1]);
	}
	return list;
}

/* `is_within` says that the call is the argument of another curve. */
static struct printed_choice print_call(struct arena *arena, const struct call *call,
					enum setting setting, bool is_within, const char *extra)
{
	static const char *const directions[] = { "IN", "OUT", "IN_OUT", "OUT_IN" };
	const struct entry *entry = &call->entry;
	const struct family *family = entry->family;
	const struct style *style = &entry->dialect->style;
	struct text imports = text_new(arena), arguments = print_arguments(call, setting, &imports);

	if (extra)
		text_list(&arguments, extra);

	const char *holes[] = { entry_names(arena, entry).items[0], arguments.bytes,
				text_uppered(arena, family->stem), directions[entry->direction] };
	bool is_called = arguments.length || (style->always_calls && entry_parameter_count(entry));
	const char *own = either(
		is_within ? family->written_within : NULL,
		either(setting == BY_ITSELF ? NULL : family->written_as_constant, family->written));
	const char *usual = is_called ? either(style->call, "$1($2)") : either(style->name, "$1");
	const char *needs =
		either(is_within ? family->imports_within : family->imports, style->imports);
	bool is_string =
		!is_within && !own &&
		(style->quotes == QUOTES_CALLS || (style->quotes == QUOTES_NAMES && !is_called));

	if (needs && !is_string)
		text_add_template(&imports, needs, holes);
	return (struct printed_choice){ text_from_template(arena, either(own, usual), holes),
					imports.bytes, is_string, is_called };
}

static struct printed_choice print_spring(struct arena *arena, const struct choice *choice,
					  const char *extra)
{
	const char *template =
		either(choice->setting == AS_CONSTANT ? choice->spring->as_constant : NULL,
		       choice->spring->template);
	const char *holes[SPRING_EXTRA_HOLE + 1];

	for (int i = 0; i < SPRING_EXTRA_HOLE; i++) {
		struct text number = text_new(arena);

		text_add_exact(&number, choice->call.arguments[i]);
		text_add(&number, either(choice->dialect->style.suffix, ""));
		holes[i] = number.bytes;
	}
	holes[SPRING_EXTRA_HOLE] = extra ? text_format(arena, ", %s", extra) : "";
	return (struct printed_choice){ text_from_template(arena, template, holes),
					either(choice->spring->imports, ""),
					.has_arguments = true };
}

struct printed_choice choice_print(struct arena *arena, const struct choice *choice,
				   const char *extra)
{
	const struct style *style = &choice->dialect->style;

	if (choice->spring)
		return print_spring(arena, choice, extra);
	if (choice->fitted)
		return (struct printed_choice){ FILL_TEMPLATE(arena, style->last_resort,
							      choice->fitted, choice->fitted_name),
						either(style->last_resort_imports, ""),
						.is_string = style->resort == RESORT_TO_CSS,
						.has_arguments = true };

	const char *wrapper = family_wrapper(choice->call.entry.family, choice->setting);
	struct printed_choice printed =
		print_call(arena, &choice->call, choice->setting, false, wrapper ? NULL : extra);

	printed.is_wrapped = wrapper != NULL;
	if (wrapper)
		printed.text = FILL_TEMPLATE(arena, wrapper, printed.text, extra);
	return printed;
}
