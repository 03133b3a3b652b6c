/* Finds the edges of the thing that moves, and whether it slides or scales. */
#include "read/video/clip.h"

enum { MOST_SPOTS = 400, MOST_SLOPES = 4000, FEWEST_SPOTS = 12 };

/* A middle frame needs this fraction of the most edges of its own that any frame has. */
#define ENOUGH_EDGES 0.3

#define LEAST_COSINE 0.5

/* In pixels: how far a middle may stray from the course, and a course from an axis. */
#define MOST_STRAY 1.5
#define AXIS_SNAP 0.7

/* It is a scale if its size changes by over so many pixels, and such a fraction of its shift. */
#define LEAST_GROWTH 2
#define LEAST_GROWTH_PER_SHIFT 0.1

/* How a middle lies beside the reference, in pixels. The middles of one course lie on a line. */
enum { RIGHT, DOWN, LARGER, OFFSET_COUNT };

struct offset {
	double of[OFFSET_COUNT];
};

/* A backdrop that dims changes many pixels, but makes no new edges. */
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
		struct field own = end_edges_subtract(&scratch, ends, image, level);

		for (int j = 0; j < own.width * own.height; j++)
			counts[i] += own.x[j] || own.y[j];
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

static double stray_from(struct offset offset, struct offset line)
{
	return sqrt(fmax(
		dot(offset, offset) - dot(offset, line) * dot(offset, line) / dot(line, line), 0));
}

/* Finds the line through 0 that most of the offsets are near, and sets `most` to their number. */
static struct offset fit_line(const struct offset *offsets, size_t count, size_t *most)
{
	struct offset best = { { 0 } };

	*most = 0;
	for (size_t seed = 0; seed < count; seed++) {
		struct offset sum = { { 0 } };
		size_t near = 0;

		for (size_t i = 0; i < count; i++) {
			if (!(stray_from(offsets[i], offsets[seed]) <= MOST_STRAY) ||
			    !dot(offsets[seed], offsets[seed]))
				continue;
			near++;
			for (int j = 0; j < OFFSET_COUNT; j++)
				sum.of[j] += offsets[i].of[j] * dot(offsets[i], offsets[seed]) /
					     sqrt(dot(offsets[seed], offsets[seed]));
		}
		best = near > *most || (near == *most && dot(sum, sum) > dot(best, best)) ? sum :
											    best;
		*most = near > *most ? near : *most;
	}
	return best;
}

static bool find_course(const struct placement *placements, size_t count, float radius,
			struct thing *thing)
{
	struct arrow centre = { 0, 0 };
	struct offset offsets[MOST_MIDDLES];
	double growths[MOST_MIDDLES], shifts[MOST_MIDDLES], farthest = 0;
	size_t near;

	for (size_t i = 0; i < count; i++)
		centre = (struct arrow){ centre.x + placements[i].to.x / (float)count,
					 centre.y + placements[i].to.y / (float)count };
	for (size_t i = 0; i < count; i++) {
		struct placement own = placements[i];

		offsets[i] = (struct offset){
			{ own.from.x + (centre.x - own.to.x) / own.scale - centre.x,
			  own.from.y + (centre.y - own.to.y) / own.scale - centre.y,
			  (1 / own.scale - 1) * radius }
		};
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
	thing->course = (struct course){ centre,
					 { (float)(line.of[RIGHT] / length),
					   (float)(line.of[DOWN] / length) },
					 (float)(line.of[LARGER] / length / radius) };
	thing->side = side < 0 ? -1 : 1;
	return length > 0 && 2 * near > count && near + 1 >= count;
}

/*
 * Finds the edges of the reference that appear in most of the middle frames that can show them.
 * That leaves out a cursor.
 */
static struct field find_edges(struct arena *arena, const struct clip *clip,
			       const struct thing *thing, const size_t *middles,
			       const struct placement *placements, size_t count)
{
	struct field edges = field_of_directions(
		arena, field_of_gradients(arena, clip_end(clip, thing->reference)), CLEAR_EDGE);
	struct field seen[MOST_MIDDLES];

	field_keep_shared(edges, thing->ends.own[thing->reference][0]);
	for (size_t i = 0; i < count; i++) {
		seen[i] = field_of_directions(
			arena, field_of_gradients(arena, clip->items[middles[i]].image),
			FAINT_EDGE);
		field_drop_shared(seen[i], thing->ends.all[!thing->reference][0]);
	}
	for (int index = 0; index < edges.width * edges.height; index++) {
		struct arrow direction = { edges.x[index], edges.y[index] };
		int shown = 0, found = 0, row = index / edges.width;

		for (size_t i = 0; i < count && (direction.x || direction.y); i++) {
			float x = placements[i].from.x +
				  ((float)(index % edges.width) - placements[i].to.x) /
					  placements[i].scale;
			float y = placements[i].from.y +
				  ((float)row - placements[i].to.y) / placements[i].scale;

			shown += field_holds(edges, x, y);
			found += field_holds(edges, x, y) &&
				 arrow_dot(direction, field_at(seen[i], x, y)) > SAME_DIRECTION;
		}
		if (2 * found <= shown || (found < 2 && count > 2))
			edges.x[index] = edges.y[index] = 0;
	}
	return edges;
}

/*
 * Picks the places on and beside the edges. With only the crests of its edges, a plain box would
 * seem stuck for a pixel or two.
 */
static struct spots find_slopes(struct arena *arena, struct image reference, struct field edges)
{
	struct field gradients = field_of_gradients(arena, reference);
	int width = edges.width;

