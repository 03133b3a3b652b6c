/* Finds the slopes that carry a curve smoothly through a run of keys. */
#include "base/number.h"
#include "track/channel.h"

enum { PASSES = 60 }; /* each at least halves the error */

struct segment {
	double width, secant;
};

/*
 * Every rule gives a key the slope base - before * (slope before) - after * (slope after), clamped
 * to low..high.
 */
struct condition {
	double base, before, after;
	double low, high;
};

static struct segment segment_of(const struct key *key)
{
	double width = key[1].time - key->time;

	return (struct segment){ width, (key[1].value - key->value) / width };
}

static struct condition limit_to(struct condition condition, double limit)
{
	condition.low = fmin(limit, 0);
	condition.high = fmax(limit, 0);
	return condition;
}

static struct condition inner_condition(enum spline_rule rule, struct segment left,
					struct segment right)
{
	double a = left.width, b = right.width, p = left.secant, q = right.secant;
	/* With this slope, the acceleration is the same on both sides of the key. */
	struct condition smooth = {
		.base = 1.5 * (b * p + a * q) / (a + b),
		.before = b / (2 * (a + b)),
		.after = a / (2 * (a + b)),
		.low = -INFINITY,
		.high = INFINITY,
	};

	if (rule == SPLINE_NATURAL)
		return smooth;
	if (!(p > 0 && q > 0) && !(p < 0 && q < 0)) /* a peak, a trough or a hold stays flat */
		return (struct condition){ 0 };
	if (rule == SPLINE_AUTO)
		return limit_to(smooth, 3 * (fabs(p) < fabs(q) ? p : q));
	double harmonic_mean = 3 * (a + b) / ((a + 2 * b) / p + (2 * a + b) / q);

	return (struct condition){ harmonic_mean, .low = -INFINITY, .high = INFINITY };
}

/* `own` is the segment at that end, and `next` is its neighbour, or itself if it is alone. */
static struct condition end_condition(enum spline_rule rule, struct segment own,
				      struct segment next, bool is_first)
{
	double extrapolated =
		own.secant + own.width * (own.secant - next.secant) / (own.width + next.width);

	if (rule == SPLINE_NATURAL)
		return (struct condition){ 1.5 * own.secant, is_first ? 0 : 0.5, is_first ? 0.5 : 0,
					   -INFINITY, INFINITY };
	return limit_to((struct condition){ extrapolated },
			rule == SPLINE_PCHIP ? 3 * own.secant : 0);
}

static struct condition condition_at(struct run run, size_t i)
{
	const struct key *first = run.keys, *last_but_one = run.keys + run.count - 2;
	bool has_one_segment = run.count == 2;

	if (i > 0 && i + 1 < run.count)
		return inner_condition(run.rule, segment_of(first + i - 1), segment_of(first + i));
	if (run.is_periodic)
		return inner_condition(run.rule, segment_of(last_but_one), segment_of(first));
	if (i == 0)
		return end_condition(run.rule, segment_of(first),
				     segment_of(first + !has_one_segment), true);
	return end_condition(run.rule, segment_of(last_but_one),
			     segment_of(last_but_one - !has_one_segment), false);
}

/*
 * Solves for the slopes from `first` to `last` by Gauss and Seidel's iteration, which needs no
 * matrix, and copes with limits and loops.
 */
static void iterate(const struct condition *conditions, size_t first, size_t last, double *slopes)
{
	bool has_changed = true;

	for (int pass = 0; pass < PASSES && has_changed; pass++) {
		has_changed = false;
		for (size_t i = first; i <= last; i++) {
			const struct condition *condition = &conditions[i];
			double before = slopes[i > first ? i - 1 : last - 1];
			double after = slopes[i < last ? i + 1 : first + 1];
			double wanted = condition->base - condition->after * after -
					condition->before * before;
			double slope = number_clamp(wanted, condition->low, condition->high);

			has_changed |= slope != slopes[i];
			slopes[i] = slope;
		}
	}
}

void spline_solve(struct run run, double *slopes)
{
	struct arena scratch = { 0 };
	struct condition *conditions = ARENA_NEW(&scratch, struct condition, run.count);

	for (size_t i = 0, first = 0; i < run.count; i++) {
		conditions[i] = condition_at(run, i);
		slopes[i] = 0;

		/* A slope that depends on no other splits the run into parts that settle sooner. */
		bool splits = !run.is_periodic && !conditions[i].before && !conditions[i].after;

		if (i > first && (splits || i + 1 == run.count)) {
			iterate(conditions, first, i, slopes);
			first = i;
		}
	}
	arena_clear(&scratch);
}
