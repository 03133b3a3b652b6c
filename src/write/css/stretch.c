/* Finds the CSS easing that plays the stretch of a track between two poses. */
#include <float.h>

#include "base/number.h"
#include "curve/bezier.h"
#include "track/slice.h"
#include "write/css/class.h"

/* The fractions of the bound that rounding a pose, and straying from the line, may take. */
#define ROUNDING_FRACTION 0.05
#define STRAY_FRACTION 0.75

/* One easing may overshoot by at most this many times the distance between the poses. */
#define MOST_OVERSHOOT 20

enum {
	KEY_DIGITS = 12,
	HANDLE_PLACES = 4,
	SURVEY_STEPS = 16,
	MOST_SURVEY_STEPS = 4096,
	MEASURE_STEPS = 24
};

static int width_of(const struct declaration *declaration)
{
	return export_type(declaration->export).width;
}

static int channel_of(const struct declaration *declaration, int component)
{
	return export_source(declaration->export, component).channel;
}

/* Distances are divided by the bound, so it is kept above 0. */
static double bound_of(const struct declaration *declaration, int component)
{
	const struct export *export = declaration->export;
	struct bracket range = export->track->channels[channel_of(declaration, component)].range;

	return fmax(export_bound(export, channel_of(declaration, component)),
		    VALUE_NOISE * fmax(fmax(-range.low, range.high), DBL_EPSILON));
}

void pose_values_print(const struct declaration *declaration, const struct pose_values *before,
		       struct pose_values *values)
{
	for (int i = 0; i < width_of(declaration); i++) {
		struct value_source source = export_source(declaration->export, i);
		struct bracket range = declaration->export->track->channels[source.channel].range;
		double scale = declaration->is_colour && i != ALPHA ? 255 : 1;
		double value = value_between(source.from, source.to, values->own[source.channel]);
		double leeway = ROUNDING_FRACTION * bound_of(declaration, i) *
				fabs(source.to - source.from);

		/* A value that is only rounding error around 0 is printed as 0. */
		if (fabs(value) <
		    VALUE_NOISE * fabs(source.to - source.from) * (range.high - range.low))
			values->printed[i] = 0;
		else if (!before || !isfinite(value))
			values->printed[i] =
				declaration->is_colour ? value : number_round(value, KEY_DIGITS);
		else if (before->own[source.channel] == values->own[source.channel])
			values->printed[i] = before->printed[i];
		else
			values->printed[i] = number_simplest(scale * (value - leeway),
							     scale * (value + leeway)) /
					     scale;
	}
}

static double move_of(const struct stretch *stretch, int channel)
{
	return stretch->to.own[channel] - stretch->from.own[channel];
}

/* At progress p a channel is off by its change times p (1 - p) times alpha's change, over alpha. */
double stretch_colour_error(const struct declaration *declaration, const struct stretch *stretch,
			    int component)
{
	struct value_source source = export_source(declaration->export, component);
	double a = sqrt(number_clamp(stretch->from.printed[ALPHA], 0, 1)),
	       b = sqrt(number_clamp(stretch->to.printed[ALPHA], 0, 1));
	double change = number_clamp(stretch->to.printed[component], 0, 1) -
			number_clamp(stretch->from.printed[component], 0, 1);

	if (!declaration->is_colour || component == ALPHA || a == b || change == 0)
		return 0;
	return fabs(change * (a - b) / (a + b) / (source.to - source.from));
}

static int count_steps(const struct channel *channel, struct window window)
{
	struct blend blend;

	channel_find_blend(channel, (struct probe){ window.start, 0, SIDE_AFTER }, &blend);

	const struct curve *curve =
		blend.from != blend.to ? channel_key(channel, blend.from).curve : NULL;
	double turns =
		curve ? 4 * curve->waves + (blend.piece.to < window.end ? curve->breaks : 0) : 0;

	return (int)fmin(SURVEY_STEPS * (1 + turns), MOST_SURVEY_STEPS);
}

static double offset_at(const struct declaration *declaration, const struct stretch *stretch,
			int component, double progress)
{
	int channel = channel_of(declaration, component);
	double time = value_between(stretch->window.start, stretch->window.end, progress);
	struct piece piece;

	channel_find(&declaration->export->track->channels[channel],
		     (struct probe){ time, 0, SIDE_AFTER }, &piece);
	return piece_value(&piece, time) - stretch->from.own[channel];
}

static double reach_of(const struct declaration *declaration, const struct stretch *stretch,
		       int component)
{
	return fabs(move_of(stretch, channel_of(declaration, component))) /
	       bound_of(declaration, component);
}

static void survey_at(const struct declaration *declaration, const struct stretch *stretch,
		      double progress, struct course *course)
{
	double lead = offset_at(declaration, stretch, course->lead, progress);
	double lead_move = move_of(stretch, channel_of(declaration, course->lead));

	for (int i = 0; i < width_of(declaration); i++) {
		if (!declaration->uses[i])
			continue;

		double offset =
			i == course->lead ? lead : offset_at(declaration, stretch, i, progress);
		double on_line =
			lead_move != 0 ?
				lead * (move_of(stretch, channel_of(declaration, i)) / lead_move) :
				0;
		double bound = bound_of(declaration, i);

		course->stray =
			fmax(course->stray, (fabs(offset - on_line) +
					     stretch_colour_error(declaration, stretch, i)) /
						    bound);
		if (fabs(offset) / bound > course->excursion) {
			course->excursion = fabs(offset) / bound;
			course->farthest = progress;
		}
	}
}

