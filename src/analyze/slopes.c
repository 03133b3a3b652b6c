/*
 * At progress u, the cubic is the straight line plus u (1 - u) (a + b u). Remez's exchange finds
 * the a and b of least error: it makes the errors at three samples equal and of alternating signs,
 * and then swaps the worst sample in for one of the three.
 */
#include "analyze/trace.h"

enum { REFERENCES = 3, MOST_EXCHANGES = 40 };

/* The exchange stops once the error is within this fraction of the least possible. */
#define CLOSE_ENOUGH 1e-3

struct bulge {
	double a, b;
};

static double span_tolerance(const struct span *span, size_t index)
{
	const struct sample *sample = &span->trace->items[index];

	return sample->allowance *
	       (sample->is_within_line ? span->line_tolerance : span->tolerance);
}

static double duration_of(const struct span *span)
{
	return span->trace->items[span->last].t - span->trace->items[span->first].t;
}

static double progress_at(const struct span *span, size_t index)
{
	return (span->trace->items[index].t - span->trace->items[span->first].t) /
	       duration_of(span);
}

static double height_at(const struct span *span, size_t index, double u)
{
	return trace_values(span->trace, index)[span->component] -
	       (span->from + (span->to - span->from) * u);
}

/* Returns the largest error, with its sign, and sets `where` to its sample. */
static double worst_error(const struct span *span, struct bulge bulge, size_t *where)
{
	double worst = 0;

	for (size_t i = span->first + 1; i < span->last; i++) {
		double u = progress_at(span, i);
		double error = (height_at(span, i, u) - u * (1 - u) * (bulge.a + bulge.b * u)) /
			       span_tolerance(span, i);

		if (!(fabs(error) <= fabs(worst))) {
			worst = error;
			*where = i;
		}
	}
	return worst;
}

double span_error(const struct span *span, struct slopes slopes)
{
	double rise = span->to - span->from, a = slopes.leave * duration_of(span) - rise;
	struct bulge bulge = { a, rise - slopes.arrive * duration_of(span) - a };

	return fabs(worst_error(span, bulge, &(size_t){ 0 }));
}

/* Finds the bulge whose errors at the references are equal. Returns the error at the first one. */
static double level_errors(const struct span *span, const size_t *references, struct bulge *bulge)
{
	double u[REFERENCES], height[REFERENCES], unit[REFERENCES];

	for (int i = 0; i < REFERENCES; i++) {
		u[i] = progress_at(span, references[i]);
		height[i] = height_at(span, references[i], u[i]) / (u[i] * (1 - u[i]));
		unit[i] = (i == 1 ? -1 : 1) * span_tolerance(span, references[i]) /
			  (u[i] * (1 - u[i]));
	}

	double fraction = (u[1] - u[0]) / (u[2] - u[0]);
	double error = (height[1] - value_between(height[0], height[2], fraction)) /
		       (unit[1] - value_between(unit[0], unit[2], fraction));
	double first = height[0] - error * unit[0], last = height[2] - error * unit[2];

	bulge->b = (last - first) / (u[2] - u[0]);
	bulge->a = first - bulge->b * u[0];
	return error;
}

/*
 * Swaps a sample in for a reference, so that the signs of the errors still alternate.
 * `is_like_outer` says whether its error has the sign of the outer references.
 */
static void exchange(size_t *references, size_t index, bool is_like_outer)
{
	if (is_like_outer) {
		references[index < references[1] ? 0 : 2] = index;
	} else if (index < references[0]) {
		references[2] = references[1];
		references[1] = references[0];
		references[0] = index;
	} else if (index > references[2]) {
		references[0] = references[1];
		references[1] = references[2];
		references[2] = index;
	} else {
		references[1] = index;
	}
}

bool span_find_slopes(const struct span *span, struct slopes *slopes)
{
	size_t count = span->last - span->first, where = 0;
	size_t references[] = { span->first + count / 4, span->first + count / 2,
				span->last - count / 4 };
	double worst = INFINITY, rise = span->to - span->from;
	struct bulge bulge = { 0 };

	for (int i = 0; count > REFERENCES && i < MOST_EXCHANGES; i++) {
		double error = level_errors(span, references, &bulge);

		if (!(fabs(error) <= 1))
			return false;
		worst = worst_error(span, bulge, &where);
		if (fabs(worst) <= fabs(error) * (1 + CLOSE_ENOUGH) + 1e-6)
			break;
		exchange(references, where, (worst < 0) == (error < 0));
	}
	*slopes = (struct slopes){ (rise + bulge.a) / duration_of(span),
				   (rise - bulge.a - bulge.b) / duration_of(span) };
	return fabs(worst) <= 1;
}
