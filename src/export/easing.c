#include "export/easing.h"

#include "curve/bezier.h"
#include "export/css.h"
#include "track/slice.h"

#include <string.h>

/* The share of the bound by which a leg may stray from its line. The rest is for its easing. */
#define STRAY_SHARE 0.75

/* An easing can carry a value beyond its ends, but is not asked to by more than this many moves. */
#define MOST_OVERSHOOT 20

enum { HANDLE_PLACES = 4 };

static struct track slice_of(struct arena *arena, const struct playing *playing,
			     const struct leg *leg, int component, double gain)
{
	struct slice slice = { &playing->export->track->channels[component],
			       leg->window,
			       leg->from[component],
			       leg->to[component],
			       leg->from[component],
			       gain };

	return track_from_curve(arena, curve_from_slice(arena, slice), 1);
}

static double move_of(const struct leg *leg, int component)
{
	return leg->to[component] - leg->from[component];
}

/* At progress p a channel is off by its change times p (1 - p) times alpha's change, over alpha. */
double leg_colour_error(const struct playing *playing, const struct leg *leg)
{
	double from[COLOUR_WIDTH], to[COLOUR_WIDTH], change = 0;
	double stretch = mapping_stretch(&playing->export->mapping);

	if (!playing->as_colour || stretch == 0)
		return 0;
	for (int i = 0; i < COLOUR_WIDTH; i++) {
		struct lane lane = export_lane(playing->export, i);

		from[i] = number_clamp(value_between(lane.from, lane.to, leg->from[lane.channel]),
				       0, 1);
		to[i] = number_clamp(value_between(lane.from, lane.to, leg->to[lane.channel]), 0,
				     1);
	}
	for (int i = 0; i < ALPHA; i++)
		change = fmax(change, fabs(to[i] - from[i]));

	double a = sqrt(from[ALPHA]), b = sqrt(to[ALPHA]);

	return a == b ? 0 : change * fabs(a - b) / (a + b) / stretch;
}

static bool survey(const struct playing *playing, const struct leg *leg, struct context *context,
		   struct course *course)
{
	const struct window whole = { 0, 1 };
	struct track lead = slice_of(context->arena, playing, leg, course->lead, 1);
	double move = move_of(leg, course->lead);
	struct gap gap;

	for (int i = 0; i < playing->export->track->type.width; i++) {
		if (!playing->wanted[i])
			continue;

		struct track own = slice_of(context->arena, playing, leg, i, 1);

		if (!gap_of_sum(context, sum_of_one(&own), whole, &gap))
			return false;
		if (gap.max > course->excursion) {
			course->excursion = gap.max;
			course->farthest = gap.t;
		}
		if (i == course->lead || move == 0)
			continue;
		struct sum off_line = { .tracks = { &own, &lead },
					.weights = { 1, -move_of(leg, i) / move } };

		if (!gap_of_sum(context, off_line, whole, &gap))
			return false;
		course->stray = fmax(course->stray, gap.max - gap.noise);
	}
	return true;
}

bool leg_survey(const struct playing *playing, const struct leg *leg, struct course *course)
{
	const struct export *export = playing->export;
	struct arena scratch = { 0 };
	struct context context = { &scratch };

	*course = (struct course){ .lead = -1 };
	for (int i = 0; i < export->track->type.width; i++)
		if (playing->wanted[i] &&
		    (course->lead < 0 || fabs(move_of(leg, i)) > fabs(move_of(leg, course->lead))))
			course->lead = i;

	bool surveyed = survey(playing, leg, &context, course);

	if (!surveyed)
		error_usage(export->context, "%s", context.error.message);
	arena_clear(&scratch);
	if (course->excursion > MOST_OVERSHOOT * fabs(move_of(leg, course->lead)))
		course->stray = course->excursion;
	if (course->excursion > 0)
		course->stray += leg_colour_error(playing, leg);
	course->is_straight = course->stray <= STRAY_SHARE * export->bound;
	return surveyed;
}

/*
 * The pass's own handles if it is a Bezier; else those of the cubic through its values at thirds.
 */
static void guess_handles(const struct track *pass, double handles[4])
{
	double early = track_at(pass, 0, 1. / 3), late = track_at(pass, 0, 2. / 3);
	struct piece piece;

	track_find(pass, 0, (struct probe){ 0, 0, SIDE_AFTER }, &piece);
	if (!piece_is_bezier(&piece, handles)) {
		handles[0] = 1. / 3;
		handles[1] = (18 * early - 9 * late + 2) / 6;
		handles[2] = 2. / 3;
		handles[3] = (18 * late - 9 * early - 5) / 6;
	}
	for (int i = 0; i < 4; i++)
		handles[i] = number_to_places(handles[i], HANDLE_PLACES);
}

/* The first of these that is within the bound: linear, a Bezier, and linear() with stops. */
static bool approximate(struct approximation *approximation)
{
	struct arena *arena = approximation->line.arena;
	struct piece line = piece_from_formula(arena, NULL, NULL, 0);
	bool is_one_piece = approximation->pass.channels->breaks == 0;
	double handles[4];

	if (is_one_piece) {
		if (!approximation_measure(approximation, curve_from_pieces(arena, &line, 1)))
			return false;
		if (!gap_exceeds(&approximation->gap, approximation->bound))
			return true;
		guess_handles(&approximation->pass, handles);
		if (!approximation_measure(approximation, curve_bezier(arena, handles)))
			return false;
		css_add_easing(&approximation->line, curve_bezier(arena, handles));
		if (!gap_exceeds(&approximation->gap, approximation->bound))
			return true;
	}
	return approximate_by_stops(approximation, css_write_stops);
}

bool leg_find_easing(const struct playing *playing, const struct leg *leg,
		     const struct course *course, const char **easing)
{
	struct export *export = playing->export;
	struct arena *arena = export->context->arena;
	double move = move_of(leg, course->lead), span = export->track->span;
	double share = (leg->window.end - leg->window.start) / span;
	struct gap gap = { course->stray, leg->window.start / span };

	*easing = NULL;
	if (course->excursion == 0 && move != 0) {
		*easing = "step-end";
	} else if (course->excursion > 0 && course->excursion <= MOST_OVERSHOOT * fabs(move)) {
		struct approximation approximation = {
			.export = export,
			.pass = slice_of(arena, playing, leg, course->lead, 1 / move),
			.from = 0,
			.to = 1,
			.bound = (export->bound * (1 - POSE_ROUNDING) - course->stray) / fabs(move),
			.shortest_hold = SHORTEST_HOLD / share,
			.line = text_new(arena),
		};

		if (!approximate(&approximation))
			return false;
		if (approximation.line.length &&
		    strcmp(approximation.line.bytes, "linear(0, 1)") != 0)
			*easing = approximation.line.bytes;
		gap.max += approximation.gap.max * fabs(move);
		gap.noise = approximation.gap.noise * fabs(move);
		gap.t += approximation.gap.t * share;
	}
	export_include_gap(export, gap);
	return true;
}
