/* Finds where the edges that only a middle frame has are in each end frame. */
#include <stdlib.h>
#include <string.h>

#include "read/video/clip.h"

enum {
	SEARCHED_SIDE = 160, /* every shift is tried on a copy that is no larger */
	SEARCHED_SPOTS = 100,
	CLIMBED_SPOTS = 500,
	SMALLEST_STEP = -6, /* in powers of SCALE_STEP: this is a scale of 0.75 */
	LARGEST_STEP = 28,  /* and this is a scale of 4 */
	CLIMBERS = 5,
	MOST_MOVES = 40,
};

#define SCALE_STEP 1.05f

/* A lone edge fits at any scale, so another scale must beat 1 by this much. */
#define SCALING_PRICE 0.03f

/* A climb that ends below this scale has only squeezed a lone edge onto its crest. */
#define COLLAPSED_SCALE 0.7f

struct spots field_pick_spots(struct arena *arena, struct field field, size_t most)
{
	/* The golden ratio spreads the picks, whatever the period of the picture. */
	static const double stride = 0.6180339887;
	struct spots spots = { 0 };
	double count = 0, phase = 0;

	for (int i = 0; i < field.width * field.height; i++)
		count += field.x[i] || field.y[i];
	for (int i = 0; i < field.width * field.height; i++) {
		int row = i / field.width;

		if (!field.x[i] && !field.y[i])
			continue;
		phase += phase + stride < 1 ? stride : stride - 1;
		if (phase * count < (double)most)
			ARENA_APPEND(arena, &spots,
				     ((struct spot){ { (float)(i % field.width), (float)row },
						     { field.x[i], field.y[i] } }));
	}
	return spots;
}

struct end_edges end_edges_find(struct arena *arena, struct image first, struct image last)
{
	struct end_edges ends = { .levels = 0 };
	struct image images[] = { first, last };

	for (bool is_small = false; !is_small; ends.levels++) {
		int level = ends.levels;

		is_small = images->width <= SEARCHED_SIDE && images->height <= SEARCHED_SIDE;
		for (int end = 0; end < 2; end++) {
			struct field gradients = field_of_gradients(arena, images[end]);

			ends.all[end][level] = field_of_directions(arena, gradients, FAINT_EDGE);
			ends.own[end][level] = field_of_directions(arena, gradients, FAINT_EDGE);
			images[end] = image_halve(arena, images[end]);
		}
		for (int end = 0; end < 2; end++)
			field_drop_shared(ends.own[end][level], ends.all[!end][level]);
	}
	return ends;
}

struct field end_edges_subtract(struct arena *arena, const struct end_edges *ends,
				struct image frame, int level)
{
	struct field own = field_of_directions(arena, field_of_gradients(arena, frame), CLEAR_EDGE);

	field_drop_shared(own, ends->all[0][level]);
	field_drop_shared(own, ends->all[1][level]);
	return own;
}

static struct arrow centre_of(struct spots spots)
{
	struct arrow centre = { 0, 0 };

	FOR_EACH(const struct spot, spot, spots) {
		centre.x += spot->place.x / (float)spots.count;
		centre.y += spot->place.y / (float)spots.count;
	}
	return (struct arrow){ rintf(centre.x), rintf(centre.y) };
}

/* Adds one spot's cosine to the votes for every place of the centre. */
static void vote(struct field end, struct arrow direction, int right, int down,
		 float *restrict votes)
{
	int from = right < 0 ? -right : 0, to = right > 0 ? end.width - right : end.width;

	for (int y = down < 0 ? -down : 0; y < end.height && y + down < end.height; y++) {
		int row = y * end.width, moved = (y + down) * end.width + right;

		for (int x = from; x < to; x++)
			votes[row + x] +=
				direction.x * end.x[moved + x] + direction.y * end.y[moved + x];
	}
}

static struct placement try_every_shift(struct field end, struct spots spots, float scale,
					float *votes)
{
	struct arrow centre = centre_of(spots);
	int count = end.width * end.height, best = 0;

	memset(votes, 0, (size_t)count * sizeof *votes);
	FOR_EACH(const struct spot, spot, spots)
		vote(end, spot->direction, (int)lrintf(scale * (spot->place.x - centre.x)),
		     (int)lrintf(scale * (spot->place.y - centre.y)), votes);
	for (int i = 0; i < count; i++)
		best = votes[i] > votes[best] ? i : best;

	int row = best / end.width;

	return (struct placement){ centre,
				   { (float)(best % end.width), (float)row },
				   scale,
				   votes[best] / (float)spots.count };
}

