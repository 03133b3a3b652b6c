/* Finds the patch of the picture that changes most, and the frames in which it does. */
#include <stdlib.h>
#include <string.h>

#include "read/video/clip.h"

enum {
	CELL = 8,	  /* the side of a cell, in pixels */
	LEAST_SWING = 20, /* a pixel changes if its grey level swings by more over the clip */
	LEAST_CHANGE = 8, /* or by more than this from one frame to another */
	REACH = 2,	  /* cells this near are of one patch */
	MARGIN = 12,	  /* the pixels that are kept around a patch */
};

struct cells {
	int columns, rows;
	long *swings; /* for each cell, the sum of its changing pixels' swings */
	int *patches; /* for each cell, the number of its patch, or 0 */
};

static struct cells measure_swings(struct arena *arena, const struct clip *clip)
{
	struct image first = clip->items->image;
	int count = first.width * first.height;
	struct cells cells = { (first.width + CELL - 1) / CELL, (first.height + CELL - 1) / CELL };
	uint8_t *restrict low =
		memcpy(arena_allocate(arena, (size_t)count, 1), first.pixels, (size_t)count);
	uint8_t *restrict high =
		memcpy(arena_allocate(arena, (size_t)count, 1), first.pixels, (size_t)count);

	FOR_EACH(const struct frame, frame, *clip) {
		const uint8_t *restrict pixels = frame->image.pixels;

		for (int i = 0; i < count; i++) {
			low[i] = pixels[i] < low[i] ? pixels[i] : low[i];
			high[i] = pixels[i] > high[i] ? pixels[i] : high[i];
		}
	}
	cells.swings = ARENA_NEW(arena, long, (size_t)(cells.columns * cells.rows));
	cells.patches = ARENA_NEW(arena, int, (size_t)(cells.columns * cells.rows));
	for (int i = 0; i < count; i++)
		if (high[i] - low[i] > LEAST_SWING)
			cells.swings[i / first.width / CELL * cells.columns +
				     i % first.width / CELL] += high[i] - low[i];
	return cells;
}

struct patch {
	int number;
	long swing;
	int left, top, right, bottom; /* cells, inclusive */
};

/* Numbers every changing cell that can be reached from this one. */
static struct patch grow_patch(const struct cells *cells, int seed, int *queue)
{
	struct patch patch = { seed + 1, 0, cells->columns, cells->rows, 0, 0 };
	int count = 0;

	cells->patches[queue[count++] = seed] = patch.number;
	for (int done = 0; done < count; done++) {
		int column = queue[done] % cells->columns, row = queue[done] / cells->columns;

		patch = (struct patch){ patch.number,
					patch.swing + cells->swings[queue[done]],
					(int)fmin(patch.left, column),
					(int)fmin(patch.top, row),
					(int)fmax(patch.right, column),
					(int)fmax(patch.bottom, row) };
		for (int y = row < REACH ? 0 : row - REACH; y <= row + REACH && y < cells->rows;
		     y++)
			for (int x = column < REACH ? 0 : column - REACH;
			     x <= column + REACH && x < cells->columns; x++)
				if (cells->swings[y * cells->columns + x] &&
				    !cells->patches[y * cells->columns + x])
					cells->patches[queue[count++] = y * cells->columns + x] =
						patch.number;
	}
	return patch;
}

static struct region region_of(struct patch patch, int margin, struct region within)
{
	int left = (int)fmax(patch.left * CELL - margin, 0),
	    top = (int)fmax(patch.top * CELL - margin, 0);

	return (struct region){ left, top,
				(int)fmin((patch.right + 1) * CELL + margin, within.width) - left,
				(int)fmin((patch.bottom + 1) * CELL + margin, within.height) -
					top };
}

/* Crops in place. The first frame comes last, since the others take pixels from it. */
static void crop_frames(struct clip *clip, const struct cells *cells, int number,
			struct region crop)
{
	int width = clip->crop.width;

	for (size_t i = clip->count; i-- > 0;) {
		struct image *image = &clip->items[i].image;

		for (int y = crop.y; y < crop.y + crop.height; y++) {
			for (int x = crop.x, run; x < crop.x + crop.width; x += run) {
				int patch = cells->patches[y / CELL * cells->columns + x / CELL];
				const uint8_t *source = !patch || patch == number ?
								image->pixels :
								clip->items->image.pixels;

				run = CELL - x % CELL < crop.x + crop.width - x ?
					      CELL - x % CELL :
					      crop.x + crop.width - x;
				memmove(&image->pixels[(y - crop.y) * crop.width + x - crop.x],
					&source[y * width + x], (size_t)run);
			}
		}
		*image = (struct image){ crop.width, crop.height, image->pixels };
	}
	clip->crop = crop;
}

struct region clip_keep_main_patch(struct clip *clip)
{
	struct arena scratch = { 0 };
	struct cells cells = measure_swings(&scratch, clip);
	int *queue = ARENA_NEW(&scratch, int, (size_t)(cells.columns * cells.rows));
	struct patch best = { 0 };
	struct region place = { 0 };

	for (int seed = 0; seed < cells.columns * cells.rows; seed++) {
		struct patch patch = cells.swings[seed] && !cells.patches[seed] ?
					     grow_patch(&cells, seed, queue) :
					     best;

		best = patch.swing > best.swing ? patch : best;
	}
	if (best.number) {
		place = region_of(best, 0, clip->crop);
		crop_frames(clip, &cells, best.number, region_of(best, MARGIN, clip->crop));
		place.x -= clip->crop.x;
		place.y -= clip->crop.y;
	}
	arena_clear(&scratch);
	return place;
}

int image_count_changes(struct image a, struct image b)
{
	int count = 0;

	for (int i = 0; i < a.width * a.height; i++)
		count += abs(a.pixels[i] - b.pixels[i]) > LEAST_CHANGE;
	return count;
}

struct middles clip_pick_middles(const struct clip *clip, const bool *is_allowed)
{
	struct arena scratch = { 0 };
	double *running = ARENA_NEW(&scratch, double, clip->count);
	struct middles middles = { .count = 0 };
	size_t last = clip->count - 1;

	/*
	 * A frame counts for the changes on both its sides, so that one amid a quick move is
	 * picked.
	 */
	for (size_t i = 1; i < last; i++) {
		int before = image_count_changes(clip->items[i - 1].image, clip->items[i].image),
		    after = image_count_changes(clip->items[i].image, clip->items[i + 1].image);

		running[i] =
			running[i - 1] +
			(!is_allowed || is_allowed[i] ? sqrt((1.0 + before) * (1.0 + after)) : 0);
	}
	for (size_t i = 1, turn = 0; i < last; i++) {
		size_t turn_before = turn;

		while (turn < MOST_MIDDLES &&
		       running[i] > running[last - 1] * ((double)turn + 0.5) / MOST_MIDDLES)
			turn++;
		if (turn > turn_before)
			middles.items[middles.count++] = i;
	}
	arena_clear(&scratch);
	return middles;
}
