/*
 * An expression for ffmpeg. It picks its piece by a balanced tree of ifs, since ffmpeg refuses an
 * expression that is a hundred levels deep. Each variable is stored once, with a value that depends
 * only on the time, so that threads can share them. Variable 0 is left to root(), 1 is the time
 * within the pass, and 2 is the slack in that.
 */
#include <string.h>

#include "export/compose.h"
#include "export/outline.h"
#include "export/stops.h"

enum { FIRST_FREE = 3, VARIABLES = 10 };
enum { DEEPEST = 60, LONG_BYTES = 32 << 10, ARGUMENT_BYTES = 128 << 10 };

static const struct notation notation = {
	.templates = {
		[OP_CLAMP] = "clip($1,$2,$3)",
		[OP_SOLVE] = "if(lt($1,1),root(3*(1-ld(0))*ld(0)*((1-ld(0))*($2)+ld(0)*($3))" "+pow(ld(0),3)-($1),1),1)",
	},
	.is_tight = true,
};

static const char *const rewrites[OP_COUNT] = {
	[OP_EXP2] = "pow(2, a)", [OP_LOG2] = "log(a) / log(2)"
};

struct writer {
	const struct export *export;
	const struct outline *outline;
	struct text text;
	bool needs_slack, solves;
	bool is_unfit; /* too deep, or not finite */
};

static struct composer composer_new(struct arena *arena)
{
	return (struct composer){ { arena }, rewrites, .guards_domains = true };
}

static void add_number(struct writer *writer, double number)
{
	writer->is_unfit |= !isfinite(number);
	notation_add_number(&writer->text, &notation, isfinite(number) ? number : 0);
}

/* With what it has more than once stored first, for as long as there are variables. */
static void add_expression(struct writer *writer, struct arena *scratch, const struct node *root,
			   const char *time, int first_free)
{
	const char **aliases = ARENA_NEW(scratch, const char *, root->id + 1);
	const size_t *uses = count_uses(scratch, root);
	struct nodes parts = node_parts(scratch, root);
	int *depths = ARENA_NEW(scratch, int, root->id + 1);

	FOR_EACH(const struct node *, part, parts) {
		const struct node *node = *part;

		for (int i = 0; i < MOST_OPERANDS && node->operands[i]; i++)
			depths[node->id] =
				(int)fmax(depths[node->id], depths[node->operands[i]->id] + 1);
		writer->is_unfit |= depths[node->id] > DEEPEST || !isfinite(node->number);
		writer->solves |= node->operation == OP_SOLVE;
		if (node->operation == OP_VARIABLE)
			aliases[node->id] = time;
		if (uses[node->id] < 2 || !node->operands[0] || writer->is_unfit)
			continue;
		if (first_free == VARIABLES) {
			depths[node->id] *=
				2; /* it is written out each time, which must not nest far */
			continue;
		}
		text_print(&writer->text, "st(%d,", first_free);
		node_print(&writer->text, &notation, node, aliases);
		text_add(&writer->text, ");");
		aliases[node->id] = text_format(scratch, "ld(%d)", first_free++);
	}
	if (!writer->is_unfit)
		node_print(&writer->text, &notation, root, aliases);
}

static void add_piece(struct writer *writer, const struct piece *piece)
{
	struct arena scratch = { 0 };
	struct composer composer = composer_new(&scratch);

	add_expression(writer, &scratch, compose_piece(&composer, piece, (struct constants){ 0 }),
		       "ld(1)", FIRST_FREE);
	arena_clear(&scratch);
}

/*
 * Opens an if for the times before a boundary, or up to it. At a jump, one within the slack is on
 * it.
 */
static void open_if(struct writer *writer, double boundary, bool is_jump, bool includes_it)
{
	writer->needs_slack |= is_jump;
	if (!is_jump)
		text_add(&writer->text, "if(lt(ld(1),");
	else if (includes_it)
		text_add(&writer->text, "if(lte(ld(1)-ld(2),");
	else
		text_add(&writer->text, "if(lt(ld(1)+ld(2),");
	add_number(writer, boundary);
	text_add(&writer->text, "),");
}

static void add_parts(struct writer *writer, const struct part *parts, size_t count)
{
	if (count == 1) {
		add_piece(writer, &parts->piece);
		return;
	}

	const struct part *middle = &parts[count / 2];
	bool leaves_before =
		outline_differs(writer->outline, middle->instant, part_last(middle - 1));
	bool leaves_after = outline_starts_apart(writer->outline, middle);

	open_if(writer, middle->piece.from, leaves_before || leaves_after, !leaves_before);
	add_parts(writer, parts, count / 2);
	text_add(&writer->text, ",");
	if (leaves_before && leaves_after) {
		open_if(writer, middle->piece.from, true, true);
		add_number(writer, middle->instant);
		text_add(&writer->text, ",");
	}
	add_parts(writer, middle, count - count / 2);
	text_add(&writer->text, leaves_before && leaves_after ? "))" : ")");
}

static void add_stairs(struct writer *writer, double rise)
{
	const struct outline *outline = writer->outline;
	struct arena scratch = { 0 };
	struct composer composer = composer_new(&scratch);
	const struct node *stairs =
		compose_numbers(&composer, "a + b * floor(t * c)", outline->items->piece.base, rise,
				(double)outline->count / outline->span);

	writer->needs_slack = true;
	add_expression(writer, &scratch, stairs, "(ld(1)+ld(2))", VARIABLES);
	arena_clear(&scratch);
}

