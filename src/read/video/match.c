/* Finds where the edges that only a middle frame has are in each end frame. */
#include <stdlib.h>
#include <string.h>

#include "read/video/clip.h"

enum {
	SEARCHED_SIDE = 160, /* every shift is tried on a copy no larger than this */
	SEARCHED_POINTS = 100,
	CLIMBED_POINTS = 500,
	SMALLEST_STEP = -6, /* in powers of SCALE_STEP: this is a scale of 0.75 */
	LARGEST_STEP = 28,  /* and this is a scale of 4 */
	CLIMBERS = 5,
	MOST_MOVES = 40,
};

#define SCALE_STEP 1.05f

/* A lone edge fits at any scale, so another scale must fit better than 1 by this much. */
#define SCALING_PENALTY 0.03f

/* A climb that ends below this scale has only squeezed a lone edge onto its crest. */
#define COLLAPSED_SCALE 0.7f

struct edge_points field_pick_points(struct arena *arena, struct field field, size_t most)
{
	/* The golden ratio spreads the picks, whatever the period of the picture. */
	static const double stride = 0.6180339887;
	struct edge_points points = { 0 };
	double count = field_count(field), phase = 0;
	for (int i = 0; i < field.width * field.height; i++) {
		int row = i / field.width;
		struct edge_point point = { { i % field.width, row }, { field.x[i], field.y[i] } };

		if (!field.x[i] && !field.y[i])
			continue;
		phase += phase + stride < 1 ? stride : stride - 1;
		if (phase * count < (double)most)
			ARENA_APPEND(arena, &points, point);
	}
	return points;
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
			field_filter(ends.own[end][level], DROP_SHARED, ends.all[!end][level]);
	}
	return ends;
}

struct field end_edges_subtract(struct arena *arena, const struct end_edges *ends,
				struct image frame, int level)
{
	struct field own = field_of_edges(arena, frame, CLEAR_EDGE);

	field_filter(own, DROP_SHARED, ends->all[0][level]);
	field_filter(own, DROP_SHARED, ends->all[1][level]);
	return own;
}

static struct vec2 centre_of(struct edge_points points)
{
	struct vec2 centre = { 0, 0 };

	FOR_EACH(const struct edge_point, point, points) {
		centre.x += point->place.x / (float)points.count;
		centre.y += point->place.y / (float)points.count;
	}
	return (struct vec2){ rintf(centre.x), rintf(centre.y) };
}

