/* Measures the object's place on its trajectory in every frame, to a fraction of a pixel. */
#include "base/progress.h"
#include "read/video/clip.h"

/* Scales between these are tried. Below the first, the edges are too small to match. */
#define SMALLEST_SCALE 0.3f
#define LARGEST_SCALE 4.0f

/* The object is seen if this fraction of its points is in the picture, with this mean cosine. */
#define LEAST_SHOWN 0.03
#define LEAST_COSINE 0.35

/* In the end that is not the reference the test is stricter, because a mistake costs more. */
#define LEAST_SHOWN_AT_END 0.15
#define LEAST_COSINE_AT_END 0.45

/* A slope that lands on an edge of the background has this weight. */
#define CROSSING_WEIGHT 0.05f

/* A slope counts for half when it misses by this fraction of its steepness. */
#define USUAL_MISS 0.2f

/* A guess is refined this many times, within this many pixels. */
enum { REFINEMENTS = 3 };
#define SEARCH_REACH 1.5f

/* A guess is the object's place to the nearest pixel. */
struct guess {
	float value;
	double shown;  /* the fraction of its edge points that are then in the picture */
	double cosine; /* the mean cosine between those and the frame's edges */
};

struct tracker {
	const struct object *object;
	struct field background; /* the directions of the edges that stay */
	struct field gradients;	 /* the frame's gradients */
	float *weights;		 /* one for each of the object's slopes */
	double contrast;
};

/* Tries every place on the trajectory, a pixel apart. */
static struct guess search_trajectory(const struct object *object, struct field directions)
{
	float growth = object->trajectory.growth,
	      reach = (float)(directions.width + directions.height);
	float a = growth ? (SMALLEST_SCALE - 1) / growth : -reach,
	      b = growth ? (LARGEST_SCALE - 1) / growth : reach;
	struct guess best = { 0 };
	double most = 0;

	for (int value = (int)fmaxf(fminf(a, b), -reach); value <= (int)fminf(fmaxf(a, b), reach);
	     value++) {
		double sum = 0, shown = 0;

		FOR_EACH(const struct edge_point, point, object->points) {
			struct vec2 place =
				trajectory_move(&object->trajectory, point->place, (float)value);

			if (field_holds(directions, place)) {
				sum += vec2_dot(point->direction, field_at(directions, place));
				shown++;
			}
		}
		if (sum > most) {
			most = sum;
			best = (struct guess){ (float)value, shown / (double)object->points.count,
					       sum / shown };
		}
	}
	return best;
}

/*
 * Returns the correlation of the object's gradients with the frame's, negated for the minimiser. It
 * also sets the tracker's contrast.
 */
static double correlation(void *state, double value)
{
	struct tracker *tracker = state;
	const struct object *object = tracker->object;
	double both = 0, own = 0, seen = 0;

	for (size_t i = 0; i < object->slopes.count; i++) {
		struct edge_point slope = object->slopes.items[i];
		struct vec2 place = trajectory_move(&object->trajectory, slope.place, (float)value);
		struct vec2 gradient = field_between(tracker->gradients, place);

		both += tracker->weights[i] * vec2_dot(slope.direction, gradient);
		own += tracker->weights[i] * vec2_dot(slope.direction, slope.direction);
		seen += tracker->weights[i] * vec2_dot(gradient, gradient);
	}
	tracker->contrast = own ? both / own : 0;
	return own && seen ? -both / sqrt(own * seen) : 0;
}

/*
 * Weighs the slopes for a search near a value. Those near the border of the picture are left out,
 * so that none comes or goes during the search.
 */