static void add_pass(struct writer *writer, struct outline *outline)
{
	double rise;
	bool is_stairs = outline_rises_evenly(outline, &rise);

	if (!is_stairs)
		outline_merge(outline);

	bool guards_start = outline_starts_apart(outline, outline->items);
	bool guards_end = is_stairs || outline_needs_end_guard(outline);

	if (guards_start) {
		open_if(writer, 0, true, true);
		add_number(writer, outline->items->instant);
		text_add(&writer->text, ",");
	}
	if (guards_end)
		open_if(writer, outline->span, true, false);
	if (is_stairs)
		add_stairs(writer, rise);
	else
		add_parts(writer, outline->items, outline->count);
	if (guards_end) {
		text_add(&writer->text, ",");
		add_number(writer, outline->last);
	}
	text_print(&writer->text, "%s%s", guards_end ? ")" : "", guards_start ? ")" : "");
}

/* The slack grows with the time, as rounding error does, so that no number of loops outruns it. */
static void add_clock(struct writer *writer, const char *seconds)
{
	const struct track *track = writer->export->track;
	struct arena scratch = { 0 };
	struct composer composer = composer_new(&scratch);
	double span = writer->outline->span;

	if (writer->needs_slack || track->loop == LOOP_REPEAT) {
		const struct node *slack =
			compose_numbers(&composer, track->length > 0 ? "a * b / c * abs(t)" : "0",
					TIME_SLACK, span, track->length);

		text_add(&writer->text, "st(2,");
		add_expression(writer, &scratch, slack, seconds, VARIABLES);
		text_add(&writer->text, ");");
	}
	text_add(&writer->text, "st(1,");
	if (track->length > 0) {
		const struct node *slack = tree_name(&composer.tree, "ld(2)");

		add_expression(writer, &scratch, compose_clock(&composer, track, span, slack),
			       seconds, VARIABLES);
	} else {
		text_print(&writer->text, "gte(%s,", seconds);
		add_number(writer, track->delay * (1 - TIME_SLACK));
		text_add(&writer->text, ")*");
		add_number(writer, span);
	}
	text_add(&writer->text, ");");
	arena_clear(&scratch);
}

static void add_clamped_pass(struct writer *writer, struct lane lane, struct outline *outline)
{
	struct bracket keys = writer->export->track->channels[lane.channel].key_range;
	double first = value_between(lane.from, lane.to, keys.low);
	double second = value_between(lane.from, lane.to, keys.high);

	text_add(&writer->text, "clip(");
	add_pass(writer, outline);
	text_add(&writer->text, ",");
	add_number(writer, fmin(first, second));
	text_add(&writer->text, ",");
	add_number(writer, fmax(first, second));
	text_add(&writer->text, ")");
}

/* One component's line, from its outline with --from and --to put in. */
static struct writer write_line(const struct export *export, struct lane lane,
				struct outline *outline)
{
	struct arena *arena = export->context->arena;
	struct writer writer = { export, outline, text_new(arena) };
	const char *variable = export->variable ? export->variable : "t";

	/* The pass is written first, for it decides whether the clock needs a slack. */
	if (export->mapping.clamp)
		add_clamped_pass(&writer, lane, outline);
	else
		add_pass(&writer, outline);

	const char *pass = writer.text.bytes;

	writer.text = text_new(arena);
	add_clock(&writer,
		  text_is_identifier(variable) ? variable : text_format(arena, "(%s)", variable));
	text_print(&writer.text, export->mapping.round ? "round(%s)" : "%s", pass);
	return writer;
}

static struct track write_stops(struct approximation *approximation, const struct draft *draft)
{
	const struct export *export = approximation->export;
	struct track track = track_from_stops(approximation->line.arena, draft->stops);
	struct lane lane = { (int)(approximation->pass.channels - export->track->channels),
			     approximation->from, approximation->to };
	struct outline outline;

	if (outline_find(export->context, &track, 0, (struct bracket){ 0, 1 }, &outline))
		approximation->line = write_line(export, lane, &outline).text;
	return track;
}

/* NULL if a bound was asked for, or if ffmpeg could not run it. */
static const char *exact_line(struct export *export, struct lane lane)
{
	struct bracket ends = { lane.from, lane.to };
	struct outline outline;

	if (export->has_bound ||
	    !outline_find(export->context, export->track, lane.channel, ends, &outline))
		return NULL;

	struct writer writer = write_line(export, lane, &outline);
	/*
	 * root() writes to variable 0, which the threads of xfade, whose time is P, would fight
	 * over.
	 */
	bool would_race = writer.solves && export->variable && strchr(export->variable, 'P');

	return writer.is_unfit || would_race ? NULL : writer.text.bytes;
}

/* Exactly, unless that cannot be done, or is long and stops are shorter. */
static bool write_component(struct export *export, int component)
{
	const char *line = exact_line(export, export_lane(export, component));

	if (!line || strlen(line) > LONG_BYTES) {
		struct approximation stops = approximation_new(export, component);
		bool has_stops = approximate_by_stops(&stops, write_stops);

		if (!line && !has_stops)
			return false;
		if (!line || (has_stops && stops.line.length < strlen(line) &&
			      !gap_exceeds(&stops.gap, export->bound))) {
			line = stops.line.bytes;
			export_include_gap(export, stops.gap);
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

static bool write_ffmpeg(struct export *export)
{
	if (export->variable && !check_variable(export->context, export->variable))
		return false;
	for (int i = 0; i < export_type(export).width; i++)
		if (!write_component(export, i))
			return false;
	return true;
}

const struct target ffmpeg_target = { "ffmpeg", write_ffmpeg, HOLDS_MOTION | HOLDS_VARIABLE };
