#include "export/css.h"

#include <string.h>

#include "curve/bezier.h"
#include "curve/polyline.h"
#include "curve/steps.h"
#include "dialect/call.h"

enum { SEPARATOR_BYTES = 2, PERCENT_PLACES = TIME_PLACES - 2, EVEN_WORK = 400000 };

/* CSS needs no 0 before the point. */
static void drop_leading_zero(struct text *line, size_t start)
{
	char *digits = line->bytes + start + (line->bytes[start] == '-');

	if (digits[0] == '0' && digits[1] == '.') {
		memmove(digits, digits + 1, strlen(digits));
		line->length--;
	}
}

static void add_percentage(struct text *line, double t)
{
	text_add(line, " ");

	size_t start = line->length;

	text_add_number(line, t * 100, PERCENT_PLACES);
	drop_leading_zero(line, start);
	text_add(line, "%");
}

/* The ends need no percentage, nor does a stop halfway between its neighbours. */
static bool needs_percentage(struct points stops, size_t i)
{
	const struct point *stop = &stops.items[i];

	return i > 0 && i + 1 < stops.count &&
	       fabs((stop[1].t - stop->t) - (stop->t - stop[-1].t)) >
		       1 / powers_of_ten[TIME_PLACES];
}

static void write_stops(struct text *line, struct points stops)
{
	text_add(line, "linear(");
	for (size_t i = 0; i < stops.count; i++) {
		text_add(line, i ? ", " : "");

		size_t start = line->length;

		export_add_number(line, stops.items[i].y);
		drop_leading_zero(line, start);
		if (!needs_percentage(stops, i))
			continue;
		add_percentage(line, stops.items[i].t);
		if (stops.items[i + 1].y == stops.items[i].y && needs_percentage(stops, i + 1))
			add_percentage(line, stops.items[++i].t);
	}
	text_add(line, ")");
}

struct track css_write_stops(struct approximation *approximation, const struct draft *draft)
{
	struct text *line = &approximation->line;
	struct arena *arena = line->arena;
	struct simplification task = draft->task;
	struct points best = draft->stops;
	struct text rival = text_new(arena);

	task.stop_bytes = SEPARATOR_BYTES;
	write_stops(line, best);
	/*
	 * Even stops are no fewer than free ones, give or take, and each takes at least a digit and
	 * a separator.
	 */
	for (size_t steps = (best.count + 1) / 2, work = 0;
	     3 * steps < line->length && work < EVEN_WORK; steps++) {
		struct points even = simplify_evenly(arena, &task, (int)steps);

		work += task.guide.count + 8 * steps;
		if (!even.count)
			continue;
		text_cut(&rival, 0);
		write_stops(&rival, even);
		if (rival.length < line->length) {
			best = even;
			text_cut(line, 0);
			text_add(line, rival.bytes);
		}
	}
	return track_from_stops(arena, best);
}

void css_add_bezier(struct text *text, const double handles[4])
{
	for (int i = 0; i < 4; i++) {
		text_add(text, i ? ", " : "cubic-bezier(");
		export_add_number(text, handles[i]);
	}
	text_add(text, ")");
}

/* As a keyword, if one has these handles. */
static void add_named_bezier(struct text *text, const double handles[4])
{
	for (struct entry entry = { &css_dialect }; entry_next(&entry);) {
		double own[4];

		if (!entry_needs_arguments(&entry) &&
		    curve_is_bezier(call_build_default(text->arena, &entry), own) &&
		    own[0] == handles[0] && own[1] == handles[1] && own[2] == handles[2] &&
		    own[3] == handles[3]) {
			text_add(text, entry.family->stem);
			return;
		}
	}
	css_add_bezier(text, handles);
}

static void add_steps(struct text *text, double count, enum jump jump)
{
	static const char *const terms[] = { [JUMP_START] = ", jump-start",
					     [JUMP_END] = "",
					     [JUMP_NONE] = ", jump-none",
					     [JUMP_BOTH] = ", jump-both" };

	if (count == 1 && jump != JUMP_BOTH)
		text_add(text, jump == JUMP_START ? "step-start" : "step-end");
	else
		text_print(text, "steps(%.0f%s)", count, terms[jump]);
}

static bool runs_from_0_to_1(struct points points)
{
	const struct point *first = points.items,
			   *last = points.count ? first + points.count - 1 : NULL;

	return last && first->t == 0 && first->y == 0 && first[1].t > 0 && last->t == 1 &&
	       last->y == 1;
}

bool css_add_easing(struct text *text, const struct curve *curve)
{
	double handles[4], count;
	struct piece piece;
	enum jump jump;

	curve_find(curve, (struct probe){ 0, 0, SIDE_AFTER }, &piece);
	if (!piece.formula && piece.to == 1 && piece_value(&piece, 0) == 0 &&
	    piece_value(&piece, 1) == 1 && curve->first == 0 && curve->last == 1)
		text_add(text, "linear");
	else if (curve_is_bezier(curve, handles))
		add_named_bezier(text, handles);
	else if (curve_is_steps(curve, &count, &jump))
		add_steps(text, count, jump);
	else if (runs_from_0_to_1(polyline_points(curve)))
		write_stops(text, polyline_points(curve));
	else
		return false;
	return true;
}

static bool write_css(struct export *export)
{
	const struct track *track = export->track;
	struct track pass = track_one_pass(track, 1);
	double handles[4];

	if (!export->call && (track_at(&pass, 0, 0) != 0 || track_at(&pass, 0, 1) != 1))
		warning_add(export->context,
			    "this timeline does not run from 0 to 1, so the result is no easing; "
			    "for its values and times, use -f keyframes");
	if (export->call && export->call->entry.dialect == &css_dialect)
		text_add(&export->text,
			 call_text(export->context->arena, export->call) + strlen("css:"));
	else if (export->call && curve_is_bezier(export->call->curve, handles))
		css_add_bezier(&export->text, handles);
	else
		return export_by_stops(export, css_write_stops);
	return true;
}

const struct target css_target = { "css", write_css };
