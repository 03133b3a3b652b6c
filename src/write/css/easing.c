#include "write/css/easing.h"

#include <string.h>

#include "curve/bezier.h"
#include "curve/polyline.h"
#include "dialect/shapes.h"

enum { SEPARATOR_BYTES = 2, PERCENT_PLACES = TIME_PLACES - 2 };

/* The search for evenly spaced stops ends after about this many steps. */
enum { EVEN_WORK = 400000 };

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

/* Ends at 0 and 1 need no percentage, nor does a stop halfway between its neighbours. */
static bool needs_percentage(struct points stops, size_t i)
{
	const struct point *stop = &stops.items[i];

	if (i == 0 || i + 1 == stops.count)
		return stop->t != (i > 0);
	return fabs((stop[1].t - stop->t) - (stop->t - stop[-1].t)) >
	       1 / powers_of_ten[TIME_PLACES];
}

static void write_stops(struct text *line, struct points stops)
{
	text_add(line, "linear(");
	for (size_t i = 0; i < stops.count; i++) {
		text_add(line, i ? ", " : "");

		size_t start = line->length;

		text_add_exact(line, stops.items[i].y);
		drop_leading_zero(line, start);
		if (!needs_percentage(stops, i))
			continue;
		add_percentage(line, stops.items[i].t);
		if (i + 1 < stops.count && stops.items[i + 1].y == stops.items[i].y &&
		    needs_percentage(stops, i + 1))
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
	 * Evenly spaced stops need no percentages, so they may be shorter. It takes at least about
	 * half as many as the free stops, and each needs a digit and a separator.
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
	approximation->stops = best;
	return track_from_stops(arena, best);
}

static void add_named_bezier(struct text *text, const double handles[4])
{
	for (const struct family *family = css_dialect.families; family->stem; family++) {
		bool is_same = family->shape->build == build_bezier && !family->parameters[0];

		for (int i = 0; i < 4; i++)
			is_same = is_same && family->shape->constants[i] == handles[i];
		if (is_same) {
			text_add(text, family->stem);
			return;
		}
	}
	text_add(text, bezier_text(text->arena, handles));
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

bool easing_from_curve(const struct curve *curve, struct easing *easing)
{
	struct piece piece;

	*easing = (struct easing){ .stops = polyline_points(curve) };
	curve_find(curve, (struct probe){ 0, 0, SIDE_AFTER }, &piece);
	if (!piece.formula && piece.to == 1 && piece_value(&piece, 0) == 0 &&
	    piece_value(&piece, 1) == 1 && curve->first == 0 && curve->last == 1)
		easing->kind = EASING_LINEAR;
	else if (curve_is_bezier(curve, easing->handles))
		easing->kind = EASING_BEZIER;
	else if (curve_is_steps(curve, &easing->count, &easing->jump))
		easing->kind = EASING_STEPS;
	else if (runs_from_0_to_1(easing->stops))
		easing->kind = EASING_STOPS;
	else
		return false;
	return true;
}

const struct curve *easing_curve(struct arena *arena, const struct easing *easing)
{
	switch (easing->kind) {
	case EASING_BEZIER:
		return curve_bezier(arena, easing->handles);
	case EASING_STEPS:
		return curve_steps(arena, easing->count, easing->jump);
	case EASING_STOPS:
		return curve_polyline(arena, easing->stops);
	default:
		return curve_from_formula(arena, NULL, NULL, 0);
	}
}

void easing_add_text(struct text *text, const struct easing *easing)
{
	if (easing->kind == EASING_BEZIER)
		add_named_bezier(text, easing->handles);
	else if (easing->kind == EASING_STEPS)
		add_steps(text, easing->count, easing->jump);
	else if (easing->kind == EASING_STOPS)
		write_stops(text, easing->stops);
	else
		text_add(text, "linear");
}

bool easings_are_equal(const struct easing *a, const struct easing *b)
{
	bool are_equal = a->kind == b->kind && a->count == b->count && a->jump == b->jump &&
			 a->stops.count == b->stops.count;

	for (int i = 0; i < 4; i++)
		are_equal = are_equal && a->handles[i] == b->handles[i];
	for (size_t i = 0; are_equal && i < a->stops.count; i++)
		are_equal = a->stops.items[i].t == b->stops.items[i].t &&
			    a->stops.items[i].y == b->stops.items[i].y;
	return are_equal;
}

bool easing_is_step_end(const struct easing *easing)
{
	return easing->kind == EASING_STEPS && easing->count == 1 && easing->jump == JUMP_END;
}

bool easing_jumps_at_start(const struct easing *easing)
{
	return easing->kind == EASING_STEPS &&
	       (easing->jump == JUMP_START || easing->jump == JUMP_BOTH);
}

bool easing_jumps_at_end(const struct easing *easing)
{
	return easing->kind == EASING_STEPS ||
	       (easing->kind == EASING_STOPS &&
		easing->stops.items[easing->stops.count - 2].t == 1);
}
