#include "curve/path.h"

#include "curve/bezier.h"

/*
 * x'(s) / 3 is a quadratic with Bernstein coefficients a, b and c, which dips lowest between them.
 */
bool stroke_advances(struct point start, const struct stroke *stroke)
{
	double a = stroke->handles[0].t - start.t;
	double b = stroke->handles[1].t - stroke->handles[0].t;
	double c = stroke->end.t - stroke->handles[1].t;

	if (stroke->is_line)
		return stroke->end.t >= start.t;
	return a >= -TIME_SLACK && c >= -TIME_SLACK && b >= -sqrt(fabs(a * c)) - TIME_SLACK;
}

static struct piece piece_of(struct arena *arena, struct point start, const struct stroke *stroke)
{
	const struct point *handles = stroke->handles;
	double width = stroke->end.t - start.t, rise = stroke->end.y - start.y;

	if (stroke->is_line)
		return piece_line(start, stroke->end, start.t, stroke->end.t);

	double own[] = { fmax((handles[0].t - start.t) / width, 0), handles[0].y - start.y,
			 fmin((handles[1].t - start.t) / width, 1), handles[1].y - start.y };
	struct piece piece = piece_bezier(arena, own, rise);

	piece_place(&piece, start.t, width);
	piece.to = stroke->end.t;
	piece.base = start.y;
	return piece;
}

struct curve *curve_from_path(struct arena *arena, struct path path)
{
	struct piece *pieces = ARENA_NEW(arena, struct piece, 2 * path.count);
	struct point at = path.start;
	size_t count = 0;
	double first = 0;

	FOR_EACH(const struct stroke, stroke, path) {
		if (stroke->end.t > at.t) {
			if (count)
				pieces[count++] = piece_constant(at.t, at.t, at.y);
			else
				first = at.y;
			pieces[count++] = piece_of(arena, at, stroke);
		}
		at = stroke->end;
	}

	struct curve *curve = curve_from_pieces(arena, pieces, count);

	curve->first = first;
	curve->last = at.y;
	return curve;
}
