/*
 * Writes a track as an expression for ffmpeg. Each variable is stored once, with a value that
 * depends only on the time, so that threads can share them. Variable 0 is left to root(), 1 is the
 * time within the pass, and 2 is the slack in that.
 */
#include <stdint.h>
#include <string.h>

#include "write/code/code.h"
#include "write/stops.h"

enum { SLACK_VARIABLE = 2, LAST_VARIABLE = 9 };
enum { LONG_BYTES = 32 << 10, ARGUMENT_BYTES = 128 << 10 };
enum { LEAST_PART_BYTES = sizeof "if(lt(ld(1),1),ld(1),)" - 1 };

static const char too_long[] = "the exact expression is over 32 KiB";

static const struct language ffmpeg = {
	.notation = { .templates = { [OP_CLAMP] = "clip($1,$2,$3)",
				     [OP_LESS] = "lt($1,$2)",
				     [OP_LESS_OR_EQUAL] = "lte($1,$2)",
				     [OP_SELECT] = "if($1,$2,$3)",
				     [OP_SOLVE] = "if(lt($1,1),root(3*(1-ld(0))*ld(0)*((1-ld(0))*($"
						  "2)+ld(0)*($3))+pow(ld(0),3)-($1),1),1)" },
		      .is_tight = true },
	.rewrites = { [OP_EXP2] = "pow(2, a)", [OP_LOG2] = "log(a) / log(2)" },
	.is_one_line = true,
	.register_name = "ld($1)",
	.most_locals = LAST_VARIABLE,
	.constant = "st($3,$2);",
	.result = "$1",
	.when = "if($1,",
	.or_when = ",if($1,",
	.otherwise = ",",
	.end = ")",
};

/* The clock may use no variables for its own parts, because those are kept for the pieces. */
static void write_clock(struct body *body, const struct track *track, const char *seconds)
{
	struct coder *coder = body->coder;

	coder->clock = seconds;
	coder->temporaries = LAST_VARIABLE;
	if (body->slack)
		coder_line(
			coder, "st(2,$1);",
			coder_expression(coder, clock_slack(&coder->composer, track, TIME_SLACK)));
	coder_line(coder, "st(1,$1);",
		   coder_expression(coder, clock_time(&coder->composer, track, body->slack)));
	coder->clock = "ld(1)";
	coder->temporaries = SLACK_VARIABLE;
}

/*
 * Returns one component's line, from an outline to which --from and --to have been applied; or NULL
 * if ffmpeg could not run it.
 */
static const char *write_line(const struct export *export, struct value_source source,
			      const struct outline *outline, const char *variable, bool *solves)
{
	struct arena *arena = export->context->arena, scratch = { 0 };
	struct text line = text_new(arena);
	struct coder coder = { &ffmpeg, &line };
	struct body body = { &coder, *outline };
	struct track clock = *export->track;
	struct bracket keys = clock.channels[source.channel].key_range;
	double first = value_between(source.from, source.to, keys.low),
	       second = value_between(source.from, source.to, keys.high), rise;

	clock.span = outline->span;
	coder_begin(&coder);
	coder.composer.tree.arena = &scratch;
	if (outline_needs_slack(outline, &clock) || clock.loop == LOOP_REPEAT)
		body.slack = tree_name(&coder.composer.tree, FFMPEG_SLACK);
	if (!outline_rises_evenly(outline, &rise))
		outline_merge(&body.outline);
	write_clock(&body, &clock,
		    text_is_identifier(variable) ? variable : text_format(arena, "(%s)", variable));
	if (export->mapping.round)
		text_print(&line, "round(%.13g*(", function_rounding_factor(export, source, false));
	text_add(&line, export->mapping.clamp ? "clip(" : "");
	body_write(&body);
	if (export->mapping.clamp)
		coder_line(&coder, ",$1,$2)", coder_number(&coder, fmin(first, second)),
			   coder_number(&coder, fmax(first, second)));
	text_add(&line, export->mapping.round ? "))" : "");
	arena_clear(&scratch);
	*solves = coder.needs_solver;
	return coder.overflows ? NULL : line.bytes;
}

static struct track write_stops(struct approximation *approximation, const struct draft *draft)
{
	const struct export *export = approximation->export;
	struct track track = track_from_stops(approximation->line.arena, draft->stops);
	struct value_source source = { (int)(approximation->pass.channels -
					     export->track->channels),
				       approximation->from, approximation->to };
	struct outline outline;
	bool solves;

