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
	const char *word; /* what has been typed of it */
	int kept;	  /* how many of its bytes begin every answer, such as "--loop=" */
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

/* Offers each curve with its prefix, and also without it if that means the same curve. */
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

/* Offers the tracks after @FILE#. Before the '#', the shell completes the file's name. */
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

/* Returns the option that still needs its value after this word, or else OPTION_COUNT. */
static enum option_id option_awaiting_value(const char *word)
{
	enum option_id id = option_find(word);
	bool is_alone = id != OPTION_COUNT && (word[1] == '-' ? !strchr(word, '=') : !word[2]);

	return is_alone && option_rows[id].argument ? id : OPTION_COUNT;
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
		awaited = awaited == OPTION_COUNT ? option_awaiting_value(words[i]) : OPTION_COUNT;
	}
	if (awaited == OPTION_COUNT && strchr(completion->word, '=')) {
		awaited = option_find(completion->word);
		completion->kept = (int)strcspn(completion->word, "=") + 1;
	}
	if (awaited != OPTION_COUNT) {
		offer_choices(completion, command_option(command, awaited).choices);
	} else if (completion->word[0] == '-') {
		for (enum option_id id = 0; id < OPTION_COUNT; id++)
			if (command_takes(command, id))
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
