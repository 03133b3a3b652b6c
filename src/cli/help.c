/* What --help prints. */
#include "cli/command.h"
#include "dialect/catalogue.h"
#include "write/report.h"

enum { OPTION_INDENT = 24, FORM_INDENT = 14 };

static const char curve_forms[] =
	"A CURVE is one of these; quote any with brackets, a star or a semicolon:\n"
	"  a name      ElasticIn, easeOutBounce, ease-in, bevy:ExponentialIn, gd:5\n"
	"  a call      ElasticIn(0.3), cubic-bezier(.4,0,.2,1), spring(170, 26),\n"
	"              flip(QuadIn), formula(t * t), path(M0,0 Q0.5,0 1,1)\n"
	"  source code curve: Curves.easeOut, or .SetEase(Ease.OutBack), as it stands\n"
	"  a timeline  [0s:0:ease-out][0.6s:320:auto][1s:300] is keys of\n"
	"              [time:value:how]. how is any curve, auto, natural, pchip, or\n"
	"              L linear, H hold, S smooth, T twist, I or O. As in HeroEngine,\n"
	"              I starts fast and O starts slow, and [0:0][1:1]P;2 has shares\n"
	"              for times, then O once, L loop or P ping-pong, and the seconds.\n"
	"  a pattern   gd:* or *:BackInOut, where several curves may stand\n"
	"  a file      @intro.txt, @table.csv, @lottie.json#TRACK, @model.glb#walk/*,\n"
	"              or @- for standard input\n";

void help_write_overview(const struct command *const *commands, struct text *out)
{
	struct listing listing = { out->arena, 2 };

	text_add(out,
		 "ease evaluates and plots easing curves and keyframe timelines.\n\nExamples:\n");
	for (const struct command *const *command = commands; *command; command++) {
		if ((*command)->takes == TAKES_CURVES)
			text_print(out, "  %s\n", (*command)->examples[0]);
		listing_add_all(&listing,
				(const char *[]){ (*command)->name, (*command)->summary, NULL });
	}
	text_add(out, "\nUsage: ease COMMAND [OPERAND...] [OPTION...]\n\n");
	listing_print(&listing, "  ", out);
	text_print(out, "\n%s\n", curve_forms);
	report_paragraph(out, "Dialects:", FORM_INDENT, catalogue_prefixes(out->arena));
	text_add(out, "\nMore: ease help COMMAND, man ease, man ease-language, man ease-curves.\n");
}

static void write_option(struct option_row row, struct text *out)
{
	struct text label = text_new(out->arena), help = text_new(out->arena);

	if (row.letter)
		text_print(&label, "  -%c,", row.letter);
	text_print(&label, "%s --%s %s", row.letter ? "" : "     ", row.name,
		   row.argument ? row.argument : "");
	text_add(&help, row.help);
	if (row.choices)
		text_print(&help, ": %s", choices_text(out->arena, row.choices));
	if (row.alias)
		text_print(&help, "; also --%s", row.alias);
	report_paragraph(out, label.bytes, OPTION_INDENT, help.bytes);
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
	text_add(out, "\nOptions:\n");
	for (int id = 0; id <= OPTION_HELP; id++)
		if ((command->options | OPT(HELP)) >> id & 1)
			write_option(command_option(command, (enum option_id)id), out);
}
