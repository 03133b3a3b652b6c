/* Estimates where the object is in the frames that do not show it. */
#include "read/video/clip.h"

/*
 * An object that has been seen at under the first scale grows from nothing. Under the second scale,
 * it is measured by its box and not by its edges.
 */
#define SMALL_SCALE 0.6
#define TINY_SCALE 0.42

/*
 * An object whose contrast falls under the first of these is fading. Frames with a contrast over
 * the second are not used to measure that.
 */
#define FADING_CONTRAST 0.6
#define FULL_CONTRAST 0.92

/* A drawer or a sheet spans this fraction of the picture's side. */
#define SPANNING 0.85

/*
 * The object's last edge is the first within EDGE_BAND pixels that has this fraction of the
 * strength of the strongest there.
 */
#define STRONG_EDGE 0.6
enum { EDGE_BAND = 12, IDLE_CHANGES = 10 };

/* A drawer is seen near the border if a frame shows it within this fraction of its move. */
#define NEAR_BORDER 0.125

/*
 * A shadow is measured as the fall in grey level between these distances from an edge, in pixels.
 * It must fall by at least LEAST_SHADOW, and two shadows are the same within a fraction of that.
 */
#define SHADOW_NEAR 1.5
#define SHADOW_FAR 11.5
#define LEAST_SHADOW 5
#define SAME_SHADOW 0.2

static struct box box_of(struct edge_points points)
{
	struct box box = { { INFINITY, -INFINITY }, { INFINITY, -INFINITY } };

	FOR_EACH(const struct edge_point, point, points) {
		bracket_include(&box.x, point->place.x);
		bracket_include(&box.y, point->place.y);
	}
	return box;
}

/* Growing from nothing */