static float mean_cosine(struct field end, struct spots spots, struct placement placement)
{
	float sum = 0;

	FOR_EACH(const struct spot, spot, spots) {
		float x = placement.to.x + placement.scale * (spot->place.x - placement.from.x);
		float y = placement.to.y + placement.scale * (spot->place.y - placement.from.y);

		sum += field_holds(end, x, y) ?
			       arrow_dot(spot->direction, field_between(end, x, y)) :
			       0;
	}
	return spots.count ? sum / (float)spots.count : 0;
}

/* Moves uphill by steps of so many pixels, in place and perhaps in size. */
static void climb(struct field end, struct spots spots, float step, bool scales,
		  struct placement *best)
{
	float reach = 1;

	FOR_EACH(const struct spot, spot, spots)
		reach = fmaxf(reach, fmaxf(fabsf(spot->place.x - best->from.x),
					   fabsf(spot->place.y - best->from.y)));
	best->cosine = mean_cosine(end, spots, *best);
	for (int move = 0; move < MOST_MOVES; move++) {
		struct placement start = *best;

		for (int size = -scales; size <= scales; size++) {
			for (int i = 0; i < 9; i++) {
				int right = i % 3 - 1, down = i / 3 - 1;
				struct placement next = { start.from,
							  { start.to.x + step * (float)right,
							    start.to.y + step * (float)down },
							  start.scale +
								  step * (float)size / reach };

				next.cosine = mean_cosine(end, spots, next);
				*best = next.cosine > best->cosine ? next : *best;
			}
		}
		if (best->cosine == start.cosine)
			return;
	}
}

/* Climbs on each copy in turn, from the smallest up to full size. */
static struct placement refine(const struct field *end, const struct spots *spots, int level,
			       struct placement placement, bool scales)
{
	for (;; level--) {
		climb(end[level], spots[level], 1, scales, &placement);
		climb(end[level], spots[level], 0.5f, scales, &placement);
		if (!level)
			break;
		placement.from =
			(struct arrow){ 2 * placement.from.x + 0.5f, 2 * placement.from.y + 0.5f };
		placement.to =
			(struct arrow){ 2 * placement.to.x + 0.5f, 2 * placement.to.y + 0.5f };
	}
	climb(*end, *spots, 0.2f, scales, &placement);
	return placement;
}

static int compare_placements(const void *left, const void *right)
{
	const struct placement *a = left, *b = right;

	return (a->cosine < b->cosine) - (a->cosine > b->cosine);
}

static struct placement match_end(const struct field *end, int top, const struct spots *spots,
				  struct spots few, float *votes)
{
	struct placement tries[LARGEST_STEP - SMALLEST_STEP + 1];

	for (int step = SMALLEST_STEP; step <= LARGEST_STEP; step++)
		tries[step - SMALLEST_STEP] =
			try_every_shift(end[top], few, powf(SCALE_STEP, (float)step), votes);

	struct placement plain = refine(end, spots, top, tries[-SMALLEST_STEP], false),
			 best = plain;

	qsort(tries, COUNT_OF(tries), sizeof *tries, compare_placements);
	for (int i = 0; i < CLIMBERS; i++) {
		struct placement scaled = refine(end, spots, top, tries[i], true);

		if (scaled.scale > COLLAPSED_SCALE &&
		    scaled.cosine > fmaxf(best.cosine, plain.cosine + SCALING_PRICE))
			best = scaled;
	}
	return best;
}

void match_middle(const struct end_edges *ends, struct image middle, struct placement *placements)
{
	struct arena scratch = { 0 };
	struct spots spots[MOST_LEVELS], few = { 0 };
	int top = ends->levels - 1;

	for (int level = 0; level <= top; level++) {
		struct field own = end_edges_subtract(&scratch, ends, middle, level);

		spots[level] = field_pick_spots(&scratch, own, CLIMBED_SPOTS);
		few = field_pick_spots(&scratch, own, SEARCHED_SPOTS);
		middle = image_halve(&scratch, middle);
	}

	float *votes = ARENA_NEW(&scratch, float,
				 (size_t)(ends->all[0][top].width * ends->all[0][top].height));

	for (int end = 0; end < 2; end++)
		placements[end] = few.count ? match_end(ends->own[end], top, spots, few, votes) :
					      (struct placement){ .scale = 1 };
	arena_clear(&scratch);
}
