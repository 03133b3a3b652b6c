/* Estimates where the thing is in the frames that do not show it. */
#include "read/video/clip.h"

/*
 * A thing that has been seen at under the first scale grows from nothing. Under the second scale,
 * it is measured by its box and not by its edges.
 */
#define SMALL_SCALE 0.6
#define TINY_SCALE 0.42

/*
 * A thing whose contrast falls under the first is fading. Frames with a contrast over the second
 * say nothing about that.
 */
#define FADING_CONTRAST 0.6
#define FULL_CONTRAST 0.92

/* A drawer or a sheet spans this fraction of the picture's side. */
#define SPANNING 0.85

/* A last edge has this fraction of the strongest near it, within so many pixels. */
#define STRONG_EDGE 0.6
enum { EDGE_BAND = 12, IDLE_CHANGES = 10 };

struct box {
	struct bracket x, y;
};

static struct box box_of(struct spots spots)
{
	struct box box = { { INFINITY, -INFINITY }, { INFINITY, -INFINITY } };

	FOR_EACH(const struct spot, spot, spots) {
		bracket_include(&box.x, spot->place.x);
		bracket_include(&box.y, spot->place.y);
	}
	return box;
}

/* Growing from nothing */

struct shrinker {
	const struct course *course;
	struct box box;
	struct image empty, frame;
	double *sums; /* the reference's pixels above and left of each corner, added up */
};

static double *summed_areas(struct arena *arena, struct image image)
{
	int width = image.width + 1;
	double *sums = ARENA_NEW(arena, double, (size_t)(width * (image.height + 2) + 1));

	for (int y = 0; y < image.height; y++)
		for (int x = 0, at = (y + 1) * width + 1; x < image.width; x++, at++)
			sums[at] = image.pixels[y * image.width + x] + sums[at - 1] +
				   sums[at - width] - sums[at - width - 1];
	return sums;
}

/* Adds up the pixels above and left of a place. The middle of a pixel is at whole numbers. */
static double sum_up_to(const struct shrinker *shrinker, double x, double y)
{
	int width = shrinker->empty.width + 1, column = (int)(x + 0.5), row = (int)(y + 0.5);
	const double *corner = &shrinker->sums[row * width + column];

	return value_between(value_between(corner[0], corner[1], x + 0.5 - column),
			     value_between(corner[width], corner[width + 1], x + 0.5 - column),
			     y + 0.5 - row);
}

/* The part of the box in the reference that a pixel of the frame shows, along one axis. */
static struct bracket source_of(int pixel, double offset, double scale, struct bracket box)
{
	return (struct bracket){ number_clamp((pixel - 0.5 - offset) / scale, box.low, box.high),
				 number_clamp((pixel + 0.5 - offset) / scale, box.low, box.high) };
}

/* How much the squared difference from the frame rises if the box is laid on the empty end. */
static double cost_of_scale(void *state, double scale)
{
	const struct shrinker *shrinker = state;
	struct arrow offset = course_move(shrinker->course, (struct arrow){ 0, 0 },
					  (float)(scale - 1) / shrinker->course->growth);
	struct box box = shrinker->box;
	double cost = 0;

	for (int y = (int)fmax(offset.y + scale * box.y.low, 0);
	     scale > 0 && y <= fmin(offset.y + scale * box.y.high + 1, shrinker->empty.height - 1);
	     y++) {
		struct bracket down = source_of(y, offset.y, scale, box.y);

		for (int x = (int)fmax(offset.x + scale * box.x.low, 0);
		     x <= fmin(offset.x + scale * box.x.high + 1, shrinker->empty.width - 1); x++) {
			struct bracket across = source_of(x, offset.x, scale, box.x);
			double sum = sum_up_to(shrinker, across.high, down.high) -
				     sum_up_to(shrinker, across.low, down.high) -
				     sum_up_to(shrinker, across.high, down.low) +
				     sum_up_to(shrinker, across.low, down.low);
			double empty = shrinker->empty.pixels[y * shrinker->empty.width + x],
			       gone = shrinker->frame.pixels[y * shrinker->empty.width + x] - empty;
			double laid =
				scale * scale *
				(sum - (across.high - across.low) * (down.high - down.low) * empty);

			cost += laid * (laid - 2 * gone);
		}
	}
	return cost;
}

static void measure_tiny_frames(const struct clip *clip, const struct thing *thing,
				struct sighting *sightings)
{
	struct arena scratch = { 0 };
	struct shrinker shrinker = {
		&thing->course, box_of(thing->spots), clip_end(clip, !thing->reference),
		.sums = summed_areas(&scratch, clip_end(clip, thing->reference))
	};
	double step = 0.5 / fmax(shrinker.box.x.high - shrinker.box.x.low,
				 fmax(shrinker.box.y.high - shrinker.box.y.low, 1));

	for (size_t i = 0; i < clip->count; i++) {
		double best = 0, least = 0;

		shrinker.frame = clip->items[i].image;
		if (1 + thing->course.growth * sightings[i].value > TINY_SCALE)
			continue;
		for (int turn = 1; turn * step < SMALL_SCALE &&
				   image_count_changes(shrinker.frame, shrinker.empty);
		     turn++) {
			double cost = cost_of_scale(&shrinker, turn * step);

			best = cost < least ? turn * step : best;
			least = fmin(cost, least);
		}
		if (best)
			minimise(cost_of_scale, &shrinker,
				 (struct bracket){ best - step, best + step }, ROUGH_STEPS, &best,
				 &least);
		sightings[i].value = (best - 1) / thing->course.growth;
	}
	arena_clear(&scratch);
}

