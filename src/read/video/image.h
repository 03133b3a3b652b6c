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

/* This is a position or a direction in a picture, in pixels. */
struct vec2 {
	float x, y;
};

/* A field has a vector for each pixel: a gradient in grey levels a pixel, or only its direction. */
struct field {
	int width, height;
	float *x, *y;
};

/* Noise from a codec makes gradients up to this steep. */
#define FAINT_EDGE 2.0f

/* A gradient this steep is an edge that is worth following. */
#define CLEAR_EDGE 4.0f

/* Two directions belong to one edge if the cosine between them is over this. */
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

/* Finds the directions of a picture's gradients that are at least that steep. */
static inline struct field field_of_edges(struct arena *arena, struct image image, float least)
{
	return field_of_directions(arena, field_of_gradients(arena, image), least);
}

enum filter { DROP_SHARED, KEEP_SHARED };

/* Clears the directions that the other field has too, or all but those. */
void field_filter(struct field field, enum filter filter, struct field other);

/* Counts the vectors that are not 0. */
int field_count(struct field field);

/* Whether a place is far enough inside the picture to have a gradient. */
static inline bool field_holds(struct field field, struct vec2 place)
{
	return place.x >= 2 && place.y >= 2 && place.x <= field.width - 3 &&
	       place.y <= field.height - 3;
}

/* Reads the nearest pixel to a place that the field holds. */
static inline struct vec2 field_at(struct field field, struct vec2 place)
{
	int index = (int)(place.y + 0.5f) * field.width + (int)(place.x + 0.5f);

	return (struct vec2){ field.x[index], field.y[index] };
}

/* Interpolates between the pixels around a place. Gives 0 if the field does not hold it. */
struct vec2 field_between(struct field field, struct vec2 place);

static inline float vec2_dot(struct vec2 a, struct vec2 b)
{
	return a.x * b.x + a.y * b.y;
}

#endif