/* Adds one edge point's vote, which is a cosine, for every position that the centre may have. */
static void vote(struct field end, struct vec2 direction, int right, int down,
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

static struct placement try_every_shift(struct field end, struct edge_points points, float scale,
					float *votes)
{
	struct vec2 centre = centre_of(points);
	int count = end.width * end.height, best = 0;

	memset(votes, 0, (size_t)count * sizeof *votes);
	FOR_EACH(const struct edge_point, point, points)
		vote(end, point->direction, (int)lrintf(scale * (point->place.x - centre.x)),
		     (int)lrintf(scale * (point->place.y - centre.y)), votes);
	for (int i = 0; i < count; i++)
		best = votes[i] > votes[best] ? i : best;

	int row = best / end.width;
	struct vec2 to = { best % end.width, row };

	return (struct placement){ centre, to, scale, votes[best] / points.count };
}

static float mean_cosine(struct field end, struct edge_points points, struct placement placement)
{
	float sum = 0;

	FOR_EACH(const struct edge_point, point, points) {
		float x = placement.to.x + placement.scale * (point->place.x - placement.from.x);
		float y = placement.to.y + placement.scale * (point->place.y - placement.from.y);

		sum += vec2_dot(point->direction, field_between(end, (struct vec2){ x, y }));
	}
	return points.count ? sum / (float)points.count : 0;
}

/*
 * Improves a placement by hill climbing, in steps of so many pixels of position and perhaps size.
 */
static void climb(struct field end, struct edge_points points, float step, bool scales,
		  struct placement *best)
{
	float reach = 1;

	FOR_EACH(const struct edge_point, point, points)
		reach = fmaxf(reach, fmaxf(fabsf(point->place.x - best->from.x),
					   fabsf(point->place.y - best->from.y)));
	best->cosine = mean_cosine(end, points, *best);
	for (int move = 0; move < MOST_MOVES; move++) {
		struct placement start = *best;

		/* The neighbours form a cube of 3 by 3 by 3, whose middle layer keeps the size. */
		for (int i = scales ? 0 : 9; i < (scales ? 27 : 18); i++) {
			int right = i % 3 - 1, down = i / 3 % 3 - 1, larger = i / 9 - 1;
			struct placement next = start;

			next.to = (struct vec2){ start.to.x + step * right,
						 start.to.y + step * down };
			next.scale += step * larger / reach;
			next.cosine = mean_cosine(end, points, next);
			*best = next.cosine > best->cosine ? next : *best;
		}
		if (best->cosine == start.cosine)
			return;
	}
}

/* Climbs at each level in turn, from the smallest copy of the picture up to full size. */
static struct placement refine(const struct field *end, const struct edge_points *points, int level,
			       struct placement placement, bool scales)
{
	for (;; level--) {
		climb(end[level], points[level], 1, scales, &placement);
		climb(end[level], points[level], 0.5f, scales, &placement);
		if (!level)
			break;
		placement.from =
			(struct vec2){ 2 * placement.from.x + 0.5f, 2 * placement.from.y + 0.5f };
		placement.to =
			(struct vec2){ 2 * placement.to.x + 0.5f, 2 * placement.to.y + 0.5f };
	}
	climb(*end, *points, 0.2f, scales, &placement);
	return placement;
}

static int compare_placements(const void *left, const void *right)
{
	const struct placement *a = left, *b = right;

	return (a->cosine < b->cosine) - (a->cosine > b->cosine);
}

/* Tries every shift at each scale on the smallest level, `top`, and refines the best few. */
static struct placement match_end(const struct field *end, int top,
				  const struct edge_points *points, struct edge_points few,
				  float *votes)
{
	struct placement tries[LARGEST_STEP - SMALLEST_STEP + 1];

	for (int step = SMALLEST_STEP; step <= LARGEST_STEP; step++)
		tries[step - SMALLEST_STEP] =
			try_every_shift(end[top], few, powf(SCALE_STEP, (float)step), votes);

	struct placement plain = refine(end, points, top, tries[-SMALLEST_STEP], false),
			 best = plain;

	qsort(tries, COUNT_OF(tries), sizeof *tries, compare_placements);
	for (int i = 0; i < CLIMBERS; i++) {
		struct placement scaled = refine(end, points, top, tries[i], true);

		if (scaled.scale > COLLAPSED_SCALE &&
		    scaled.cosine > fmaxf(best.cosine, plain.cosine + SCALING_PENALTY))
			best = scaled;
	}
	return best;
}

void match_middle(const struct end_edges *ends, struct image middle, struct placement *placements)
{
	struct arena scratch = { 0 };
	struct edge_points points[MOST_LEVELS], few = { 0 };
	int top = ends->levels - 1;

	for (int level = 0; level <= top; level++) {
		struct field own = end_edges_subtract(&scratch, ends, middle, level);

		points[level] = field_pick_points(&scratch, own, CLIMBED_POINTS);
		few = field_pick_points(&scratch, own, SEARCHED_POINTS);
		middle = image_halve(&scratch, middle);
	}

	float *votes = ARENA_NEW(&scratch, float,
				 (size_t)(ends->all[0][top].width * ends->all[0][top].height));

	for (int end = 0; end < 2; end++)
		placements[end] = few.count ? match_end(ends->own[end], top, points, few, votes) :
					      (struct placement){ .scale = 1 };
	arena_clear(&scratch);
}
