/*
 * An expression for ffmpeg. It picks its piece by a balanced tree of ifs, since ffmpeg refuses an
 * expression that is a hundred levels deep. Each variable is stored once, with a value that depends
 * only on the time, so that threads can share them. Variable 0 is left to root(), 1 is the time
 * within the pass, and 2 is the slack in that.
 */
#include <stdint.h>
#include <string.h>

#include "write/code/cases.h"
#include "write/code/coder.h"
#include "write/stops.h"

enum { SLACK_VARIABLE = 2, LAST_VARIABLE = 9 };
enum { LONG_BYTES = 32 << 10, ARGUMENT_BYTES = 128 << 10 };
enum { LEAST_PART_BYTES = sizeof "if(lt(ld(1),1),ld(1),)" - 1 };

#define TOO_LONG "the exact expression is over 32 KiB"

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
};

struct writer {
	struct coder coder;
	struct cases cases;
	struct text text;
};

static void add_node(struct writer *writer, const struct node *node)
{
	const char *text = coder_expression(&writer->coder, node);

	text_add(&writer->text, text);
}

static void add_number(struct writer *writer, double number)
{
	add_node(writer, compose_number(writer->cases.composer, number));
}

static void open_if(struct writer *writer, const struct node *condition)
{
	text_add(&writer->text, "if(");
	add_node(writer, condition);
	text_add(&writer->text, ",");
}

/* Opens an if that gives a part's very start a value of its own. */
static void open_instant(struct writer *writer, const struct part *part)
{
	open_if(writer, cases_up_to(writer->cases, part->piece.from));
	add_number(writer, part->instant);
	text_add(&writer->text, ",");
}

/* Each part's nodes are a tree of their own, so that the work does not grow with those before. */
static void begin_tree(struct writer *writer)
{
	struct tree *tree = &writer->coder.composer.tree;

	arena_clear(tree->arena);
	*tree = (struct tree){ tree->arena };
	writer->cases.slack = writer->cases.slack ? tree_name(tree, "ld(2)") : NULL;
}

static void add_parts(struct writer *writer, const struct part *parts, size_t count)
{
	const struct outline *outline = writer->cases.outline;
	const struct part *middle = &parts[count / 2];

	if (count == 1) {
		begin_tree(writer);
		add_node(writer, cases_value(writer->cases, parts));
		return;
	}

	bool stands_apart = outline_starts_apart(outline, middle) &&
			    outline_differs(outline, middle->instant, part_last(middle - 1));

	open_if(writer, cases_before(writer->cases, middle));
	add_parts(writer, parts, count / 2);
	text_add(&writer->text, ",");
	if (stands_apart)
		open_instant(writer, middle);
	add_parts(writer, middle, count - count / 2);
	text_add(&writer->text, stands_apart ? "))" : ")");
}

static void add_pass(struct writer *writer, struct outline *outline)
{
	double rise;
	bool is_stairs = outline_rises_evenly(outline, &rise);

	if (!is_stairs)
		outline_merge(outline);

	bool guards_start = outline_starts_apart(outline, outline->items);
	bool guards_end = is_stairs || outline_needs_end_guard(outline);

	if (guards_start)
		open_instant(writer, outline->items);
	if (guards_end)
		open_if(writer, cases_before(writer->cases, outline->items + outline->count));
	if (is_stairs)
		add_node(writer, cases_stairs(writer->cases, rise));
	else
		add_parts(writer, outline->items, outline->count);
	if (guards_end) {
		text_add(&writer->text, ",");
		add_number(writer, outline->last);
	}
	text_print(&writer->text, "%s%s", guards_end ? ")" : "", guards_start ? ")" : "");
}

static void store(struct writer *writer, int variable, const struct node *value)
{
	text_print(&writer->text, "st(%d,", variable);
	add_node(writer, value);
	text_add(&writer->text, ");");
}

/* It stores no parts of its own, as those variables are for the pieces. */
static void add_clock(struct writer *writer, const struct track *track, const char *seconds)
{
	struct composer *composer = writer->cases.composer;

	writer->coder.clock = seconds;
	writer->coder.temporaries = LAST_VARIABLE;
	if (writer->cases.slack)
		store(writer, SLACK_VARIABLE, compose_slack(composer, track, TIME_SLACK));
	store(writer, 1, compose_clock(composer, track, writer->cases.slack));
	writer->coder.clock = "ld(1)";
	writer->coder.temporaries = SLACK_VARIABLE;
}

/* One component's line, from its outline with --from and --to put in. NULL if it cannot run. */
static const char *write_line(const struct export *export, struct value_source source,
			      struct outline *outline, const char *variable, bool *solves)
{
	const struct track *track = export->track;
	struct arena *arena = export->context->arena, scratch = { 0 };
	struct writer writer = { { &ffmpeg, &writer.text },
				 { &writer.coder.composer, outline },
				 text_new(arena) };

	struct bracket keys = track->channels[source.channel].key_range;
	double first = value_between(source.from, source.to, keys.low),
	       second = value_between(source.from, source.to, keys.high);

	coder_begin(&writer.coder);
	writer.coder.composer.tree.arena = &scratch;
	if (outline_needs_slack(outline, track) || track->loop == LOOP_REPEAT)
		writer.cases.slack = tree_name(&writer.coder.composer.tree, "ld(2)");
	add_clock(&writer, track,
		  text_is_identifier(variable) ? variable : text_format(arena, "(%s)", variable));
	text_print(&writer.text, "%s%s", export->mapping.round ? "round(" : "",
		   export->mapping.clamp ? "clip(" : "");
	add_pass(&writer, outline);
	for (int i = 0; export->mapping.clamp && i < 2; i++) {
		text_add(&writer.text, ",");
		add_number(&writer, i ? fmax(first, second) : fmin(first, second));
	}
	text_print(&writer.text, "%s%s", export->mapping.round ? ")" : "",
		   export->mapping.clamp ? ")" : "");
	arena_clear(&scratch);
	*solves = writer.coder.needs_solver;
	return writer.coder.overflows ? NULL : writer.text.bytes;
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
		struct export whole = *export;
		struct track clock = *export->track;

		clock.span = 1;
		whole.track = &clock;

		const char *line =
			write_line(&whole, source, &outline, approximation->state, &solves);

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

/* Sets the exact line, if it may be under so many bytes; or gives why it does not serve. */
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
		return TOO_LONG;
	*line = write_line(export, source, &outline, variable, &solves);
	if (!*line)
		return "ffmpeg could not run the curve's formula";
	if (!solves || !is_for_xfade(variable))
		return strlen(*line) > LONG_BYTES ? TOO_LONG : NULL;
	*line = NULL;
	return "xfade's threads would spoil an exact Bezier";
}

/* Exactly, unless a bound is given, or that cannot be done, or is long and stops are shorter. */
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

		if (!line && strcmp(reason, TOO_LONG) == 0)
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
		warning_add(export->context,
			    "the expression is over the 128 KiB that Linux takes in one argument; "
			    "give it to ffmpeg in a file, with -filter_script or "
			    "-filter_complex_script");
	text_print(&export->text, "%s%s", component ? "\n" : "", line);
	return true;
}

/* It must stay one operand inside the quotes of a filter graph. */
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
