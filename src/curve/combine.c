#include "curve/combine.h"

struct combination {
	struct curve curve;
	struct section *items;
	size_t count;
};

static void find_in_section(const struct curve *curve, struct probe probe, struct piece *piece)
{
	const struct combination *combination = (const struct combination *)curve;
	const struct section *section = combination->items + combination->count - 1;

	while (section > combination->items &&
	       !probe_has_reached(probe, section->origin + fmin(section->width, 0)))
		section--;
	curve_find(section->curve, probe_enter(probe, section->origin, section->width), piece);
	piece_place(piece, section->origin, section->width);
	piece->base = section->base + section->gain * piece->base;
	piece->gain *= section->gain;
}

/* Returns the value at a section's start or end. A section of negative width runs backwards. */
static double section_edge(const struct section *section, bool is_end)
{
	const struct curve *curve = section->curve;

	return section->base +
	       section->gain * ((section->width > 0) == is_end ? curve->last : curve->first);
}

struct curve *curve_from_sections(struct arena *arena, const struct section *sections, size_t count)
{
	struct combination *combination = ARENA_NEW(arena, struct combination, 1);
	struct curve *curve = &combination->curve;

	combination->items = ARENA_NEW(arena, struct section, count);
	for (const struct section *section = sections; section < sections + count; section++) {
		if (section->width == 0)
			continue;
		combination->items[combination->count++] = *section;
		curve->breaks += section->curve->breaks;
		curve->waves += section->curve->waves;
	}
	curve->find = find_in_section;
	curve->first = section_edge(&combination->items[0], false);
	curve->last = section_edge(&combination->items[combination->count - 1], true);
	curve->breaks += (double)combination->count - 1;
	return curve;
}

struct curve *curve_flip(struct arena *arena, const struct curve *f)
{
	struct section flipped = { f, .origin = 1, .width = -1, .base = 1, .gain = -1 };

	return curve_from_sections(arena, &flipped, 1);
}

struct curve *curve_reverse(struct arena *arena, const struct curve *f)
{
	struct section reversed = { f, .origin = 1, .width = -1, .gain = 1 };

	return curve_from_sections(arena, &reversed, 1);
}

struct curve *curve_join(struct arena *arena, struct point seam, const struct curve *f,
			 const struct curve *g)
{
	struct section sections[] = {
		{ f, .width = seam.t, .gain = seam.y },
		{ g, .origin = seam.t, .width = 1 - seam.t, .base = seam.y, .gain = 1 - seam.y },
	};

	return curve_from_sections(arena, sections, COUNT_OF(sections));
}

struct curve *curve_chain(struct arena *arena, const struct curve *f, const struct curve *g)
{
	return curve_join(arena, (struct point){ 0.5, 0.5 }, f, g);
}

struct curve *curve_yoyo(struct arena *arena, const struct curve *f)
{
	struct section sections[] = {
		{ f, .width = 0.5, .gain = 1 },
		{ f, .origin = 1, .width = -0.5, .gain = 1 },
	};

	return curve_from_sections(arena, sections, COUNT_OF(sections));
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
	if (direction == DIRECTION_IN)
		return in;
	return curve_from_pair(arena, in, curve_flip(arena, in), direction);
}

struct curve *curve_from_out(struct arena *arena, struct curve *out, enum direction direction)
{
	if (direction == DIRECTION_OUT)
		return out;
	return curve_from_pair(arena, curve_flip(arena, out), out, direction);
}