struct shrinker {
	const struct trajectory *trajectory;
	struct box box;
	struct image empty, frame;
	double *sums; /* a summed-area table of the reference */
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

/* Returns the part of the reference's box that a pixel of the frame shows, along one axis. */
static struct bracket source_of(int pixel, double offset, double scale, struct bracket box)
{
	return (struct bracket){ number_clamp((pixel - 0.5 - offset) / scale, box.low, box.high),
				 number_clamp((pixel + 0.5 - offset) / scale, box.low, box.high) };
}

/*
 * Returns how much the squared difference from the frame rises if the object's box is drawn on the
 * empty end at this scale. The true scale makes it fall the most.
 */
static double cost_of_scale(void *state, double scale)
{
	const struct shrinker *shrinker = state;
	struct vec2 offset = trajectory_move(shrinker->trajectory, (struct vec2){ 0, 0 },
					     (float)(scale - 1) / shrinker->trajectory->growth);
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

static void measure_tiny_frames(const struct clip *clip, const struct object *object,
				struct sighting *sightings)
{
	struct arena scratch = { 0 };
	struct shrinker shrinker = {
		&object->trajectory, box_of(object->points), clip_end(clip, !object->reference),
		.sums = summed_areas(&scratch, clip_end(clip, object->reference))
	};
	double step = 0.5 / fmax(shrinker.box.x.high - shrinker.box.x.low,
				 fmax(shrinker.box.y.high - shrinker.box.y.low, 1));

	for (size_t i = 0; i < clip->count; i++) {
		double best = 0, least = 0;

		shrinker.frame = clip->items[i].image;
		if (1 + object->trajectory.growth * sightings[i].value > TINY_SCALE)
			continue;

		bool is_empty =
			!clip_count_changes(clip, i, object->reference ? 0 : clip->count - 1);

		for (int turn = 1; !is_empty && turn * step < SMALL_SCALE; turn++) {
			double cost = cost_of_scale(&shrinker, turn * step);

			best = cost < least ? turn * step : best;
			least = fmin(cost, least);
		}
		if (best)
			minimise(cost_of_scale, &shrinker,
				 (struct bracket){ best - step, best + step }, ROUGH_STEPS, &best,
				 &least);
		sightings[i].value = (best - 1) / object->trajectory.growth;
	}
	arena_clear(&scratch);
}

/* Leaving and fading */

/*
 * Finds the strong edge that is the last to leave when the object moves with this heading. Returns
 * its position along the heading, to a fraction of a pixel.
 */
static double find_last_edge(const struct object *object, struct vec2 heading)
{
	double masses[EDGE_BAND + 2] = { 0 }, most = 0;
	float first = INFINITY;
	int crest = 1;

	FOR_EACH(const struct edge_point, point, object->slopes)
		first = fminf(first, floorf(vec2_dot(point->place, heading)) - 1);
	FOR_EACH(const struct edge_point, point, object->slopes) {
		size_t band = (size_t)(vec2_dot(point->place, heading) - first + 0.5);

		if (band < COUNT_OF(masses))
			most = fmax(most,
				    masses[band] += fabsf(vec2_dot(point->direction, heading)));
	}
	while (crest < EDGE_BAND &&
	       (masses[crest] < STRONG_EDGE * most || masses[crest + 1] > masses[crest]))
		crest++;

	double bend = 2 * masses[crest] - masses[crest - 1] - masses[crest + 1];
	double shift = bend > 0 ? (masses[crest + 1] - masses[crest - 1]) / bend / 2 : 0;

	return (double)first + crest + number_clamp(shift, -0.5, 0.5);
}

/*
 * Measures the shadow of an edge that lies at `line` along the heading. That is how much darker the
 * picture is just ahead of the edge, on the side that the object leaves bare, than farther on.
 */
static double shadow_at(struct image image, struct vec2 heading, double line)
{
	int length = heading.x ? image.height : image.width;
	int last = (heading.x ? image.width : image.height) - 1, sum = 0;
	int near = (int)number_clamp(rint((line - SHADOW_NEAR) * (heading.x + heading.y)), 0, last);
	int far = (int)number_clamp(rint((line - SHADOW_FAR) * (heading.x + heading.y)), 0, last);
	int along = heading.x ? 1 : image.width, across = heading.x ? image.width : 1;

	for (int i = 0; i < length; i++)
		sum += image.pixels[far * along + i * across] -
		       image.pixels[near * along + i * across];
	return (double)sum / length;
}

/* Finds the value at which a slide just leaves the frames, and what is known of where it stops. */
static enum hidden_end find_exit(const struct clip *clip, const struct object *object,
				 double farthest, double *value)
{
	struct vec2 heading = { object->side * object->trajectory.direction.x,
				object->side * object->trajectory.direction.y };
	struct region crop = clip->crop;
	struct box box = box_of(object->points);
	int width = clip->picture.width / clip->factor,
	    height = clip->picture.height / clip->factor;
	struct vec2 corner = { heading.x > 0 ? crop.width - 0.5f : -0.5f,
			       heading.y > 0 ? crop.height - 0.5f : -0.5f };
	bool is_at_border = heading.x > 0 ? crop.x + crop.width == width :
			    heading.x < 0 ? !crop.x :
			    heading.y > 0 ? crop.y + crop.height == height :
					    !crop.y;
	double span =
		heading.x ? (box.y.high - box.y.low) / height : (box.x.high - box.x.low) / width;
	double border = vec2_dot(corner, heading), edge = find_last_edge(object, heading);

	*value = object->side * (border - edge);
	if ((heading.x && heading.y) || !is_at_border || span <= SPANNING)
		return END_OUTSIDE;
	if (farthest <= (1 - NEAR_BORDER) * (border - edge))
		return END_DRAWER_SEEN_FAR;

	/* A drawer that waits at the border casts the same shadow there as it does when open. */
	struct image empty = clip_end(clip, !object->reference);
	double open = shadow_at(clip_end(clip, object->reference), heading, edge) -
		      shadow_at(empty, heading, edge);
	bool has_shadow = open > LEAST_SHADOW &&
			  fabs(shadow_at(empty, heading, border) - open) < SAME_SHADOW * open;

	return has_shadow ? END_DRAWER_WITH_SHADOW : END_DRAWER_SEEN_NEAR;
}

/*
 * If the object fades as it moves, finds by linear regression the value at which its contrast would
 * reach 0.
 */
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
 * Gives the value to the frames at the hidden end, up to the first that shows the object. The last
 * few are left out if they change more than usual, since the object is then coming into view.
 */
static void fill_idle_frames(const struct clip *clip, int end, double value,
			     struct sighting *sightings)
{
	struct arena scratch = { 0 };
	double *changes = ARENA_NEW(&scratch, double, clip->count),
	       *sorted = ARENA_NEW(&scratch, double, clip->count);
	int first = end ? (int)clip->count - 1 : 0, step = end ? -1 : 1, count = 1;

	for (int i = first + step; count < (int)clip->count && isnan(sightings[i].value);
	     i += step, count++)
		sorted[count] = changes[count] = clip_count_changes(clip, i, i - step);

	double usual = number_median(sorted, (size_t)count);

	while (count > 1 && changes[count - 1] > 2 * usual + IDLE_CHANGES)
		count--;
	for (int i = 0; i < count; i++)
		sightings[first + step * i].value = value;
	arena_clear(&scratch);
}

enum hidden_end hidden_end_fill(const struct clip *clip, const struct object *object,
				struct sighting *sightings)
{
	double side = object->side, farthest = 0, value = 0, faded;

	for (size_t i = 0; i < clip->count; i++)
		farthest = fmax(farthest, side * sightings[i].value);
	if (1 + object->trajectory.growth * side * farthest < SMALL_SCALE) {
		measure_tiny_frames(clip, object, sightings);
		return END_AT_A_POINT;
	}

	enum hidden_end end =
		object->trajectory.growth ? END_FADED : find_exit(clip, object, farthest, &value);

	if ((end == END_FADED || end == END_OUTSIDE) && find_fade_out(clip, sightings, &faded)) {
		end = END_FADED;
		value = faded;
	}
	fill_idle_frames(clip, !object->reference, side * fmax(side * value, farthest), sightings);
	return end;
}
