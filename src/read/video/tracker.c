/* Measures the thing's place on its course in every frame, to a fraction of a pixel. */
#include "base/progress.h"
#include "read/video/clip.h"

/* The scales that are tried. Below the first, edges are of no use. */
#define SMALLEST_SCALE 0.3f
#define LARGEST_SCALE 4.0f

/* The thing is seen if this fraction of its spots is in the picture, with this mean cosine. */
#define LEAST_SHOWN 0.03
#define LEAST_COSINE 0.35

/* In the end that is not the reference the test is stricter, because a mistake costs more. */
#define LEAST_SHOWN_AT_END 0.15
#define LEAST_COSINE_AT_END 0.45

/* The weight of a slope that lands on an edge of the background. */
#define CROSSING_WEIGHT 0.05f

/* A slope counts for half when it misses by this fraction of its steepness. */
#define USUAL_MISS 0.2f

enum { REFINEMENTS = 3 };

struct guess {
	float value;
	double shown, cosine;
};

struct follower {
	const struct thing *thing;
	struct field background; /* the directions of the edges that stay */
	struct field gradients;	 /* the frame's gradients */
	float *weights;		 /* one for each of the thing's slopes */
	double contrast;
};

/* Tries every place on the course, a pixel apart. */
static struct guess search_course(const struct thing *thing, struct field directions)
{
	float growth = thing->course.growth, reach = (float)(directions.width + directions.height);
	float a = growth ? (SMALLEST_SCALE - 1) / growth : -reach,
	      b = growth ? (LARGEST_SCALE - 1) / growth : reach;
	struct guess best = { 0 };
	double most = 0;

	for (int value = (int)fmaxf(fminf(a, b), -reach); value <= (int)fminf(fmaxf(a, b), reach);
	     value++) {
		double sum = 0, shown = 0;

		FOR_EACH(const struct spot, spot, thing->spots) {
			struct arrow place = course_move(&thing->course, spot->place, (float)value);

			if (field_holds(directions, place.x, place.y)) {
				sum += arrow_dot(spot->direction,
						 field_at(directions, place.x, place.y));
				shown++;
			}
		}
		if (sum > most) {
			most = sum;
			best = (struct guess){ (float)value, shown / (double)thing->spots.count,
					       sum / shown };
		}
	}
	return best;
}

/* The correlation of the thing's gradients with the frame's, negated for the minimiser. */
static double correlation(void *state, double value)
{
	struct follower *follower = state;
	const struct thing *thing = follower->thing;
	double both = 0, own = 0, seen = 0;

	for (size_t i = 0; i < thing->slopes.count; i++) {
		struct spot slope = thing->slopes.items[i];
		struct arrow place = course_move(&thing->course, slope.place, (float)value);

		if (!follower->weights[i] || !field_holds(follower->gradients, place.x, place.y))
			continue;

		struct arrow gradient = field_between(follower->gradients, place.x, place.y);

		both += follower->weights[i] * arrow_dot(slope.direction, gradient);
		own += follower->weights[i] * arrow_dot(slope.direction, slope.direction);
		seen += follower->weights[i] * arrow_dot(gradient, gradient);
	}
	follower->contrast = own ? both / own : 0;
	return own && seen ? -both / sqrt(own * seen) : 0;
}

/* Slopes near the border are left out, so that none comes or goes during the search. */
static void weigh_slopes(struct follower *follower, float value)
{
	const struct thing *thing = follower->thing;

	for (size_t i = 0; i < thing->slopes.count; i++) {
		follower->weights[i] = 1;
		for (int step = -1; step <= 1 && follower->weights[i]; step++) {
			struct arrow place =
				course_move(&thing->course, thing->slopes.items[i].place,
					    value + 1.5f * (float)step);

			if (!field_holds(follower->gradients, place.x, place.y))
				follower->weights[i] = 0;
			else if (arrow_dot(field_at(follower->background, place.x, place.y),
					   field_at(follower->background, place.x, place.y)))
				follower->weights[i] = CROSSING_WEIGHT;
		}
	}
}

