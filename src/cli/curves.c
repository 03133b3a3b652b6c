#include "cli/curves.h"

#include <string.h>

#include "base/number.h"
#include "base/tally.h"
#include "cli/suggestion.h"

enum { DEFAULT_SAMPLES = 101, CAPTION_WIDTH = 76, COMMENT_WIDTH = 2000 };

static bool set_in_time(struct invocation *invocation, struct track *track)
{
	size_t loop = track->loop;

	if (!read_seconds(invocation, OPTION_DURATION, &from_zero, &track->length) ||
	    !read_seconds(invocation, OPTION_DELAY, &from_zero, &track->delay) ||
	    !read_choice(invocation, OPTION_LOOP, &loop))
		return false;
	track->loop = (enum loop)loop;
	if (!isfinite(track->delay + track_cycle(track)))
		return error_usage(
			invocation->context,
			"the delay and the duration add up to a time that is not finite");
	return track->length > 0 || track->loop == LOOP_ONCE ||
	       error_usage(invocation->context, "a loop cannot have length 0");
}

static bool read_interp(struct invocation *invocation, struct parser *parser)
{
	struct scanner *scanner = &parser->scanner;

	if (!has_option(invocation, OPTION_INTERP))
		return true;
	*scanner = scanner_new(invocation->context, invocation->values[OPTION_INTERP]);
	if (parse_way(parser, &parser->interp) &&
	    (!*scanner->at || scanner_expected(scanner, "the end of the way")))
		return true;
	invocation->context->error.message = text_format(invocation->context->arena, "--interp: %s",
							 invocation->context->error.message);
	if (!invocation->context->error.hint ||
	    strstr(invocation->context->error.hint, "ease list"))
		error_hint(
			invocation->context,
			"it takes auto, natural, pchip, hermite(...), one of the letters L, H, I, O, S and T, or a curve");
	return false;
}

static void warn_of_idle_options(struct invocation *invocation, const struct parser *parser)
{
	if (!isnan(parser->rate) && !parser->rate_was_used)
		warning_add(
			invocation->context,
			"--rate changed nothing: no curve here lacks a value for a parameter named rate%s",
			invocation->command->options & OPT(FPS) ?
				"; for a sampling rate, use --fps" :
				"");
	if (parser->interp && (!parser->interp_was_used ||
			       (parser->interp->text && strcmp(parser->interp->text, "L") == 0)))
		warning_add(
			invocation->context,
			"--interp changed nothing: it takes the place of L, in tables and in keys that name no way to the next");
}

static bool read_first(struct invocation *invocation, size_t count, struct operands *curves)
{
	struct context *context = invocation->context;
	struct parser parser = { .scanner.context = context, .rate = NAN };
	size_t dialect = 0;

	*curves = (struct operands){ 0 };
	if (!invocation->operand_count) {
		error_usage(context, "%s needs a curve", invocation->command->name);
		return error_hint(context, "try: %s", invocation->command->examples[0]);
	}
	if (!read_number(invocation, OPTION_RATE, NULL, &parser.rate)) {
		suggest_calls_for_rates(invocation);
		return false;
	}
	if (!read_choice(invocation, OPTION_DIALECT, &dialect))
		return false;
	parser.dialect = has_option(invocation, OPTION_DIALECT) ? engines[dialect] : NULL;
	if (!read_interp(invocation, &parser))
		return false;
	for (size_t i = 0; i < count; i++) {
		if (!operands_parse(&parser, invocation->operands[i], curves)) {
			if (i > 0)
				suggest_options(invocation);
			return false;
		}
	}
	warn_of_idle_options(invocation, &parser);
	for (size_t i = 0; i < curves->count; i++)
		if (!set_in_time(invocation, &curves->items[i].track))
			return false;
	return true;
}

bool read_curves(struct invocation *invocation, struct operands *curves)
{
	return read_first(invocation, invocation->operand_count, curves);
}

bool read_curve(struct invocation *invocation, struct operands *curves)
{
	if (!read_first(invocation, 1, curves))
		return false;
	/* A pattern that stands for one curve goes on doing so as dialects are added. */
	if (curves->count > 1 && curves->items->call.entry.family &&
	    dialect_is_original(curves->items->call.entry.dialect) &&
	    !dialect_is_original(curves->items[1].call.entry.dialect))
		curves->count = 1;
	if (curves->count == 1)
		return true;
	error_usage(invocation->context, "%s takes one curve, but this pattern stands for %zu",
		    invocation->command->name, curves->count);
	return error_hint(invocation->context, "the first is %s",
			  text_for_shell(invocation->context->arena,
					 curve_caption(invocation->context->arena, curves->items)));
}

bool read_window(struct invocation *invocation, struct operands curves, struct window *window)
{
	double cycles = 1;

	*window = (struct window){ 0, 0 };
	if (!forbid_with(invocation, OPTION_END, OPT(CYCLES)) ||
	    !read_number(invocation, OPTION_CYCLES, &from_zero, &cycles))
		return false;
	for (size_t i = 0; i < curves.count; i++)
		window->end =
			fmax(window->end, curves.items[i].track.delay +
						  cycles * track_cycle(&curves.items[i].track));
	if (!read_seconds(invocation, OPTION_START, NULL, &window->start) ||
	    !read_seconds(invocation, OPTION_END, NULL, &window->end))
		return false;
	if (window->end < window->start)
		return error_usage(invocation->context,
				   "--end (%.9g) is earlier than --start (%.9g)", window->end,
				   window->start);
	return isfinite(window->end - window->start) ||
	       error_usage(invocation->context, "the length of the window is not finite");
}