struct course stretch_survey(const struct declaration *declaration, const struct stretch *stretch)
{
	struct course course = { .lead = -1 };

	for (int i = 0; i < width_of(declaration); i++)
		if (declaration->uses[i] &&
		    (course.lead < 0 || reach_of(declaration, stretch, i) >
						reach_of(declaration, stretch, course.lead)))
			course.lead = i;

	int steps = count_steps(
		&declaration->export->track->channels[channel_of(declaration, course.lead)],
		stretch->window);
	double reach = reach_of(declaration, stretch, course.lead);

	for (int step = 1; step < steps; step++)
		survey_at(declaration, stretch, (double)step / steps, &course);
	if (course.excursion == 0)
		course.stray = 0;
	if (course.excursion > MOST_OVERSHOOT * reach)
		course.stray = course.excursion + reach;
	course.is_straight = course.stray <= STRAY_FRACTION;
	return course;
}

/* Returns a channel over the stretch, minus its first value and multiplied by a gain. */
static struct track slice_of(struct arena *arena, const struct declaration *declaration,
			     const struct stretch *stretch, int channel, double gain)
{
	struct slice slice = { &declaration->export->track->channels[channel],
			       stretch->window,
			       stretch->from.own[channel],
			       stretch->to.own[channel],
			       stretch->from.own[channel],
			       gain };

	return track_from_curve(arena, curve_from_slice(arena, slice), 1);
}

static bool measure_component(struct context *context, const struct declaration *declaration,
			      struct stretch *stretch, int component, const struct track *easing)
{
	struct value_source source = export_source(declaration->export, component);
	struct track own = slice_of(context->arena, declaration, stretch, source.channel, 1);
	double gain = source.to - source.from, first = stretch->from.printed[component];
	double start = value_between(source.from, source.to, stretch->from.own[source.channel]);
	struct sum sum = { { &own, easing },
			   { 1, (first - stretch->to.printed[component]) / gain },
			   (start - first) / gain };
	struct gap *gap = &stretch->gaps[component];

	if (!gap_of_short_sum(context, sum, (struct window){ 0, 1 }, MEASURE_STEPS, gap))
		return false;
	if (gap->max > 0)
		gap->max += stretch_colour_error(declaration, stretch, component);
	gap->noise += fmax(fabs(start), fabs(stretch->to.printed[component])) / fabs(gain) /
		      powers_of_ten[KEY_DIGITS - 1];
	gap->t = value_between(stretch->window.start, stretch->window.end, gap->t) /
		 declaration->export->track->span;
	return true;
}

/* Measures what is printed against the track itself, so nothing is left out of the error. */
static bool try_easing(const struct declaration *declaration, struct stretch *stretch,
		       struct easing easing, bool *holds)
{
	const struct export *export = declaration->export;
	struct arena scratch = { 0 };
	struct context context = { &scratch };
	struct track played = track_from_curve(&scratch, easing_curve(&scratch, &easing), 1);
	bool measured = true;

	stretch->easing = easing;
	*holds = true;
	for (int i = 0; measured && *holds && i < width_of(declaration); i++) {
		struct value_source source = export_source(export, i);

		if (!declaration->uses[i] || source.to == source.from)
			continue;
		measured = measure_component(&context, declaration, stretch, i, &played);
		*holds = !gap_exceeds(&stretch->gaps[i], export_bound(export, source.channel));
	}
	if (!measured)
		error_usage(export->context, "%s", context.error.message);
	arena_clear(&scratch);
	return measured;
}

/* Returns the pass itself if it is a Bezier, or else the cubic through it at 1/3 and 2/3. */
static struct easing guess_bezier(const struct track *pass)
{
	double early = track_at(pass, 0, 1. / 3), late = track_at(pass, 0, 2. / 3);
	struct easing easing = { EASING_BEZIER,
				 { 1. / 3, (18 * early - 9 * late + 2) / 6, 2. / 3,
				   (18 * late - 9 * early - 5) / 6 } };
	struct piece piece;

	track_find(pass, 0, (struct probe){ 0, 0, SIDE_AFTER }, &piece);
	piece_is_bezier(&piece, easing.handles);
	for (int i = 0; i < 4; i++)
		easing.handles[i] = number_to_places(easing.handles[i], HANDLE_PLACES);
	return easing;
}

/* Takes the first of these that meets the bound: linear, a Bezier, and linear() with stops. */
bool stretch_find_easing(const struct declaration *declaration, struct stretch *stretch,
			 const struct course *course, bool *holds)
{
	struct export *export = declaration->export;
	struct arena *arena = export->context->arena;
	int channel = channel_of(declaration, course->lead);
	double reach = reach_of(declaration, stretch, course->lead);

	if (!try_easing(declaration, stretch,
			course->excursion == 0 && reach > 0 ? STEP_END : (struct easing){ 0 },
			holds))
		return false;
	if (*holds || reach == 0)
		return true;

	struct approximation stops = {
		.export = export,
		.pass = slice_of(arena, declaration, stretch, channel,
				 1 / move_of(stretch, channel)),
		.to = 1,
		.bound = (1 - ROUNDING_FRACTION - course->stray) / reach,
		.shortest_hold = SHORTEST_HOLD * export->track->span /
				 (stretch->window.end - stretch->window.start),
		.line = text_new(arena),
	};

	if (!try_easing(declaration, stretch, guess_bezier(&stops.pass), holds))
		return false;
	return *holds || (approximate_by_stops(&stops, css_write_stops) &&
			  try_easing(declaration, stretch,
				     (struct easing){ EASING_STOPS, .stops = stops.stops }, holds));
}
