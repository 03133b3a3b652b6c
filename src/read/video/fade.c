/* Measures a fade, by fitting each frame as a mix of the first frame and the last. */
#include "read/video/clip.h"

enum { REWEIGHTINGS = 8 };

/* The middle frames of a fade may leave this fraction of the changing edges' energy unexplained. */
#define MOST_UNEXPLAINED 0.05

/* Two halves of a fade may differ by this much, if each has this fraction of the change. */
#define MOST_STAGGER 0.2
#define LEAST_HALF 0.2

/* A pixel counts for half once it misses by this many grey levels. */
#define USUAL_MISS 1.5

/* Returns the means of blocks of 4 by 4 pixels, which a codec's noise hardly changes. */
static struct image means_of(struct arena *arena, struct image image)
{
	return image_halve(arena, image_halve(arena, image));
}

/*
 * Finds how far a frame has faded, by least squares in which pixels that do not fit, such as those
 * of a cursor, count ever less.
 */
static double find_fraction(struct image first, struct image last, struct image frame)
{
	double fraction = 0;

	for (int pass = 0; pass < REWEIGHTINGS; pass++) {
		double along = 0, whole = 0;

		for (int i = 0; i < frame.width * frame.height; i++) {
			double change = last.pixels[i] - first.pixels[i],
			       gone = frame.pixels[i] - first.pixels[i];
			double miss = pass ? (gone - fraction * change) / USUAL_MISS : 0,
			       weight = 1 / (1 + miss * miss);

			along += weight * change * gone;
			whole += weight * change * change;
		}
		fraction = whole ? along / whole : 0;
	}
	return fraction;
}

/* Whether the top and the bottom, or the left and the right, of a frame fade at different times. */
static bool is_staggered(struct image first, struct image last, struct image frame)
{
	double along[4] = { 0 }, whole[4] = { 0 };

	for (int i = 0; i < frame.width * frame.height; i++) {
		double change = last.pixels[i] - first.pixels[i];
		int halves[] = { 2 * (i / frame.width) >= frame.height,
				 2 + (2 * (i % frame.width) >= frame.width) };

		for (int j = 0; j < 2; j++) {
			along[halves[j]] += change * (frame.pixels[i] - first.pixels[i]);
			whole[halves[j]] += change * change;
		}
	}
	for (int j = 0; j < 4; j += 2)
		if (fmin(whole[j], whole[j + 1]) > LEAST_HALF * (whole[j] + whole[j + 1]) &&
		    fabs(along[j] / whole[j] - along[j + 1] / whole[j + 1]) > MOST_STAGGER)
			return true;
	return false;
}

/* Subtracts a mix of the ends from a frame, and returns the sum of the squared gradients left. */
static double edge_energy(struct image first, struct image last, struct image frame,
			  double fraction)
{
	double energy = 0;

	for (int i = 0; i + frame.width < frame.width * frame.height; i++) {
		int places[] = { i, (i + 1) % frame.width ? i + 1 : i, i + frame.width };
		double misses[3]; /* at this pixel, at the one to its right, and at the one below */

		for (int j = 0; j < 3; j++)
			misses[j] = frame.pixels[places[j]] - value_between(first.pixels[places[j]],
									    last.pixels[places[j]],
									    fraction);
		energy += pow(misses[1] - misses[0], 2) + pow(misses[2] - misses[0], 2);
	}
	return energy;
}

bool fade_measure(const struct clip *clip, struct middles middles, double *fractions)
{
	struct arena scratch = { 0 };
	struct image first = means_of(&scratch, clip_end(clip, 0));
	struct image last = means_of(&scratch, clip_end(clip, 1));
	double unexplained = 0;

	for (size_t i = 0; i < middles.count; i++) {
		struct image frame = means_of(&scratch, clip->items[middles.items[i]].image);

		unexplained += edge_energy(first, last, frame, find_fraction(first, last, frame));
		if (is_staggered(first, last, frame))
			unexplained = INFINITY;
	}

	bool is_fade = unexplained <
		       MOST_UNEXPLAINED * (double)middles.count * edge_energy(first, last, last, 0);

	for (size_t i = 0; is_fade && i < clip->count; i++)
		fractions[i] = find_fraction(first, last, means_of(&scratch, clip->items[i].image));
	arena_clear(&scratch);
	return is_fade;
}
