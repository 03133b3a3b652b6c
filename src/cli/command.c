#include "cli/command.h"

#include <string.h>

const struct command *command_find(const struct command *const *commands, const char *name)
{
	while (*commands && strcmp((*commands)->name, name) != 0)
		commands++;
	return *commands;
}

choice_list *command_choices(const struct command *command, enum option_id id)
{
	return id == OPTION_FORMAT ? command->formats : option_rows[id].choices;
}

const char *choices_text(struct arena *arena, choice_list *choices)
{
	struct text list = text_new(arena);

	for (size_t i = 0; choices(i); i++)
		text_list(&list, choices(i));
	return list.bytes;
}
