/* Finds the edges of the object that moves, and whether it slides or scales. */
#include "read/video/clip.h"

enum { MOST_POINTS = 400, MOST_SLOPES = 4000, FEWEST_POINTS = 12 };

/* A middle frame needs at least this fraction of the new edges that the best frame has. */
#define ENOUGH_EDGES 0.3

/* A middle frame matches an end if the mean cosine between their edges is at least this. */
#define LEAST_COSINE 0.5

/*
 * A middle frame may be this many pixels off the trajectory. A trajectory that stays within the
 * second distance of an axis is moved onto it.
 */
#define MOST_DEVIATION 1.5
#define AXIS_SNAP 0.7

/*
 * The motion is a scale if the size changes by over this many pixels, and by over this fraction of
 * the shift.
 */
#define LEAST_GROWTH 2
#define LEAST_GROWTH_PER_SHIFT 0.1

/*
 * An offset says how the object in a middle frame differs from the reference, in pixels. The
 * offsets of one trajectory lie on a line through 0.
 */
enum { RIGHT, DOWN, LARGER, OFFSET_COUNT };

struct offset {
	double of[OFFSET_COUNT];
};

/* Picks among the frames that have new edges. A backdrop that dims changes pixels, but has none. */
static struct middles pick_middles(struct arena *arena, const struct clip *clip,
				   const struct end_edges *ends)
{
	bool *is_allowed = ARENA_NEW(arena, bool, clip->count);
	double *counts = ARENA_NEW(arena, double, clip->count), most = 0;

	for (size_t i = 1; i + 1 < clip->count; i++) {
		struct arena scratch = { 0 };
		int level = ends->levels > 1;
		struct image image =
			level ? image_halve(&scratch, clip->items[i].image) : clip->items[i].image;

		counts[i] = field_count(end_edges_subtract(&scratch, ends, image, level));
		most = fmax(most, counts[i]);
		arena_clear(&scratch);
	}
	for (size_t i = 0; i < clip->count; i++)
		is_allowed[i] = counts[i] > ENOUGH_EDGES * most;
	return clip_pick_middles(clip, is_allowed);
}

static double dot(struct offset a, struct offset b)
{
	return a.of[RIGHT] * b.of[RIGHT] + a.of[DOWN] * b.of[DOWN] + a.of[LARGER] * b.of[LARGER];
}

/* Finds the line through 0 that most of the offsets are near, and sets `most` to their number. */
static struct offset fit_line(const struct offset *offsets, size_t count, size_t *most)
{
	struct offset best = { { 0 } };

	*most = 0;
	for (const struct offset *seed = offsets; seed < offsets + count; seed++) {
		double length = sqrt(dot(*seed, *seed));
		struct offset sum = { { 0 } };
		size_t near = 0;

		for (size_t i = 0; i < count && length > 0; i++) {
			double along = dot(offsets[i], *seed) / length;

			if (dot(offsets[i], offsets[i]) - along * along >
			    MOST_DEVIATION * MOST_DEVIATION)
				continue;
			near++;
			for (int j = 0; j < OFFSET_COUNT; j++)
				sum.of[j] += offsets[i].of[j] * along;
		}
		if (near > *most || (near == *most && dot(sum, sum) > dot(best, best))) {
			best = sum;
			*most = near;
		}
	}
	return best;
}

/* Returns where a place of the end frame is in the middle frame. */
static struct vec2 place_in_middle(struct placement placement, struct vec2 place)
{
	return (struct vec2){ placement.from.x + (place.x - placement.to.x) / placement.scale,
			      placement.from.y + (place.y - placement.to.y) / placement.scale };
}

/* Fits the object's trajectory to its placements. Returns false if they do not lie on one. */
static bool find_trajectory(const struct placement *placements, size_t count, float radius,
			    struct object *object)
{
	struct vec2 centre = { 0, 0 };
	struct offset offsets[MOST_MIDDLES];
	double growths[MOST_MIDDLES], shifts[MOST_MIDDLES], farthest = 0;
	size_t near;

	for (size_t i = 0; i < count; i++)
		centre = (struct vec2){ centre.x + placements[i].to.x / (float)count,
					centre.y + placements[i].to.y / (float)count };
	for (size_t i = 0; i < count; i++) {
		struct vec2 moved = place_in_middle(placements[i], centre);
		float larger = (1 / placements[i].scale - 1) * radius;

		offsets[i] = (struct offset){ { moved.x - centre.x, moved.y - centre.y, larger } };
		growths[i] = 2 * fabs(offsets[i].of[LARGER]);
		shifts[i] = hypot(offsets[i].of[RIGHT], offsets[i].of[DOWN]);
		farthest = fmax(farthest, sqrt(dot(offsets[i], offsets[i])));
	}

	bool scales = number_median(growths, count) >
		      fmax(LEAST_GROWTH, LEAST_GROWTH_PER_SHIFT * number_median(shifts, count));
	struct offset line = fit_line(offsets, count, &near);

	for (int j = RIGHT; j <= DOWN && !scales; j++)
		line.of[j] *= fabs(line.of[j]) * farthest > AXIS_SNAP * sqrt(dot(line, line));
	line.of[LARGER] *= scales;

