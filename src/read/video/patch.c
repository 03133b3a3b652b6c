/* Finds the patch of the picture that changes most, and the frames in which it does. */
#include <string.h>

#include "read/video/clip.h"

enum {
	CELL = 8,	  /* the side of a cell, in pixels */
	LEAST_SWING = 20, /* a pixel changes if its grey level varies by more than this */
	REACH = 2,	  /* cells this near each other belong to one patch */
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
	uint8_t *restrict low = memset(ARENA_NEW(arena, uint8_t, count), UINT8_MAX, count);
	uint8_t *restrict high = ARENA_NEW(arena, uint8_t, count);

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
	struct box cells;
};

/* Adds a cell to the patch if it changes and has no patch yet, and then the cells near it. */
static void grow_patch(const struct cells *cells, struct patch *patch, int column, int row)
{
	int index = row * cells->columns + column;

	if (column < 0 || column >= cells->columns || row < 0 || row >= cells->rows ||
	    !cells->swings[index] || cells->patches[index])
		return;
	cells->patches[index] = patch->number;
	patch->swing += cells->swings[index];
	bracket_include(&patch->cells.x, column);
	bracket_include(&patch->cells.y, row);
	for (int y = row - REACH; y <= row + REACH; y++)
		for (int x = column - REACH; x <= column + REACH; x++)
			grow_patch(cells, patch, x, y);
}

static struct region region_of(struct box cells, int margin, struct region within)
{
	int left = (int)fmax(cells.x.low * CELL - margin, 0);
	int top = (int)fmax(cells.y.low * CELL - margin, 0);
	int right = (int)fmin((cells.x.high + 1) * CELL + margin, within.width);
	int bottom = (int)fmin((cells.y.high + 1) * CELL + margin, within.height);

	return (struct region){ left, top, right - left, bottom - top };
}

/*
 * Crops the frames in place. Cells of other patches are taken from the first frame, which is
 * therefore cropped last.
 */
static void crop_frames(struct clip *clip, const struct cells *cells, int number,
			struct region crop)
{
	for (size_t i = clip->count; i-- > 0;) {
		struct image *image = &clip->items[i].image;
		uint8_t *out = image->pixels;

		for (int y = crop.y; y < crop.y + crop.height; y++) {
			for (int x = crop.x; x < crop.x + crop.width; x++) {
				int patch = cells->patches[y / CELL * cells->columns + x / CELL];
				size_t source = patch && patch != number ? 0 : i;

				*out++ = clip->items[source].image.pixels[y * image->width + x];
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
	struct patch best = { 0 };
	struct region place = { 0 };
	int factor = clip->factor;

	for (int i = 0; i < cells.columns * cells.rows; i++) {
		struct patch patch = { i + 1, 0, { { INFINITY, 0 }, { INFINITY, 0 } } };

		grow_patch(&cells, &patch, i % cells.columns, i / cells.columns);
		best = patch.swing > best.swing ? patch : best;
	}
	if (best.number) {
		place = region_of(best.cells, 0, clip->crop);
		crop_frames(clip, &cells, best.number, region_of(best.cells, MARGIN, clip->crop));
	}
	arena_clear(&scratch);
	return (struct region){ clip->picture.x + place.x * factor,
				clip->picture.y + place.y * factor, place.width * factor,
				place.height * factor };
}

struct middles clip_pick_middles(const struct clip *clip, const bool *is_allowed)
{
	struct arena scratch = { 0 };
	double *running = ARENA_NEW(&scratch, double, clip->count);
	struct middles middles = { .count = 0 };
	size_t last = clip->count - 1;

	/* A frame's weight is from the changes on both sides, which favours one in mid-move. */
	for (size_t i = 1; i < last; i++) {
		running[i] = running[i - 1];
		if (!is_allowed || is_allowed[i])
			running[i] += sqrt((1.0 + clip_count_changes(clip, i - 1, i)) *
					   (1.0 + clip_count_changes(clip, i, i + 1)));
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