	if (outline_find(export->context, &track, 0, (struct bracket){ 0, 1 }, &outline)) {
		const char *line =
			write_line(export, source, &outline, approximation->state, &solves);

		text_add(&approximation->line, line ? line : "");
	}
	return track;
}

/* xfade's time is P. Its threads share variable 0, which root() writes to. */
static bool is_for_xfade(const char *variable)
{
	for (size_t length; *variable; variable += length ? length : 1) {
		length = strcspn(variable, ".+-*/^(), ");
		if (text_is_among(variable, length, "P"))
			return true;
	}
	return false;
}

/*
 * Sets the exact line, unless it must be over `most` bytes. Returns why it is unsuitable, or NULL.
 */
static const char *write_exactly(struct export *export, struct value_source source,
				 const char *variable, size_t most, const char **line)
{
	struct outline outline;
	bool solves;

	*line = NULL;
	if (!track_has_formulas(export->track) ||
	    !outline_find(export->context, export->track, source.channel,
			  (struct bracket){ source.from, source.to }, &outline))
		return "the curve has no formula";

	size_t least = 0;

	FOR_EACH(const struct part, part, outline)
		least += piece_is_constant(&part->piece) ? 0 : LEAST_PART_BYTES;
	if (least > most)
		return too_long;
	*line = write_line(export, source, &outline, variable, &solves);
	if (!*line)
		return "ffmpeg could not run the curve's formula";
	if (!solves || !is_for_xfade(variable))
		return strlen(*line) > LONG_BYTES ? too_long : NULL;
	*line = NULL;
	return "xfade's threads would spoil an exact Bezier";
}

/*
 * The line is exact unless a bound is given, there is no exact one, or it is long and stops are
 * shorter.
 */
static bool write_component(struct export *export, int component, const char *variable)
{
	struct value_source source = export_source(export, component);
	const char *line = NULL;
	const char *reason =
		export->has_bound ? "" : write_exactly(export, source, variable, LONG_BYTES, &line);

	if (reason) {
		struct approximation stops = approximation_new(export, component);

		stops.state = variable;

		bool has_stops = approximate_by_stops(&stops, write_stops);
		bool holds = has_stops && !gap_exceeds(&stops.gap, stops.bound);

		if (!line && reason == too_long)
			write_exactly(export, source, variable,
				      holds ? stops.line.length : SIZE_MAX, &line);
		if (!line && !has_stops)
			return false;
		if (!line || (holds && stops.line.length < strlen(line))) {
			line = stops.line.bytes;
			export_include_gap(export, stops.gap, stops.bound);
			if (*reason && gap_exceeds(&stops.gap, 0))
				warning_add(
					export->context,
					"%s, so this is an approximation, with an error of %.3g",
					reason, stops.gap.max);
		}
	}

	if (strlen(line) >= ARGUMENT_BYTES)
		warning_add(
			export->context,
			"the expression is over the 128 KiB that Linux takes in one argument; "
			"give it to ffmpeg in a file, with -/filter_complex, or before ffmpeg 7 "
			"with -filter_complex_script");
	text_print(&export->text, "%s%s", component ? "\n" : "", line);
	return true;
}

/* The text of --var must stay one operand inside the quotes of a filter graph. */
static bool check_variable(struct context *context, const char *variable)
{
	int depth = 0;

	for (const char *c = variable; depth >= 0 && *c; c++) {
		depth += (*c == '(') - (*c == ')');
		if (!text_is_letter(*c) && !text_is_digit(*c) && !strchr("_.+-*/^(), ", *c))
			depth = -1;
	}
	return (depth == 0 && variable[strspn(variable, " ")]) ||
	       error_usage(context,
			   "--var must be an expression for the seconds, such as time or (1-P), "
			   "not '%s'",
			   error_quote(context, variable));
}

static bool write_ffmpeg(struct exports *exports)
{
	const char *variable = exports->variable ? exports->variable : "t";

	if (!check_variable(exports->context, variable))
		return false;
	for (int i = 0; i < export_type(exports->items).width; i++)
		if (!write_component(exports->items, i, variable))
			return false;
	exports->text = exports->items->text;
	return true;
}

const struct target ffmpeg_target = { "ffmpeg", write_ffmpeg, HOLDS_MOTION | HOLDS_VARIABLE };