	double length = sqrt(dot(line, line)), side = 0;

	for (size_t i = 0; i < count; i++)
		side += dot(offsets[i], line);
	object->trajectory.centre = centre;
	object->trajectory.direction =
		(struct vec2){ line.of[RIGHT] / length, line.of[DOWN] / length };
	object->trajectory.growth = line.of[LARGER] / length / radius;
	object->side = side < 0 ? -1 : 1;
	return length > 0 && 2 * near > count && near + 1 >= count;
}

/*
 * Finds the edges of the reference that appear in most of the middle frames that can show them.
 * That leaves out a cursor.
 */
static struct field find_edges(struct arena *arena, const struct clip *clip,
			       const struct object *object, struct middles middles,
			       const struct placement *placements)
{
	struct field edges = field_of_edges(arena, clip_end(clip, object->reference), CLEAR_EDGE);
	struct field seen[MOST_MIDDLES];

	field_filter(edges, KEEP_SHARED, object->ends.own[object->reference][0]);
	for (size_t i = 0; i < middles.count; i++) {
		seen[i] = field_of_edges(arena, clip->items[middles.items[i]].image, FAINT_EDGE);
		field_filter(seen[i], DROP_SHARED, object->ends.all[!object->reference][0]);
	}
	for (int index = 0; index < edges.width * edges.height; index++) {
		int shown = 0, found = 0, row = index / edges.width;
		struct vec2 direction = { edges.x[index], edges.y[index] };

		for (size_t i = 0; i < middles.count && (direction.x || direction.y); i++) {
			struct vec2 place = place_in_middle(
				placements[i], (struct vec2){ index % edges.width, row });

			shown += field_holds(edges, place);
			found += field_holds(edges, place) &&
				 vec2_dot(direction, field_at(seen[i], place)) > SAME_DIRECTION;
		}
		if (2 * found <= shown || (found < 2 && middles.count > 2))
			edges.x[index] = edges.y[index] = 0;
	}
	return edges;
}

/*
 * Picks the places on and beside the edges. With only the crests of its edges, a plain box would
 * seem stuck for a pixel or two.
 */
static struct edge_points find_slopes(struct arena *arena, struct image reference,
				      struct field edges)
{
	struct field gradients = field_of_gradients(arena, reference);
	int width = edges.width;

	for (int i = width; i < width * (edges.height - 1); i++) {
		if (edges.x[i] || edges.y[i] || edges.x[i - 1] || edges.x[i + 1] ||
		    edges.y[i - width] || edges.y[i + width])
			/* A flat pixel gets a tiny gradient, so that it can be picked too. */
			gradients.x[i] = gradients.x[i] ? gradients.x[i] : 1e-6f;
		else
			gradients.x[i] = gradients.y[i] = 0;
	}
	return field_pick_points(arena, gradients, MOST_SLOPES);
}

/* Estimates the object's radius in the reference, from its edges in one middle frame. */
static float find_radius(struct arena *arena, const struct clip *clip, const struct object *object,
			 size_t middle, struct placement placement)
{
	struct field edges = end_edges_subtract(arena, &object->ends, clip->items[middle].image, 0);
	struct edge_points points = field_pick_points(arena, edges, MOST_POINTS);
	double *distances = ARENA_NEW(arena, double, points.count + 1);

	for (size_t i = 0; i < points.count; i++)
		distances[i] = hypotf(points.items[i].place.x - placement.from.x,
				      points.items[i].place.y - placement.from.y);
	return 1.5f * placement.scale * (float)fmax(number_median(distances, points.count + 1), 1);
}

const char *object_find(struct arena *arena, const struct clip *clip, struct object *object)
{
	*object = (struct object){ end_edges_find(arena, clip_end(clip, 0), clip_end(clip, 1)) };

	struct middles middles = pick_middles(arena, clip, &object->ends), good = { .count = 0 };
	struct placement both[MOST_MIDDLES][2], placements[MOST_MIDDLES];
	float lead = 0;

	if (!middles.count)
		return "it does not fade evenly, and no frame shows anything in mid-move";
	for (size_t i = 0; i < middles.count; i++) {
		match_middle(&object->ends, clip->items[middles.items[i]].image, both[i]);
		lead += both[i][1].cosine - both[i][0].cosine;
	}
	object->reference = lead > 0;
	for (size_t i = 0; i < middles.count; i++) {
		if (both[i][object->reference].cosine >= LEAST_COSINE) {
			placements[good.count] = both[i][object->reference];
			good.items[good.count++] = middles.items[i];
		}
	}
	if (2 * good.count <= middles.count)
		return clip->is_dithered ?
			       "dither hides its edges, or several objects move or change shape" :
			       "several objects move, or one rotates or changes its shape";

	size_t half = good.count / 2;
	float radius = find_radius(arena, clip, object, good.items[half], placements[half]);

	if (!find_trajectory(placements, good.count, radius, object))
		return "it does not move in a straight line";

	struct field edges = find_edges(arena, clip, object, good, placements);

	object->points = field_pick_points(arena, edges, MOST_POINTS);
	object->slopes = find_slopes(arena, clip_end(clip, object->reference), edges);
	return object->points.count < FEWEST_POINTS ? "it has too few edges to follow" : NULL;
}
