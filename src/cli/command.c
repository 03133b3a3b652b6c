#include "cli/command.h"

#include <string.h>

#include "base/quote.h"

const struct command *command_find(const struct command *const *commands, const char *name)
{
	while (*commands && strcmp((*commands)->name, name) != 0)
		commands++;
	return *commands;
}

static const struct own_option *find_own(const struct command *command, enum option_id id)
{
	for (const struct own_option *own = command->own_options; own && (own->id || own->help);
	     own++)
		if (own->id == id)
			return own;
	return NULL;
}

bool command_takes(const struct command *command, enum option_id id)
{
	return id == OPTION_HELP || option_set_has(command->options, id) || find_own(command, id);
}

struct option_row command_option(const struct command *command, enum option_id id)
{
	const struct own_option *own = find_own(command, id);
	struct option_row row = option_rows[id];

	if (id == OPTION_FORMAT)
		row.choices = command->formats;
	if (id == OPTION_FPS && !command->has_frames)
		row.help = "give the frame rate of an input table that has frame numbers";
	if (own && own->help)
		row.help = own->help;
	if (own && own->choices)
		row.choices = own->choices;
	return row;
}

void invocation_set(struct invocation *invocation, enum option_id id, const char *value)
{
	invocation->values[id] = value;
	if ((int)id < OPTION_SET_BITS)
		invocation->given |= (option_set)1 << id;
}

const char *invocation_options_text(const struct invocation *invocation, option_set omitted)
{
	struct arena *arena = invocation->context->arena;
	struct text text = text_new(arena);

	for (enum option_id id = 0; id < OPTION_HELP; id++) {
		if (!invocation->values[id] || option_set_has(omitted, id))
			continue;
		text_print(&text, " --%s", option_rows[id].name);
		if (option_rows[id].argument)
			text_print(&text, " %s", quote_for_shell(arena, invocation->values[id]));
	}
	return text.bytes;
}

const char *choices_text(struct arena *arena, choice_list *choices)
{
	struct text list = text_new(arena);

	for (size_t i = 0; choices(i); i++)
		text_list(&list, choices(i));
	return list.bytes;
}
