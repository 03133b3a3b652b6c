/* Tests which properties of shape one pass of a scalar track has. */
#include "analyze/measure.h"
#include "analyze/sweep.h"

const char *const property_names[] = {
	"ends",	  "continuous", "monotonic", "bounded", "centered", "symmetric",
	"convex", "concave",	"sigmoid",   "smooth",	"rests",    NULL,
};

static bool is_equal(double a, double b)
{
	return fabs(a - b) <= VALUE_TOLERANCE;
}

static bool exceeds_noise(const struct sweep *sweep, double size)
{
	return fabs(size) > VALUE_TOLERANCE + sweep->noise;
}

/* Notes the curve's next value. The values must come in order of time. */
static void visit(struct traits *traits, const struct sweep *sweep, double y)
{
	if (y < traits->max && exceeds_noise(sweep, traits->max - y))
		traits->holds[PROPERTY_MONOTONIC] = false;
	traits->min = fmin(traits->min, y);
	traits->max = fmax(traits->max, y);
}

static bool find_range(struct context *context, const struct track *pass, struct traits *traits)
{
	struct sweep sweep = sweep_new(context, sum_of_one(pass), WHOLE_PASS);

	traits->start = traits->min = traits->max = sweep_instant(&sweep, 0);
	traits->midpoint = sweep_instant(&sweep, 0.5);
	traits->end = sweep_instant(&sweep, 1);
	traits->holds[PROPERTY_MONOTONIC] = true;
	while (sweep_next(&sweep)) {
		visit(traits, &sweep, sweep_instant(&sweep, sweep.from));
		for (size_t i = 0; i < sweep.turns.count; i++)
			visit(traits, &sweep, sweep.turns.items[i].y);
	}
	visit(traits, &sweep, traits->end);
	return sweep_finish(&sweep);
}

/* A curve is symmetric if f(t) + f(1 - t) - 1 is 0. The second pass of a ping-pong is f(1 - t). */
static bool test_symmetry(struct context *context, const struct track *pass, bool *holds)
{
	struct track mirror = *pass;

	mirror.loop = LOOP_PINGPONG;
	mirror.delay = -1;

	struct sweep sweep = sweep_new(context, (struct sum){ { pass, &mirror }, { 1, 1 }, -1 },
				       (struct window){ 0, 0.5 });

	*holds = !exceeds_noise(&sweep, sweep_instant(&sweep, 0.5));
	while (*holds && sweep_next(&sweep)) {
		*holds = !exceeds_noise(&sweep, sweep_instant(&sweep, sweep.from));
		for (size_t i = 0; i < sweep.turns.count; i++)
			*holds = *holds && !exceeds_noise(&sweep, sweep.turns.items[i].y);
	}
	return sweep_finish(&sweep);
}

static double height_above(struct point point, struct point a, struct point b)
{
	return point.y - value_between(a.y, b.y, (point.t - a.t) / (b.t - a.t));
}

/*
 * Whether all the points lie on their lower convex hull. Unlike a test of second differences, this
 * does not depend on their spacing.
 */
static bool lies_on_hull(const struct sweep *sweep, struct points points)
{
	struct arena scratch = { 0 };
	struct point *hull = ARENA_NEW(&scratch, struct point, points.count);
	size_t size = 0, edge = 0;
	bool is_on_hull = true;

	for (size_t i = 0; i < points.count; i++) {
		while (size >= 2 &&
		       height_above(hull[size - 1], hull[size - 2], points.items[i]) >= 0)
			size--;
		hull[size++] = points.items[i];
	}
	for (size_t i = 1; is_on_hull && i < points.count; i++) {
		edge += points.items[i].t > hull[edge + 1].t;
		is_on_hull = !exceeds_noise(
			sweep, height_above(points.items[i], hull[edge], hull[edge + 1]));
	}
	arena_clear(&scratch);
	return is_on_hull;
}

/*
 * Tests whether sign * f is convex inside the window. To give up early, it tests each time that the
 * number of samples has doubled.
 */
static bool test_convexity(struct context *context, const struct track *pass, double sign,
			   struct window window, bool *holds)
{
	struct sweep sweep = sweep_new(context, (struct sum){ { pass }, { sign } }, window);
	struct points points = { 0 };
	size_t tested = 0;

	*holds = true;
	while (*holds && sweep_next(&sweep)) {
		if (points.count) {
			double before = points.items[points.count - 1].y;

			*holds = !exceeds_noise(&sweep, sweep.samples.items[0].y - before) &&
				 !exceeds_noise(&sweep, sweep_instant(&sweep, sweep.from) - before);
		}
		for (size_t i = points.count ? 1 : 0; i < sweep.samples.count; i++)
			ARENA_APPEND(&sweep.arena, &points, sweep.samples.items[i]);
		if (*holds && (points.count > 2 * tested || sweep.is_last)) {
			*holds = lies_on_hull(&sweep, points);
			tested = points.count;
		}
	}
	return sweep_finish(&sweep);
}

static bool find_shape(struct context *context, const struct track *track, struct traits *traits)
{
	struct track pass = track_one_pass(track, 1);
	bool *holds = traits->holds, convex_early, concave_late;

	if (!find_range(context, &pass, traits) ||
	    !test_symmetry(context, &pass, &holds[PROPERTY_SYMMETRIC]) ||
	    !test_convexity(context, &pass, 1, WHOLE_PASS, &holds[PROPERTY_CONVEX]) ||
	    !test_convexity(context, &pass, -1, WHOLE_PASS, &holds[PROPERTY_CONCAVE]) ||
	    !test_convexity(context, &pass, 1, (struct window){ 0, 0.5 }, &convex_early) ||
	    !test_convexity(context, &pass, -1, (struct window){ 0.5, 1 }, &concave_late))
		return false;

	holds[PROPERTY_ENDS] = is_equal(traits->start, 0) && is_equal(traits->end, 1);

	holds[PROPERTY_BOUNDED] =
		traits->min >= -VALUE_TOLERANCE && traits->max <= 1 + VALUE_TOLERANCE;
	holds[PROPERTY_CENTERED] = is_equal(traits->midpoint, 0.5);
	holds[PROPERTY_SIGMOID] = convex_early && concave_late;
	return true;
}

bool property_needs_scalar(enum property property)
{
	return property != PROPERTY_CONTINUOUS && property != PROPERTY_SMOOTH &&
	       property != PROPERTY_RESTS;
}

bool traits_find(struct context *context, const struct track *track, struct traits *traits)
{
	const struct motion *motion = &traits->motion;

	*traits = (struct traits){ 0 };
	if ((track->type.width == 1 && !find_shape(context, track, traits)) ||
	    !motion_find(context, track, &traits->motion))
		return false;
	traits->holds[PROPERTY_CONTINUOUS] = !motion->jumps.count;
	traits->holds[PROPERTY_SMOOTH] = !motion->jumps.count && !motion->corners.count;
	traits->holds[PROPERTY_RESTS] = motion->rests;
	return true;
}
