/* What --help prints. */
#include "cli/command.h"
#include "dialect/catalogue.h"
#include "write/report.h"

enum { OPTION_INDENT = 27 };

static const char curve_forms[] =
	"A CURVE is one of these. Quote it if it has brackets, a star or a semicolon.\n"
	"  a name       easeOutBounce or ease-in; bevy:BackIn also names the engine\n"
	"  a call       cubic-bezier(0.4, 0, 0.2, 1), spring(170, 26), flip(QuadIn),\n"
	"               formula(t * t) or path(M0,0 Q0.5,0 1,1)\n"
	"  pasted code  curve: Curves.easeOut, or .SetEase(Ease.OutBack)\n"
	"  a timeline   [0s:0:ease-out][0.6s:320:auto][1s:300] has three keyframes, each\n"
	"               written [time:value:interpolation]. The interpolation to the\n"
	"               next key is a curve, a spline (auto, natural or pchip), or one\n"
	"               of HeroEngine's letters: L linear, H hold, S smooth, T twist,\n"
	"               I fast at first, O slow at first. A final L or P, as in\n"
	"               [0s:0][1s:1]P, plays it in a loop or back and forth.\n"
	"  a pattern    gd:* or *:BackInOut stands for all the curves that it matches\n"
	"  a file       @site.css stands for all the named curves, or tracks, in a file.\n"
	"               @site.css#fade/opacity selects one, and @site.css#fade/* some.\n"
	"               @- is standard input. 'ease help list' names the kinds of file.\n";

/* An option is listed in the last section that has it, and otherwise in the first. */
static const struct {
	const char *heading;
	option_set options;
} sections[] = {
	{ "Options" },
	{ "Input options", TEXT_OPTIONS | OPT(UNTIMED) | OPT(COLUMNS) },
	{ "Time options",
	  EDIT_OPTIONS | OPT(LOOP) | OPT(DELAY) | WINDOW_OPTIONS | GRID_OPTIONS | OPT(FPS) },
	{ "Value options", VALUE_OPTIONS | OPT(HEX) | OPT(NO_ALPHA) | OPT(SHOW) },
	{ "Output options", TABLE_OPTIONS | OPT(PROPERTY) | OPT(VAR) },
};

void help_write_overview(const struct command *const *commands, struct text *out)
{
	struct listing listing = { out->arena, 2 };

	text_add(out,
		 "ease turns an easing curve or an animation into a table of numbers, a plot,\n"
		 "CSS, source code or keyframes, with the exact maths of each engine.\n\n"
		 "Examples:\n");
	for (const struct command *const *command = commands; *command; command++) {
		if ((*command)->takes == TAKES_CURVES)
			text_print(out, "  %s\n", (*command)->examples[0]);
		listing_add_all(&listing,
				(const char *[]){ (*command)->name, (*command)->summary, NULL });
	}
	text_add(out, "\nUsage: ease COMMAND [OPERAND...] [OPTION...]\n\nCommands:\n");
	listing_print(&listing, "  ", out);
	text_print(
		out,
		"\n%s\nEach engine's names and maths are a dialect, with one of these prefixes:\n",
		curve_forms);
	report_paragraph(out, "", 2, catalogue_prefixes(out->arena));
	text_add(out,
		 "\n'ease help COMMAND' shows a command's options, and 'man ease' has recipes.\n");
}

static void write_option(struct option_row row, struct text *out)
{
	struct arena *arena = out->arena;
	const char *letter = row.letter ? text_format(arena, "-%c,", row.letter) : "";

	report_paragraph(out,
			 text_format(arena, "%5s --%s %s", letter, row.name,
				     row.argument ? row.argument : ""),
			 OPTION_INDENT, row.help);
	if (row.choices)
		report_paragraph(
			out, "", OPTION_INDENT,
			text_format(arena, "choices: %s", choices_text(arena, row.choices)));
}

static size_t section_of(enum option_id id)
{
	size_t section = COUNT_OF(sections) - 1;

	while (section > 0 && !option_set_has(sections[section].options, id))
		section--;
	return section;
}

void help_write_command(const struct command *command, struct text *out)
{
	text_print(out, "ease %s: %s\n\nExamples:\n", command->name, command->summary);
	for (size_t i = 0; i < COUNT_OF(command->examples) && command->examples[i]; i++)
		text_print(out, "  %s\n", command->examples[i]);
	text_print(out, "\nUsage: ease %s [OPTION...] %s\n\n", command->name, command->operands);
	report_paragraph(out, "", 0, command->description);
	if (command->takes == TAKES_CURVES || command->takes == TAKES_A_CURVE)
		text_print(out, "\n%s", curve_forms);
	for (size_t section = 0; section < COUNT_OF(sections); section++) {
		struct text options = text_new(out->arena);

		for (enum option_id id = 0; id < OPTION_COUNT; id++)
			if (command_takes(command, id) && section_of(id) == section)
				write_option(command_option(command, id), &options);
		if (options.length)
			text_print(out, "\n%s:\n%s", sections[section].heading, options.bytes);
	}
}