	for (int i = width; i < width * (edges.height - 1); i++) {
		if (edges.x[i] || edges.y[i] || edges.x[i - 1] || edges.x[i + 1] ||
		    edges.y[i - width] || edges.y[i + width])
			gradients.x[i] +=
				gradients.x[i] ? 0 : 1e-6f; /* so that a flat pixel is picked too */
		else
			gradients.x[i] = gradients.y[i] = 0;
	}
	return field_pick_spots(arena, gradients, MOST_SLOPES);
}

static float find_radius(struct arena *arena, const struct clip *clip, const struct thing *thing,
			 size_t middle, struct placement placement)
{
	struct spots spots = field_pick_spots(
		arena, end_edges_subtract(arena, &thing->ends, clip->items[middle].image, 0),
		MOST_SPOTS);
	double *distances = ARENA_NEW(arena, double, spots.count + 1);

	for (size_t i = 0; i < spots.count; i++)
		distances[i] = hypotf(spots.items[i].place.x - placement.from.x,
				      spots.items[i].place.y - placement.from.y);
	return 1.5f * placement.scale * (float)fmax(number_median(distances, spots.count + 1), 1);
}

const char *thing_find(struct arena *arena, const struct clip *clip, struct thing *thing)
{
	*thing = (struct thing){ end_edges_find(arena, clip_end(clip, 0), clip_end(clip, 1)) };

	struct middles middles = pick_middles(arena, clip, &thing->ends), good = { .count = 0 };
	struct placement both[MOST_MIDDLES][2], placements[MOST_MIDDLES];
	float lead = 0;

	if (!middles.count)
		return "it does not fade as one, and no frame shows anything on its way";
	for (size_t i = 0; i < middles.count; i++) {
		match_middle(&thing->ends, clip->items[middles.items[i]].image, both[i]);
		lead += both[i][1].cosine - both[i][0].cosine;
	}
	thing->reference = lead > 0;
	for (size_t i = 0; i < middles.count; i++) {
		if (both[i][thing->reference].cosine >= LEAST_COSINE) {
			placements[good.count] = both[i][thing->reference];
			good.items[good.count++] = middles.items[i];
		}
	}
	if (2 * good.count <= middles.count)
		return clip->is_dithered ?
			       "dither hides its edges, or several things move or change shape" :
			       "several things move, or one turns or changes its shape";
	if (!find_course(placements, good.count,
			 find_radius(arena, clip, thing, good.items[good.count / 2],
				     placements[good.count / 2]),
			 thing))
		return "it does not keep to a straight line";

	struct field edges = find_edges(arena, clip, thing, good.items, placements, good.count);

	thing->spots = field_pick_spots(arena, edges, MOST_SPOTS);
	thing->slopes = find_slopes(arena, clip_end(clip, thing->reference), edges);
	return thing->spots.count < FEWEST_SPOTS ? "it has too few edges to follow" : NULL;
}
