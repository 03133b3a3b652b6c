/* Grey pictures, and their edges. */
#ifndef READ_VIDEO_IMAGE_H
#define READ_VIDEO_IMAGE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

struct image {
	int width, height;
	uint8_t *pixels;
};

struct arrow {
	float x, y;
};

/* An arrow for each pixel: a gradient in grey levels a pixel, or only its direction. */
struct field {
	int width, height;
	float *x, *y;
};

/* Noise from a codec makes gradients up to this steep. */
#define FAINT_EDGE 2.0f

/* A gradient this steep is an edge that is worth following. */
#define CLEAR_EDGE 4.0f

/* Directions with this cosine between them are those of one edge. */
#define SAME_DIRECTION 0.8f

struct image image_halve(struct arena *arena, struct image image);

/* Whether so many pixels stand out from all four neighbours that the picture must be dithered. */
bool image_is_dithered(struct image image);

/* Finds the gradients after a blur of 1, 2, 1. The outermost two pixels have none. */
struct field field_of_gradients(struct arena *arena, struct image image);

/*
 * Gives each gradient a length of 1, or 0 where it is under `least`. Dimming and fading leave these
 * directions alone.
 */
struct field field_of_directions(struct arena *arena, struct field gradients, float least);

/* These clear the directions that the other field has too, or all but those. */
void field_drop_shared(struct field field, struct field other);
void field_keep_shared(struct field field, struct field other);

static inline bool field_holds(struct field field, float x, float y)
{
	return x >= 2 && y >= 2 && x <= (float)field.width - 3 && y <= (float)field.height - 3;
}

/* These read a place that the field holds: at the nearest pixel, or between pixels. */
static inline struct arrow field_at(struct field field, float x, float y)
{
	int index = (int)(y + 0.5f) * field.width + (int)(x + 0.5f);

	return (struct arrow){ field.x[index], field.y[index] };
}

struct arrow field_between(struct field field, float x, float y);

static inline float arrow_dot(struct arrow a, struct arrow b)
{
	return a.x * b.x + a.y * b.y;
}

#endif
