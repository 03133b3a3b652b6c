/* `ease play` prints a curve's values in real time, or runs a program with each. */
#include <string.h>

#include "base/number.h"
#include "base/process.h"
#include "base/progress.h"
#include "base/template.h"
#include "cli/commands/commands.h"
#include "track/grid.h"

struct player {
	struct context *context;
	const struct signal *signal;
	int places; /* or PLACES_RGB or PLACES_RGBA */
	int width;  /* words in a line */
	char words[MOST_COMPONENTS][NUMBER_SIZE];
	struct text line;
	char *const *program; /* or NULL to print */
	struct sink sink;
};

static bool make_line(struct player *player, double t)
{
	double values[MOST_COMPONENTS];

	signal_at(player->signal, t, values);
	if (player->places < 0)
		values[0] = colour_for_hex(values);
	text_cut(&player->line, 0);
	for (int i = 0; i < player->width; i++) {
		if (!isfinite(values[i]))
			return error_usage(player->context, "the value at t = %.9g is not finite",
					   t);
		*field_write(player->words[i], values[i], player->places) = '\0';
		text_add(&player->line, i ? " " : "");
		text_add(&player->line, player->words[i]);
	}
	return true;
}

static bool check_program(const struct player *player)
{
	bool uses[1 + MOST_COMPONENTS];

	if (!*player->program)
		return error_usage(player->context, "a program to run must follow --");
	for (char *const *word = player->program; *word; word++)
		if (!template_check(player->context, *word, player->width, uses))
			return false;
	return true;
}

/* Returns the program's words, with the present values in place of {} and {1}, or after them. */
static char **fill_in(struct arena *arena, struct player *player)
{
	struct {
		char **items;
		size_t count;
	} arguments = { 0 };
	const char *words[1 + MOST_COMPONENTS] = { player->line.bytes };
	bool is_placed = false;

	for (int i = 0; i < player->width; i++)
		words[1 + i] = player->words[i];

	for (char *const *word = player->program; *word; word++) {
		struct text filled = text_new(arena);

		is_placed |= template_fill(&filled, *word, words);
		ARENA_APPEND(arena, &arguments, filled.bytes);
	}
	for (int i = 0; !is_placed && i < player->width; i++)
		ARENA_APPEND(arena, &arguments, player->words[i]);
	ARENA_APPEND(arena, &arguments, NULL);
	return arguments.items;
}

static bool run_program(struct player *player)
{
	struct arena scratch = { 0 };
	pid_t process;
	int fault = process_start(
		fill_in(&scratch, player),
		(int[]){ STREAM_EMPTY, STREAM_INHERITED, STREAM_INHERITED, STREAM_INHERITED },
		&process);

	arena_clear(&scratch);
	if (fault)
		return error_system(player->context, "cannot run '%s': %s", *player->program,
				    strerror(fault));

	const char *fate = process_wait(player->context->arena, process);

	return !fate || error_system(player->context, "'%s' %s, at the value %s", *player->program,
				     fate, player->line.bytes);
}

static bool print_line(struct player *player)
{
	text_print(&player->sink.buffer, "%s\n", player->line.bytes);
	return sink_flush(&player->sink);
}

static bool play(struct player *player, const struct grid *grid, bool changes_only)
{
	struct schedule schedule = { grid, clock_seconds, clock_sleep_until,
				     .drops = player->program };
	struct text last_line = text_new(player->context->arena);
	double t;

	while (schedule_wait(&schedule, &t)) {
		text_cut(&last_line, 0);
		text_add(&last_line, player->line.bytes);
		if (!make_line(player, t))
			return false;
		if (changes_only && strcmp(player->line.bytes, last_line.bytes) == 0)
			continue;
		if (!(player->program ? run_program(player) : print_line(player)))
			return false;
	}
	return true;
}

static bool run(struct invocation *invocation)
{
	struct context *context = invocation->context;
	struct player player = { context, .places = NUMBER_PLACES, .line = text_new(context->arena),
				 .program = invocation->after_dashes };
	struct grid grid = { .frame_rate = { 60, 1 } };
	struct named_tracks curves;
	struct signal *signal;

	if (!forbid_operands_after(invocation, 1) || !read_curve(invocation, &curves) ||
	    !read_signals(invocation, curves, &signal) || !read_places(invocation, &player.places))
		return false;

	bool is_endless = track_is_endless(signal->track) &&
			  !(invocation->given & (OPT(END) | OPT(CYCLES) | OPT(SAMPLES)));

	if (is_endless ? !read_endless_grid(invocation, &grid) :
			 !read_grid(invocation, curves, &grid))
		return false;
	player.signal = signal;
	player.width = has_option(invocation, OPTION_HEX) ? 1 : signal->type.width;
	if (has_option(invocation, OPTION_HEX))
		player.places = signal_is_translucent(signal) ? PLACES_RGBA : PLACES_RGB;
	if (player.program && !check_program(&player))
		return false;
	warnings_print(context, stderr);
	return sink_open(context, NULL, &player.sink) &&
	       play(&player, &grid, has_option(invocation, OPTION_CHANGES));
}

static const struct own_option own_options[] = {
	{ OPTION_CHANGES },
	{ OPTION_FPS, "play this many frames a second (default: 60)" },
	{ OPTION_SAMPLES, "play this many evenly spaced values; with --fps, stretch the motion to "
			  "this many frames" },
	{ 0 },
};

const struct command play_command = {
	.name = "play",
	.operands = "CURVE [-- PROGRAM...]",
	.summary = "print values in real time, or run a program with each",
	.examples = { "ease play SineInOut --duration 0.5 --fps 10",
		      "ease play CubicOut --from 100 --to 0 --round --changes -- echo volume {}%" },
	.description =
		"Prints each value when its time comes. A looping curve plays until it is "
		"interrupted, unless --end, --cycles or -n is given.\n\n"
		"If a PROGRAM follows --, it is run for each value instead, without a shell. In "
		"its arguments, {} stands for the value, and {1}, {2} and so on for one component. "
		"If it has none of these, the value is added at the end. Frames that fall due "
		"while the program is still running are skipped, but the last frame never is.",
	.options = CURVE_OPTIONS | WINDOW_OPTIONS | GRID_OPTIONS | VALUE_OPTIONS | OPT(HEX) |
		   OPT(PRECISION),
	.own_options = own_options,
	.takes = TAKES_A_CURVE,
	.runs_program = true,
	.has_frames = true,
	.run = run,
};
