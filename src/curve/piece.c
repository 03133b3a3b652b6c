#include "curve/piece.h"

#include "base/number.h"

void piece_place(struct piece *piece, double origin, double width)
{
	double from = origin + piece->from * width, to = origin + piece->to * width;

	piece->from = width < 0 ? to : from;
	piece->to = width < 0 ? from : to;
	piece->origin = origin + piece->origin * width;
	piece->width *= width;
}

void piece_scale(struct piece *piece, double from, double to)
{
	if (from == to || piece_is_constant(piece)) {
		bool stays = from == to || piece->base == 0;

		*piece = piece_constant(piece->from, piece->to,
					stays ? from : value_between(from, to, piece->base));
		return;
	}
	piece->base = value_between(from, to, piece->base);
	piece->gain *= to - from;
}

void piece_differentiate(struct piece *piece, struct derivatives *derivatives)
{
	if (!piece->formula || piece->gain == 0) {
		*piece = piece_constant(piece->from, piece->to, piece->gain / piece->width);
		return;
	}
	piece->formula = derivatives_find(derivatives, piece->formula);
	piece->base = 0;
	piece->gain /= piece->width;
}

void piece_clip(struct piece *piece, double start, double end, double slack)
{
	bool is_forwards = piece->width > 0;

	if (piece->from < start - slack && !piece_is_constant(piece)) {
		double u = (start - piece->origin) / piece->width;

		piece->low = is_forwards ? u : piece->low;
		piece->high = is_forwards ? piece->high : u;
	}
	if (piece->to > end + slack && !piece_is_constant(piece)) {
		double u = (end - piece->origin) / piece->width;

		piece->low = is_forwards ? piece->low : u;
		piece->high = is_forwards ? u : piece->high;
	}
	piece->from = piece->from < start + slack ? start : piece->from;
	piece->to = piece->to > end - slack ? end : piece->to;
}

static double time_at(const double *first, size_t index, size_t stride)
{
	return *(const double *)((const char *)first + index * stride);
}

size_t probe_search(struct probe probe, const double *first, size_t count, size_t stride)
{
	enum { MANY = 64, NEAR = 2 };
	size_t low = 0, high = count;

	/* Rows are mostly evenly spaced, so a guess by proportion saves many trips to memory. */
	if (count > MANY) {
		double fraction = (probe.t - *first) / (time_at(first, count - 1, stride) - *first);
		size_t guess = (size_t)fmin(fmax(fraction * (double)count, NEAR),
					    (double)(count - 1 - NEAR));

		if (probe_has_reached(probe, time_at(first, guess - NEAR, stride)))
			low = guess - NEAR + 1;
		if (!probe_has_reached(probe, time_at(first, guess + NEAR, stride)))
			high = guess + NEAR;
	}
	while (low < high) {
		size_t middle = low + (high - low) / 2;

		if (probe_has_reached(probe, time_at(first, middle, stride)))
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

struct piece piece_line(struct point a, struct point b, double from, double to)
{
	double width = b.t - a.t;

	return (struct piece){ .from = from,
			       .to = to,
			       .origin = a.t,
			       .width = width,
			       .low = (from - a.t) / width,
			       .high = (to - a.t) / width,
			       .base = a.y,
			       .gain = b.y - a.y };
}

SIMD_INLINE double to_local(const struct piece *piece, double t)
{
	return number_clamp((t - piece->origin) / piece->width, piece->low, piece->high);
}

double piece_value(const struct piece *piece, double t)
{
	bool inside = t > piece->from && t < piece->to;
	bool at_low = (t <= piece->from) == !signbit(piece->width);
	double y = inside ? to_local(piece, t) : at_low ? piece->low : piece->high;

	if (piece->formula)
		formula_run(piece->formula, piece->constants, &y, 1);
	return piece->base + piece->gain * y;
}

double piece_probe(const struct piece *piece, struct probe probe)
{
	if (probe.side == SIDE_AFTER && probe_is_on(probe, piece->from))
		return piece_value(piece, piece->from);
	if (probe.side == SIDE_BEFORE && probe_is_on(probe, piece->to))
		return piece_value(piece, piece->to);
	return piece_value(piece, probe.t);
}

SIMD_KERNEL(fill, (struct piece piece, const double *times, double *values, size_t count),
	    (piece, times, values, count))
{
	for (size_t i = 0; i < count; i++)
		values[i] = to_local(&piece, times[i]);
	if (piece.formula)
		formula_run(piece.formula, piece.constants, values, count);
	for (size_t i = 0; i < count; i++)
		values[i] = piece.base + piece.gain * values[i];
}

void piece_fill(const struct piece *piece, const double *times, double *values, size_t count)
{
	fill(*piece, times, values, count);
}
