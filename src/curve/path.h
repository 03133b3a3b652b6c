/* A curve drawn as lines and Beziers, with x as its progress and y as its value. */
#ifndef CURVE_PATH_H
#define CURVE_PATH_H

#include "curve/curve.h"

/* A stroke starts where the one before it ends. A line has no handles. */
struct stroke {
	struct point handles[2], end;
	bool is_line;
};

struct path {
	struct point start;
	struct stroke *items;
	size_t count;
};

/* Says whether x never decreases along a stroke that starts at this point. */
bool stroke_advances(struct point start, const struct stroke *stroke);

/* The path runs from x = 0 to 1, and every stroke advances. Of points at one x, the last counts. */
struct curve *curve_from_path(struct arena *arena, struct path path);

#endif