/* Leaving and fading */

/* How far along the course the thing's last strong edge is, where it goes that way. */
static double find_last_edge(const struct thing *thing, struct arrow way)
{
	double masses[EDGE_BAND + 2] = { 0 }, most = 0;
	float first = INFINITY;
	int crest = 1;

	FOR_EACH(const struct spot, spot, thing->slopes)
		first = fminf(first, floorf(arrow_dot(spot->place, way)) - 1);
	FOR_EACH(const struct spot, spot, thing->slopes) {
		size_t band = (size_t)(arrow_dot(spot->place, way) - first + 0.5);

		if (band < COUNT_OF(masses))
			most = fmax(most, masses[band] += fabsf(arrow_dot(spot->direction, way)));
	}
	while (crest < EDGE_BAND &&
	       (masses[crest] < STRONG_EDGE * most || masses[crest + 1] > masses[crest]))
		crest++;

	double bend = 2 * masses[crest] - masses[crest - 1] - masses[crest + 1];

	return (double)first + crest +
	       (bend > 0 ? number_clamp((masses[crest + 1] - masses[crest - 1]) / bend / 2, -0.5,
					0.5) :
			   0);
}

/* The value at which a slide just leaves the frames. */
static enum vanishing find_exit(const struct clip *clip, const struct thing *thing, double *value)
{
	struct arrow way = { thing->side * thing->course.direction.x,
			     thing->side * thing->course.direction.y };
	struct region crop = clip->crop;
	struct box box = box_of(thing->spots);
	bool is_across = fabsf(way.x) > fabsf(way.y);
	struct bracket span = is_across ? box.y : box.x;
	int width = clip->picture.width / clip->factor,
	    height = clip->picture.height / clip->factor;
	struct arrow corner = { way.x > 0 ? (float)crop.width - 0.5f : -0.5f,
				way.y > 0 ? (float)crop.height - 0.5f : -0.5f };
	bool is_at_border = way.x > 0 ? crop.x + crop.width == width :
			    way.x < 0 ? !crop.x :
			    way.y > 0 ? crop.y + crop.height == height :
					!crop.y;

	*value = thing->side * (arrow_dot(corner, way) - find_last_edge(thing, way));
	return !(way.x && way.y) && is_at_border &&
			       span.high - span.low > SPANNING * (is_across ? height : width) ?
		       VANISHES_AS_A_DRAWER :
		       VANISHES_OUTSIDE;
}

/* If the thing fades as it moves, finds the value at which its contrast would reach 0. */
static bool find_fade_out(const struct clip *clip, const struct sighting *sightings, double *value)
{
	double count = 0, contrasts = 0, values = 0, squares = 0, products = 0, faintest = 1;

	for (const struct sighting *own = sightings; own < sightings + clip->count; own++) {
		if (isnan(own->value) || own->contrast > FULL_CONTRAST)
			continue;
		count++;
		contrasts += own->contrast;
		values += own->value;
		squares += own->contrast * own->contrast;
		products += own->contrast * own->value;
		faintest = fmin(faintest, own->contrast);
	}
	*value = (values * squares - contrasts * products) /
		 (count * squares - contrasts * contrasts);
	return faintest < FADING_CONTRAST && count > 1 && isfinite(*value);
}

/*
 * Fills frames from the unseen end, until one shows the thing or begins to change as if it soon
 * will.
 */
static void fill_idle_frames(const struct clip *clip, int end, double value,
			     struct sighting *sightings)
{
	struct arena scratch = { 0 };
	double *changes = ARENA_NEW(&scratch, double, clip->count),
	       *sorted = ARENA_NEW(&scratch, double, clip->count);
	const struct frame *frames = end ? clip->items + clip->count - 1 : clip->items;
	struct sighting *own = end ? sightings + clip->count - 1 : sightings;
	ptrdiff_t step = end ? -1 : 1, count = 1;

	for (; count < (ptrdiff_t)clip->count && isnan(own[step * count].value); count++)
		sorted[count] = changes[count] = image_count_changes(
			frames[step * count].image, frames[step * (count - 1)].image);

	double usual = number_median(sorted, (size_t)count);

	while (count > 1 && changes[count - 1] > 2 * usual + IDLE_CHANGES)
		count--;
	for (ptrdiff_t i = 0; i < count; i++)
		own[step * i].value = value;
	arena_clear(&scratch);
}

enum vanishing unseen_fill(const struct clip *clip, const struct thing *thing,
			   struct sighting *sightings)
{
	double farthest = 0, outside = 0, faded;

	for (size_t i = 0; i < clip->count; i++)
		farthest = fmax(farthest, thing->side * sightings[i].value);
	farthest *= thing->side;
	if (1 + thing->course.growth * farthest < SMALL_SCALE) {
		measure_tiny_frames(clip, thing, sightings);
		return VANISHES_TO_A_POINT;
	}

	enum vanishing vanishing =
		thing->course.growth ? VANISHES_BY_FADING : find_exit(clip, thing, &outside);
	bool fades = vanishing != VANISHES_AS_A_DRAWER && find_fade_out(clip, sightings, &faded);
	double value = fades ? faded : outside;

	fill_idle_frames(clip, !thing->reference,
			 thing->side * value > thing->side * farthest ? value : farthest,
			 sightings);
	return fades ? VANISHES_BY_FADING : vanishing;
}
