/* What the shells' completion scripts ask for, by running `ease __complete WORD...`. */
#include <string.h>
#include <strings.h>

#include "base/display.h"
#include "cli/command.h"
#include "dialect/catalogue.h"
#include "read/file.h"
#include "read/operands.h"

struct completion {
	struct text *out;
	const char *word; /* so far */
	int kept;	  /* bytes of it that every answer begins with, such as "--loop=" */
};

static void offer(const struct completion *completion, const char *prefix, const char *name)
{
	const char *whole = text_format(completion->out->arena, "%.*s%s%s", completion->kept,
					completion->word, prefix, name);

	if (strncasecmp(whole, completion->word, strlen(completion->word)) == 0)
		text_print(completion->out, "%s\n", whole);
}

static void offer_choices(struct completion *completion, choice_list *choices)
{
	const char *comma = strrchr(completion->word, ',');

	if (comma)
		completion->kept = (int)(comma - completion->word) + 1;
	for (size_t i = 0; choices && choices(i); i++)
		offer(completion, "", choices(i));
}

/* Each with its prefix; and without, if that means the same curve. */
static void offer_curves(const struct completion *completion)
{
	for (size_t i = 0; dialects[i]; i++) {
		for (struct entry entry = { dialects[i] }, bare; entry_next(&entry);) {
			const char *name = entry_names(completion->out->arena, &entry).items[0];

			offer(completion, "", entry_label(completion->out->arena, &entry));
			if (i > 0 && catalogue_find_bare(name, &bare) &&
			    entry_is_spelt(&bare, name) && bare.family == entry.family)
				offer(completion, "", name);
		}
	}
}

/* After @FILE#. Before the '#', the shell's own completion of file names is better. */
static void offer_tracks(struct completion *completion)
{
	struct context quiet = { completion->out->arena };
	const char *track, *path = operand_split_file(quiet.arena, completion->word, &track);
	struct file file;

	if (!track || strcmp(path, "-") == 0)
		return;
	completion->kept = (int)(track - completion->word);
	if (file_open(&(struct parser){ .context = &quiet, .rate = NAN }, path, &file) &&
	    file.format != &curve_format)
		FOR_EACH(const struct listed_track, listed, file.tracks)
			offer(completion, "", display_text(quiet.arena, listed->name));
	file_close(&file);
}

/* The option that a word is, if it takes a value; or OPTION_COUNT. */
static enum option_id find_option(const char *word)
{
	int id = 0;

	for (size_t length = strcspn(word, "="); id < OPTION_COUNT; id++) {
		const struct option_row *row = &option_rows[id];
		bool is_long = length == 2 + strlen(row->name) && word[1] == '-' &&
			       strncmp(word + 2, row->name, length - 2) == 0;

		if (word[0] == '-' && row->argument &&
		    (is_long || (length == 2 && word[1] == row->letter)))
			break;
	}
	return (enum option_id)id;
}

static void complete_in_command(const struct command *command, char *const *words, size_t count,
				struct completion *completion)
{
	enum option_id awaited = OPTION_COUNT;
	size_t operands = 0;

	for (size_t i = 1; i + 1 < count; i++) {
		if (strcmp(words[i], "--") == 0)
			return;
		operands += awaited == OPTION_COUNT && words[i][0] != '-';
		awaited = awaited == OPTION_COUNT && !strchr(words[i], '=') ?
				  find_option(words[i]) :
				  OPTION_COUNT;
	}
	if (awaited == OPTION_COUNT && strchr(completion->word, '=')) {
		awaited = find_option(completion->word);
		completion->kept = (int)strcspn(completion->word, "=") + 1;
	}
	if (awaited != OPTION_COUNT) {
		offer_choices(completion, command_option(command, awaited).choices);
	} else if (completion->word[0] == '-') {
		for (int id = 0; id <= OPTION_HELP; id++)
			if ((command->options | OPT(HELP)) >> id & 1)
				offer(completion, "--", option_rows[id].name);
	} else if (completion->word[0] == '@') {
		offer_tracks(completion);
	} else if (command->takes == TAKES_DIALECTS) {
		offer_choices(completion, option_rows[OPTION_DIALECT].choices);
	} else if (command->takes == TAKES_CURVES ||
		   (command->takes == TAKES_A_CURVE && operands == 0)) {
		offer_curves(completion);
	}
}

void complete_words(const struct command *const *commands, char *const *words, size_t count,
		    struct text *out)
{
	struct completion completion = { out, count ? words[count - 1] : "" };
	const struct command *command = count > 1 ? command_find(commands, words[0]) : NULL;

	if (command) {
		complete_in_command(command, words, count, &completion);
	} else if (completion.word[0] == '-') {
		offer(&completion, "--", option_rows[OPTION_HELP].name);
		offer(&completion, "--", option_rows[OPTION_VERSION].name);
	} else if (count <= 1 || strcmp(words[0], "help") == 0) {
		for (; *commands; commands++)
			offer(&completion, "", (*commands)->name);
		offer(&completion, "", "help");
	}
}