void warn_of_late_start(struct invocation *invocation, struct operands curves)
{
	char digits[NUMBER_SIZE];

	FOR_EACH(const struct operand, curve, curves)
		if (curve->late_start > 0 && !has_option(invocation, OPTION_START))
			warning_add(
				invocation->context,
				"the table holds its first value for nearly all of this window; to begin where its rows do, add --start %s",
				number_shortest(digits,
						curve->track.delay +
							curve->late_start * (curve->track.length /
									     curve->track.span)));
}

/* So that the window takes exactly `count` frames. */
static bool stretch_to_frames(struct invocation *invocation, struct operands curves, double count,
			      struct grid *grid)
{
	bool endpoint = !has_option(invocation, OPTION_NO_ENDPOINT);
	double seconds = (count - endpoint) * grid->pace.seconds / grid->pace.rows;
	struct window window;

	if (!forbid_options(invocation, OPT(DURATION) | OPT(DELAY) | OPT(START) | OPT(END),
			    "when -n and --fps together set the length") ||
	    !read_window(invocation, curves, &window))
		return false;
	for (size_t i = 0; seconds > 0 && window.end > 0 && i < curves.count; i++)
		curves.items[i].track.length = curves.items[i].track.length / window.end * seconds;
	*grid = grid_at_pace((struct window){ 0, seconds }, grid->pace, endpoint);
	return true;
}

bool read_endless_grid(struct invocation *invocation, struct grid *grid)
{
	grid->count = INFINITY;
	if (has_option(invocation, OPTION_STEP))
		grid->pace.rows = 1;
	return forbid_with(invocation, OPTION_STEP, OPT(SAMPLES) | OPT(FPS)) &&
	       read_pace(invocation, &grid->pace) &&
	       read_seconds(invocation, OPTION_STEP, &above_zero, &grid->pace.seconds) &&
	       read_seconds(invocation, OPTION_START, NULL, &grid->start);
}

bool read_grid(struct invocation *invocation, struct operands curves, struct grid *grid)
{
	bool endpoint = !has_option(invocation, OPTION_NO_ENDPOINT),
	     has_frames = has_option(invocation, OPTION_FPS);
	bool has_count = has_option(invocation, OPTION_SAMPLES);
	double count = DEFAULT_SAMPLES;
	struct window window;

	if (!read_endless_grid(invocation, grid) ||
	    !read_number(invocation, OPTION_SAMPLES, &one_or_more, &count))
		return false;
	if (has_count && has_frames)
		return stretch_to_frames(invocation, curves, count, grid);
	if (!read_window(invocation, curves, &window))
		return false;
	*grid = has_count || grid->pace.rows == 0 ? grid_of_samples(window, count, endpoint) :
						    grid_at_pace(window, grid->pace, endpoint);
	return true;
}

/* JSON and SVG must be UTF-8. */
static const char *mend_encoding(struct arena *arena, const char *label)
{
	char *mended = arena_copy(arena, label, strlen(label));

	for (char *c = mended; *c; c += text_character_length(c))
		if (!text_character_length(c))
			*c = '?';
	return mended;
}

bool read_names(struct invocation *invocation, struct operands curves, struct strings *names)
{
	struct context *context = invocation->context;
	struct strings plain = read_list(invocation, OPTION_LABEL);
	struct tally taken = { context->arena };

	if (plain.count && plain.count != curves.count)
		return error_usage(context,
				   "--label needs one name for each curve: it has %zu for %zu",
				   plain.count, curves.count);
	for (size_t i = 0; i < plain.count; i++)
		plain.items[i] = mend_encoding(context->arena, plain.items[i]);
	while (plain.count < curves.count)
		ARENA_APPEND(context->arena, &plain, curves.items[plain.count].name);
	*names = (struct strings){ ARENA_NEW(context->arena, const char *, curves.count),
				   curves.count };
	for (size_t i = 0; i < curves.count; i++) {
		int count = 1 + (strcmp(plain.items[i], "t") == 0 ||
				 (strcmp(plain.items[i], "frame") == 0 &&
				  has_option(invocation, OPTION_FPS)));

		count += (int)tally_add(&taken, plain.items[i]) - 1;
		names->items[i] =
			count > 1 ? text_format(context->arena, "%s#%d", plain.items[i], count) :
				    plain.items[i];
	}
	return true;
}

const char *command_line_text(const struct invocation *invocation, struct operands curves)
{
	struct arena *arena = invocation->context->arena;
	struct text line = text_new(arena);

	text_print(&line, "ease %s", invocation->command->name);
	FOR_EACH(const struct operand, curve, curves) {
		const char *text = operand_text(arena, curve);

		text_print(&line, " %s",
			   text_for_shell(arena,
					  text_excerpt(arena, text, strlen(text), COMMENT_WIDTH)));
	}
	text_add(&line, invocation_options_text(invocation, OPT(OUTPUT) | TEXT_OPTIONS));
	return line.bytes;
}

const char *curve_caption(struct arena *arena, const struct operand *curve)
{
	const char *text = operand_text(arena, curve);

	return text_excerpt(arena, text, strlen(text), CAPTION_WIDTH);
}
