/* Filters grey pictures, and finds their edges. */
#include "read/video/image.h"

#include <math.h>

struct image image_halve(struct arena *arena, struct image image)
{
	struct image half = { image.width / 2, image.height / 2 };

	half.pixels = ARENA_NEW(arena, uint8_t, (size_t)(half.width * half.height));
	for (ptrdiff_t y = 0; y < half.height; y++) {
		const uint8_t *upper = &image.pixels[2 * y * image.width],
			      *lower = upper + image.width;

		for (ptrdiff_t x = 0; x < half.width; x++)
			half.pixels[y * half.width + x] =
				(uint8_t)((upper[2 * x] + upper[2 * x + 1] + lower[2 * x] +
					   lower[2 * x + 1] + 2) /
					  4);
	}
	return half;
}

bool image_is_dithered(struct image image)
{
	enum { PIXELS_PER_SPECK = 12 }; /* a page of text has about one speck in 60 pixels */
	int width = image.width, count = width * image.height, specks = 0;

	for (const uint8_t *p = image.pixels + width; p < image.pixels + count - width; p++)
		specks += (*p - p[-1]) * (*p - p[1]) > 0 && (*p - p[-width]) * (*p - p[width]) > 0;
	return specks > count / PIXELS_PER_SPECK;
}

static struct field field_new(struct arena *arena, int width, int height)
{
	size_t count = (size_t)width * (size_t)height;

	return (struct field){ width, height, ARENA_NEW(arena, float, count),
			       ARENA_NEW(arena, float, count) };
}

struct field field_of_gradients(struct arena *arena, struct image image)
{
	struct field field = field_new(arena, image.width, image.height);
	struct arena scratch = { 0 };
	int width = image.width, count = width * image.height;
	int16_t *restrict down = ARENA_NEW(&scratch, int16_t, (size_t)count),
			  *restrict blurred = ARENA_NEW(&scratch, int16_t, (size_t)count);

	for (int i = width; i < count - width; i++)
		down[i] = (int16_t)(image.pixels[i - width] + 2 * image.pixels[i] +
				    image.pixels[i + width]);
	for (int i = 1; i < count - 1; i++)
		blurred[i] = (int16_t)(down[i - 1] + 2 * down[i] + down[i + 1]);
	for (int row = 2 * width; row < count - 2 * width; row += width) {
		for (int i = row + 2; i < row + width - 2; i++) {
			field.x[i] = (float)(blurred[i + 1] - blurred[i - 1]) / 32;
			field.y[i] = (float)(blurred[i + width] - blurred[i - width]) / 32;
		}
	}
	arena_clear(&scratch);
	return field;
}

struct field field_of_directions(struct arena *arena, struct field gradients, float least)
{
	struct field field = field_new(arena, gradients.width, gradients.height);

	for (int i = 0; i < field.width * field.height; i++) {
		float square = gradients.x[i] * gradients.x[i] + gradients.y[i] * gradients.y[i];

		if (square >= least * least) {
			field.x[i] = gradients.x[i] / sqrtf(square);
			field.y[i] = gradients.y[i] / sqrtf(square);
		}
	}
	return field;
}

void field_filter(struct field field, enum filter filter, struct field other)
{
	for (int i = 0; i < field.width * field.height; i++) {
		bool is_shared = field.x[i] * other.x[i] + field.y[i] * other.y[i] > SAME_DIRECTION;
		float kept = is_shared == (filter == KEEP_SHARED);

		field.x[i] *= kept;
		field.y[i] *= kept;
	}
}

int field_count(struct field field)
{
	int count = 0;

	for (int i = 0; i < field.width * field.height; i++)
		count += field.x[i] || field.y[i];
	return count;
}

static float blend(const float *corner, int width, float across, float down)
{
	float upper = corner[0] + (corner[1] - corner[0]) * across;
	float lower = corner[width] + (corner[width + 1] - corner[width]) * across;

	return upper + (lower - upper) * down;
}

struct vec2 field_between(struct field field, struct vec2 place)
{
	if (!field_holds(field, place))
		return (struct vec2){ 0, 0 };

	int column = (int)place.x, row = (int)place.y, index = row * field.width + column;
	float across = place.x - column, down = place.y - row;

	return (struct vec2){ blend(field.x + index, field.width, across, down),
			      blend(field.y + index, field.width, across, down) };
}