/* An edge whose backdrop has changed no longer looks as it did, and counts for less. */
static void discount_misfits(struct follower *follower, double value)
{
	const struct thing *thing = follower->thing;

	correlation(follower, value);
	for (size_t i = 0; i < thing->slopes.count; i++) {
		struct spot slope = thing->slopes.items[i];
		struct arrow place = course_move(&thing->course, slope.place, (float)value);

		if (!follower->weights[i] || !field_holds(follower->gradients, place.x, place.y))
			continue;

		struct arrow seen = field_between(follower->gradients, place.x, place.y);
		struct arrow expected = { (float)follower->contrast * slope.direction.x,
					  (float)follower->contrast * slope.direction.y };
		struct arrow miss = { seen.x - expected.x, seen.y - expected.y };
		float usual = FAINT_EDGE + USUAL_MISS * sqrtf(arrow_dot(expected, expected));

		follower->weights[i] /= 1 + arrow_dot(miss, miss) / (usual * usual);
	}
}

static struct guess look_at(struct arena *arena, struct follower *follower, struct image frame)
{
	follower->gradients = field_of_gradients(arena, frame);

	struct field directions = field_of_directions(arena, follower->gradients, FAINT_EDGE);

	field_drop_shared(directions, follower->background);
	return search_course(follower->thing, directions);
}

/* The edges that are not the thing's: all of an end that lacks it, or else those of both ends. */
static struct field find_background(struct arena *arena, const struct clip *clip,
				    const struct thing *thing, bool is_in_both_ends)
{
	struct field background = field_of_directions(
		arena, field_of_gradients(arena, clip_end(clip, !thing->reference)), FAINT_EDGE);

	if (is_in_both_ends)
		field_keep_shared(background, thing->ends.all[thing->reference][0]);
	return background;
}

bool thing_is_in_both_ends(const struct clip *clip, const struct thing *thing)
{
	struct arena scratch = { 0 };
	struct follower follower = { thing, find_background(&scratch, clip, thing, true) };
	struct guess guess = look_at(&scratch, &follower, clip_end(clip, !thing->reference));

	arena_clear(&scratch);
	return guess.shown >= LEAST_SHOWN_AT_END && guess.cosine >= LEAST_COSINE_AT_END &&
	       guess.value * thing->side > 0;
}

static struct sighting sight(struct follower *follower, struct image frame)
{
	struct arena scratch = { 0 };
	struct guess guess = look_at(&scratch, follower, frame);
	struct sighting sighting = { NAN };

	if (guess.shown >= LEAST_SHOWN && guess.cosine >= LEAST_COSINE) {
		weigh_slopes(follower, guess.value);

		double value = guess.value;

		for (int i = 0; i < REFINEMENTS; i++) {
			double least = correlation(follower, value);

			minimise(correlation, follower,
				 (struct bracket){ guess.value - 1.5, guess.value + 1.5 },
				 ROUGH_STEPS, &value, &least);
			discount_misfits(follower, value);
		}

		if (correlation(follower, value) < 0)
			sighting = (struct sighting){ value, follower->contrast };
	}
	arena_clear(&scratch);
	return sighting;
}

void thing_follow(const struct clip *clip, const struct thing *thing, bool is_in_both_ends,
		  struct sighting *sightings)
{
	struct arena scratch = { 0 };
	struct follower follower = { thing, find_background(&scratch, clip, thing, is_in_both_ends),
				     .weights = ARENA_NEW(&scratch, float, thing->slopes.count) };
	struct progress progress = progress_without_total();
	size_t measured = 0;

	for (size_t i = 0; i < clip->count; i++) {
		struct image frame = clip->items[i].image;

		if (i && !image_count_changes(frame, clip->items[measured].image))
			sightings[i] = sightings[measured];
		else
			sightings[measured = i] = sight(&follower, frame);
		progress_count(&progress, "measuring frame", i + 1);
	}
	progress_end(&progress);
	arena_clear(&scratch);
}
