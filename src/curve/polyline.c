#include "curve/polyline.h"
#include "base/number.h"

struct polyline {
	struct curve curve;
	struct points points;
};

static void find_line(const struct curve *curve, struct probe probe, struct piece *piece)
{
	const struct point *points = ((const struct polyline *)curve)->points.items;
	size_t count = ((const struct polyline *)curve)->points.count;
	size_t reached = probe_search(probe, &points[0].t, count, sizeof *points);
	const struct point *line =
		&points[(size_t)number_clamp((double)reached - 1, 0, (double)count - 2)];
	double from = reached > 0 ? fmax(points[reached - 1].t, 0) : 0;
	double to = reached < count ? fmin(points[reached].t, 1) : 1;

	if (probe.side == SIDE_AT && reached > 0 && probe_is_on(probe, points[reached - 1].t))
		*piece = piece_constant(from, from, points[reached - 1].y);
	else if (line[0].t == line[1].t)
		*piece = piece_constant(from, to, line[1].y);
	else
		*piece = piece_line(line[0], line[1], from, to);
}

static double value_at(const struct curve *curve, double t)
{
	struct piece piece;

	find_line(curve, (struct probe){ t, 0, SIDE_AT }, &piece);
	return piece_value(&piece, t);
}

struct curve *curve_polyline(struct arena *arena, struct points points)
{
	struct polyline *polyline = ARENA_NEW(arena, struct polyline, 1);
	struct curve *curve = &polyline->curve;

	*polyline = (struct polyline){ { .find = find_line }, points };
	for (size_t i = 0; i < points.count; i++)
		curve->breaks += points.items[i].t > 0 && points.items[i].t < 1;
	curve->first = value_at(curve, 0);
	curve->last = value_at(curve, 1);
	return curve;
}

struct curve *curve_table(struct arena *arena, const struct curve *f, size_t count)
{
	struct points points = { ARENA_NEW(arena, struct point, count), count };

	for (size_t i = 0; i < count; i++) {
		double t = (double)i / (double)(count - 1);

		points.items[i] = (struct point){ t, curve_at(f, t) };
	}
	return curve_polyline(arena, points);
}

struct points polyline_points(const struct curve *curve)
{
	return curve->find == find_line ? ((const struct polyline *)curve)->points :
					  (struct points){ 0 };
}
