#include "write/code/outline.h"

#include <float.h>

#include "base/limits.h"
#include "curve/steps.h"

/* Values this close, as a fraction of the motion, are equal. Exported code promises far less. */
#define OUTLINE_NOISE 1e-11

enum { FEWEST_STAIRS = 3 };

static double instant_at(const struct channel *channel, double t, struct bracket ends)
{
	struct piece piece;

	channel_find(channel, probe_at(t), &piece);
	return value_between(ends.low, ends.high, piece_value(&piece, t));
}

/* If the key at this time is interpolated by integer arithmetic, makes that formula the piece. */
static bool take_arithmetic(const struct channel *channel, double t, struct piece *piece)
{
	struct blend blend;

	channel_find_blend(channel, (struct probe){ t, KEY_TIME_SLACK * t, SIDE_AFTER }, &blend);

	struct key key[] = { channel_key(channel, blend.from), channel_key(channel, blend.to) };

	if (blend.from == blend.to || !curve_arithmetic(key->curve))
		return false;
	*piece = *curve_arithmetic(key->curve);
	piece_place(piece, key->time, key[1].time - key->time);
	if (key->is_eased)
		piece_scale(piece, key->value, key[1].value);
	return !piece_is_constant(piece);
}

bool track_has_formulas(const struct track *track)
{
	for (int i = 0; i < track->type.width; i++) {
		const struct channel *channel = &track->channels[i];

		for (size_t key = 0; key + 1 < channel->count; key++) {
			const struct curve *curve = channel_key(channel, key).curve;
			struct piece piece = { 0 };

			if (curve)
				curve_find(curve, (struct probe){ 0.5, 0, SIDE_AFTER }, &piece);

			if (piece.formula && !piece.formula->text && !piece.formula->root)
				return false;
		}
	}
	return true;
}

bool outline_find(struct context *context, const struct track *track, int channel,
		  struct bracket ends, struct outline *outline)
{
	const struct channel *own = &track->channels[channel];

	*outline = (struct outline){ .span = track->span,
				     .last = instant_at(own, track->span, ends),
				     .noise = OUTLINE_NOISE * track_spread(track) *
					      fabs(ends.high - ends.low) };
	if (own->breaks > LIMIT_BREAKS)
		return error_usage(context, "this is over the limit of %d jumps and corners",
				   LIMIT_BREAKS);
	for (double t = 0; t < track->span;) {
		struct part part = { .instant = instant_at(own, t, ends) };
		channel_find(own, (struct probe){ t, KEY_TIME_SLACK * t, SIDE_AFTER }, &part.piece);
		part.is_stepped = take_arithmetic(own, t, &part.piece);
		piece_clip(&part.piece, t, track->span,
			   KEY_TIME_SLACK * fmin(part.piece.to, track->span));
		piece_scale(&part.piece, ends.low, ends.high);
		part.piece.from = t;
		part.piece.to = fmax(part.piece.to, nextafter(t, INFINITY));
		t = part.piece.to;

		ARENA_APPEND(context->arena, outline, part);
	}
	return true;
}

void outline_merge(struct outline *outline)
{
	struct part *last = outline->items;

	for (const struct part *part = last + 1; part < outline->items + outline->count; part++) {
		if (piece_is_constant(&last->piece) && piece_is_constant(&part->piece) &&
		    part->piece.base == last->piece.base && part->instant == part->piece.base)
			last->piece.to = part->piece.to;
		else
			*++last = *part;
	}
	outline->count = (size_t)(last - outline->items) + 1;
}

/* Returns the limit from within a part at its start. */
static double part_first(const struct part *part)
{
	return piece_value(&part->piece, part->piece.from);
}

double part_last(const struct part *part)
{
	return piece_value(&part->piece, part->piece.to);
}

bool outline_starts_apart(const struct outline *outline, const struct part *part)
{
	return outline_differs(outline, part->instant, part_first(part));
}

bool outline_ends_apart(const struct outline *outline)
{
	return outline_differs(outline, outline->last,
			       part_last(&outline->items[outline->count - 1]));
}

static bool ends_steeply(const struct outline *outline)
{
	const struct part *last = &outline->items[outline->count - 1];
	double width = last->piece.to - last->piece.from;
	double rounded =
		piece_value(&last->piece, last->piece.to - 4 * DBL_EPSILON * last->piece.to);
	bool is_exact = outline->span == 1 && (width == 1 || width == 0.5);

	return !is_exact && fabs(rounded - part_last(last)) > 10 * outline->noise;
}

bool outline_needs_end_guard(const struct outline *outline)
{
	return outline_ends_apart(outline) || ends_steeply(outline);
}

bool outline_is_staircase(const struct outline *outline)
{
	for (size_t i = 0; i < outline->count; i++) {
		const struct part *part = &outline->items[i];

		if (!piece_is_constant(&part->piece) ||
		    (i > 0 && part->instant != part->piece.base) ||
		    fabs(part->piece.from / outline->span - (double)i / (double)outline->count) >
			    KEY_TIME_SLACK)
			return false;
	}
	return outline->count >= FEWEST_STAIRS;
}

bool outline_rises_evenly(const struct outline *outline, double *rise)
{
	double first = outline->items->piece.base;

	if (!outline_is_staircase(outline))
		return false;
	*rise = (outline->items[outline->count - 1].piece.base - first) /
		(double)(outline->count - 1);
	for (size_t i = 0; i < outline->count; i++)
		if (outline_differs(outline, outline->items[i].piece.base,
				    first + (double)i * *rise))
			return false;
	return true;
}

bool outline_jumps_after(const struct outline *outline, const struct part *part)
{
	return part > outline->items && outline_starts_apart(outline, part) &&
	       !outline_differs(outline, part->instant, part_last(part - 1));
}

bool outline_jumps_at(const struct outline *outline, const struct part *part)
{
	return outline_starts_apart(outline, part) ||
	       (part > outline->items &&
		outline_differs(outline, part->instant, part_last(part - 1)));
}
