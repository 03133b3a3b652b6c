#include "cli/command.h"
#include <string.h>

#include "base/quote.h"

const struct command *command_find(const struct command *const *commands, const char *name)
{
	while (*commands && strcmp((*commands)->name, name) != 0)
		commands++;
	return *commands;
}

struct option_row command_option(const struct command *command, enum option_id id)
{
	struct option_row row = option_rows[id];

	if (id == OPTION_FORMAT)
		row.choices = command->formats;
	if (id == OPTION_FPS && !command->has_frames)
		row.help = "the rate of a table that counts frames";
	for (const struct own_option *own = command->own_options; own && own->help; own++) {
		if (own->id == id) {
			row.help = own->help;
			row.choices = own->choices ? own->choices : row.choices;
		}
	}
	return row;
}

const char *invocation_options_text(const struct invocation *invocation, option_set omitted)
{
	struct arena *arena = invocation->context->arena;
	struct text text = text_new(arena);

	for (int id = 0; id < OPTION_HELP; id++) {
		if (!((invocation->given & ~omitted) >> id & 1))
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
