#include "curve/combine.h"

/* base + gain * curve((t - origin) / width) */
struct part {
	const struct curve *curve;
	double origin, width, base, gain;
};

/* One part over all of 0..1, or one over each half. */
struct combination {
	struct curve curve;
	struct part parts[2];
};

static void find_in_part(const struct curve *curve, struct probe probe, struct piece *piece)
{
	const struct part *part = ((const struct combination *)curve)->parts;

	if (part[1].curve && probe_has_reached(probe, 0.5))
		part++;
	curve_find(part->curve, probe_enter(probe, part->origin, part->width), piece);
	piece_place(piece, part->origin, part->width);
	piece->base = part->base + part->gain * piece->base;
	piece->gain *= part->gain;
}

static double part_end(struct part part, bool last)
{
	return part.base +
	       part.gain * (last == (part.width > 0) ? part.curve->last : part.curve->first);
}

static struct curve *combine(struct arena *arena, struct part early, struct part late)
{
	struct combination *combination = ARENA_NEW(arena, struct combination, 1);

	*combination = (struct combination){ *early.curve, { early, late } };
	combination->curve.find = find_in_part;
	combination->curve.first = part_end(early, false);
	combination->curve.last = part_end(late.curve ? late : early, true);
	if (late.curve) {
		combination->curve.breaks += 1 + late.curve->breaks;
		combination->curve.waves += late.curve->waves;
	}
	return &combination->curve;
}

struct curve *curve_flip(struct arena *arena, const struct curve *f)
{
	return combine(arena, (struct part){ f, 1, -1, 1, -1 }, (struct part){ 0 });
}

struct curve *curve_reverse(struct arena *arena, const struct curve *f)
{
	return combine(arena, (struct part){ f, 1, -1, 0, 1 }, (struct part){ 0 });
}

struct curve *curve_chain(struct arena *arena, const struct curve *f, const struct curve *g)
{
	return combine(arena, (struct part){ f, 0, 0.5, 0, 0.5 },
		       (struct part){ g, 0.5, 0.5, 0.5, 0.5 });
}

struct curve *curve_yoyo(struct arena *arena, const struct curve *f)
{
	return combine(arena, (struct part){ f, 0, 0.5, 0, 1 }, (struct part){ f, 1, -0.5, 0, 1 });
}

struct curve *curve_from_pair(struct arena *arena, struct curve *in, struct curve *out,
			      enum direction direction)
{
	switch (direction) {
	case DIRECTION_IN:
		return in;
	case DIRECTION_OUT:
		return out;
	case DIRECTION_IN_OUT:
		return curve_chain(arena, in, out);
	default:
		return curve_chain(arena, out, in);
	}
}

struct curve *curve_from_in(struct arena *arena, struct curve *in, enum direction direction)
{
	return direction == DIRECTION_IN ?
		       in :
		       curve_from_pair(arena, in, curve_flip(arena, in), direction);
}

struct curve *curve_from_out(struct arena *arena, struct curve *out, enum direction direction)
{
	return direction == DIRECTION_OUT ?
		       out :
		       curve_from_pair(arena, curve_flip(arena, out), out, direction);
}