static void weigh_slopes(struct tracker *tracker, float value)
{
	const struct object *object = tracker->object;

	for (size_t i = 0; i < object->slopes.count; i++) {
		struct vec2 home = object->slopes.items[i].place;

		tracker->weights[i] = 1;
		for (int step = -1; step <= 1 && tracker->weights[i]; step++) {
			struct vec2 place = trajectory_move(&object->trajectory, home,
							    value + SEARCH_REACH * step);

			if (!field_holds(tracker->gradients, place))
				tracker->weights[i] = 0;
			else if (field_at(tracker->background, place).x ||
				 field_at(tracker->background, place).y)
				tracker->weights[i] = CROSSING_WEIGHT;
		}
	}
}

/* An edge whose backdrop has changed no longer looks as it did, and counts for less. */
static void discount_mismatches(struct tracker *tracker, double value)
{
	const struct object *object = tracker->object;

	correlation(tracker, value);
	for (size_t i = 0; i < object->slopes.count; i++) {
		struct edge_point slope = object->slopes.items[i];
		struct vec2 place = trajectory_move(&object->trajectory, slope.place, (float)value);
		struct vec2 seen = field_between(tracker->gradients, place);
		struct vec2 expected = { (float)tracker->contrast * slope.direction.x,
					 (float)tracker->contrast * slope.direction.y };
		struct vec2 miss = { seen.x - expected.x, seen.y - expected.y };
		float usual = FAINT_EDGE + USUAL_MISS * sqrtf(vec2_dot(expected, expected));

		tracker->weights[i] /= 1 + vec2_dot(miss, miss) / (usual * usual);
	}
}

static struct guess look_at(struct arena *arena, struct tracker *tracker, struct image frame)
{
	tracker->gradients = field_of_gradients(arena, frame);

	struct field directions = field_of_directions(arena, tracker->gradients, FAINT_EDGE);

	field_filter(directions, DROP_SHARED, tracker->background);
	return search_trajectory(tracker->object, directions);
}

static struct sighting sight(struct arena *arena, struct tracker *tracker, struct image frame)
{
	struct guess guess = look_at(arena, tracker, frame);
	double value = guess.value;
	struct bracket near = { value - SEARCH_REACH, value + SEARCH_REACH };

	if (guess.shown < LEAST_SHOWN || guess.cosine < LEAST_COSINE)
		return (struct sighting){ NAN };
	weigh_slopes(tracker, guess.value);
	for (int i = 0; i < REFINEMENTS; i++) {
		double least = correlation(tracker, value);

		minimise(correlation, tracker, near, ROUGH_STEPS, &value, &least);
		discount_mismatches(tracker, value);
	}
	return correlation(tracker, value) < 0 ? (struct sighting){ value, tracker->contrast } :
						 (struct sighting){ NAN };
}

bool object_track(const struct clip *clip, const struct object *object, struct sighting *sightings)
{
	struct arena scratch = { 0 }, frame_scratch = { 0 };
	struct image other_end = clip_end(clip, !object->reference);
	struct tracker tracker = { object, field_of_edges(&scratch, other_end, FAINT_EDGE) };
	struct progress progress = progress_without_total();

	/* The background is what both ends share, or all of an end that lacks the object. */
	field_filter(tracker.background, KEEP_SHARED, object->ends.all[object->reference][0]);

	struct guess guess = look_at(&scratch, &tracker, other_end);
	bool is_in_both_ends = guess.shown >= LEAST_SHOWN_AT_END &&
			       guess.cosine >= LEAST_COSINE_AT_END &&
			       guess.value * object->side > 0;

	if (!is_in_both_ends)
		tracker.background = object->ends.all[!object->reference][0];
	tracker.weights = ARENA_NEW(&scratch, float, object->slopes.count);
	for (size_t i = 0, measured = 0; i < clip->count; i++) {
		if (i && !clip_count_changes(clip, i, measured))
			sightings[i] = sightings[measured];
		else
			sightings[measured = i] =
				sight(&frame_scratch, &tracker, clip->items[i].image);
		arena_clear(&frame_scratch);
		progress_count(&progress, "measuring frame", i + 1);
	}
	progress_end(&progress);
	arena_clear(&scratch);
	return is_in_both_ends;
}
