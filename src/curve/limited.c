#include "curve/limited.h"

#include <float.h>

#include "base/number.h"
#include "curve/bezier.h"
#include "curve/steps.h"

/* A curved piece is searched for crossings in this many steps, and in more for each wave. */
enum { SCAN_STEPS = 512, STEPS_PER_WAVE = 8 };

struct limited {
	struct curve curve;
	struct limited_blend blend;
	double *items; /* the times at which the blend crosses a limit, in order */
	size_t count;
};

static double limit(const struct limited_blend *blend, double value)
{
	return blend->is_switch ? value > 0 :
				  number_clamp(value, blend->limits.low, blend->limits.high);
}

static void find_limited(const struct curve *curve, struct probe probe, struct piece *piece)
{
	const struct limited *own = (const struct limited *)curve;
	const struct limited_blend *blend = &own->blend;

	if (probe.side == SIDE_AT && probe_is_on(probe, blend->rest))
		probe.side = SIDE_BEFORE;

	struct piece alpha = piece_constant(0, 1, 0);

	if (blend->alpha)
		curve_find(blend->alpha, probe, &alpha);
	if (piece_is_constant(&alpha) && alpha.base == 1) {
		curve_find(blend->opaque, probe, piece);
		piece_clip(piece, alpha.from, alpha.to, 0);
		return;
	}
	curve_find(blend->ease, probe, piece);
	piece_scale(piece, blend->from, blend->to);
	piece_clip(piece, alpha.from, alpha.to, 0);

	size_t crossed = probe_search(probe, own->items, own->count, sizeof *own->items);

	piece_clip(piece, crossed ? own->items[crossed - 1] : 0,
		   crossed < own->count ? own->items[crossed] : 1, 0);

	double middle = piece_value(piece, (piece->from + piece->to) / 2);

	if (blend->is_switch || limit(blend, middle) != middle)
		*piece = piece_constant(piece->from, piece->to, limit(blend, middle));
}

struct scan {
	struct piece piece;
	struct bracket limits;
	int side; /* -1 below the limits, 1 above them, and 0 within */
};

static int side_at(const struct scan *scan, double t)
{
	double value = piece_value(&scan->piece, t),
	       noise = 4 * DBL_EPSILON * fabs(scan->piece.gain);

	return (value > scan->limits.high + noise) - (value < scan->limits.low - noise);
}

static bool has_crossed(void *scan, double t)
{
	return side_at(scan, t) != ((struct scan *)scan)->side;
}

static void find_crossings(struct arena *arena, struct limited *own)
{
	struct scan scan = { .limits = own->blend.limits };
	const struct piece *piece = &scan.piece;

	while (piece->to < 1) {
		curve_find(own->blend.ease, (struct probe){ piece->to, KEY_TIME_SLACK, SIDE_AFTER },
			   &scan.piece);
		piece_scale(&scan.piece, own->blend.from, own->blend.to);

		/* A piece that starts or ends on a limit does not cross it there. */
		double margin = VALUE_TOLERANCE * (piece->to - piece->from);
		struct bracket step = { piece->from + margin };
		double waves = piece->period > 0 ? (piece->high - piece->low) / piece->period : 0;
		int count = piece->formula ? SCAN_STEPS + (int)(STEPS_PER_WAVE * waves) : 1;

		for (int i = 1; i <= count; i++) {
			step.high = value_between(piece->from, piece->to - margin, 1.0 * i / count);
			for (scan.side = side_at(&scan, step.low);
			     bisect_step(has_crossed, &scan, &step, 0);
			     scan.side = side_at(&scan, step.low))
				ARENA_APPEND(arena, own, step.low);
			step.low = step.high;
		}
	}
}

struct curve *curve_limited(struct arena *arena, struct limited_blend blend)
{
	struct limited *own = ARENA_NEW(arena, struct limited, 1);

	own->blend = blend;
	if (!curve_is_steps(blend.ease, &(double){ 0 }, &(enum jump){ 0 }))
		find_crossings(arena, own);
	own->curve = (struct curve){
		find_limited, limit(&blend, value_between(blend.from, blend.to, blend.ease->first)),
		limit(&blend, value_between(blend.from, blend.to, blend.ease->last)),
		blend.ease->breaks + (double)own->count, blend.ease->waves
	};
	if (blend.alpha) {
		own->curve.first = blend.alpha->first == 1 ? blend.opaque->first : own->curve.first;
		own->curve.last = blend.alpha->last == 1 ? blend.opaque->last : own->curve.last;
	}
	return &own->curve;
}

struct curve *curve_clamped(struct arena *arena, const struct curve *curve, double low, double high)
{
	return curve_limited(arena,
			     (struct limited_blend){ curve, 0, 1, { low, high }, .rest = NAN });
}

bool curve_overshoots(struct arena *arena, const struct curve *ease)
{
	double handles[4];

	/* A Bezier stays between its handles. */
	if (curve_is_bezier(ease, handles) && fmin(handles[1], handles[3]) >= 0 &&
	    fmax(handles[1], handles[3]) <= 1)
		return false;

	struct curve *limited = curve_clamped(arena, ease, 0, 1);

	return limited->breaks > ease->breaks || !curve_agrees(limited, ease);
}
