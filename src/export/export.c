#include "export/export.h"

#include "analyze/simplify.h"
#include "base/limits.h"
#include "base/number.h"
#include "curve/polyline.h"

const struct target *const targets[] = { &css_target, &bezier_target, &ffmpeg_target,
					 &timeline_target, NULL };

/* Closer than this share of the range of values, the stops would be too many to be of use. */
#define FINEST_ERROR 1e-9

/* Nor can they be closer than rounding allows: this share of the values' size, or of SMALLEST_SIZE.
 */
#define ROUNDING_ERROR 1e-13
#define SMALLEST_SIZE 1e-3

/* Beyond this, slopes between stops could overflow. */
#define LARGEST_VALUE 1e100

enum { ATTEMPTS = 3, STOP_BYTES = 4, LARGE_GUIDE = 8000 };

static struct sum mapped_sum(const struct export *export, const struct track *pass)
{
	return (struct sum){ { pass }, { export->to - export->from }, export->from };
}

/* What turns a distance in the track's values into one in the line's. */
static double stretch_of(const struct export *export)
{
	return export->to == export->from ? 1 : fabs(export->to - export->from);
}

bool export_measure(struct export *export, const struct track *result)
{
	struct track pass = track_one_pass(export->track, 1);
	struct sum sum = mapped_sum(export, &pass);

	sum.tracks[1] = result;
	sum.weights[1] = -1;
	if (!gap_of_sum(export->context, sum, (struct window){ 0, 1 }, &export->gap))
		return false;
	export->gap.max /= stretch_of(export);
	export->gap.noise /= stretch_of(export);
	return true;
}

/* The guide takes a small share of the error, or a larger one if it would be long. */
static bool make_draft(struct export *export, double error, struct draft *draft)
{
	static const double shares[] = { 1. / 12, 1. / 128 };
	struct context *context = export->context;
	struct track pass = track_one_pass(export->track, 1);

	*draft = (struct draft){ 0 };
	for (size_t i = 0; i < COUNT_OF(shares) && draft->guide.count < LARGE_GUIDE / 4; i++) {
		if (!guide_trace(context, mapped_sum(export, &pass), error * shares[i],
				 &draft->guide))
			return false;
		draft->error = error * (1 - 1.2 * shares[i]);
	}
	draft->stops = simplify_freely(
		context->arena, &(struct simplification){ draft->guide, draft->error, STOP_BYTES });
	if (draft->stops.count < 2)
		draft->stops = draft->guide;
	if (draft->stops.count > LIMIT_KEYS)
		return error_usage(context, "the result would be over the limit of %d stops",
				   LIMIT_KEYS);
	FOR_EACH(struct point, stop, draft->stops)
		stop->t = number_to_places(stop->t, TIME_PLACES);
	/* Of two stops at 0, the later would hold there. A moment's wait keeps the start exact. */
	if (draft->stops.items[1].t == 0)
		draft->stops.items[1].t = TIME_SLACK / 10;
	return true;
}

bool export_by_stops(struct export *export, draft_writer *write)
{
	double low = export->track->channels->range.low, high = export->track->channels->range.high;

	double size = fmax(fmax(fabs(low), fabs(high)), SMALLEST_SIZE);
	double finest = fmax(FINEST_ERROR * (high - low), ROUNDING_ERROR * size);
	double error = number_clamp(export->bound, finest, LARGEST_VALUE);
	struct gap best = { .max = INFINITY };

	if (!(fabs(export->from) + size * stretch_of(export) < LARGEST_VALUE) ||
	    stretch_of(export) < FINEST_ERROR)
		return error_usage(export->context,
				   "the values are too large, or too close together, to export");

	for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
		struct draft draft;

		if (!make_draft(export, error * stretch_of(export), &draft))
			return false;
		text_cut(&export->line, 0);

		struct track result = write(export, &draft);

		if (!export_measure(export, &result))
			return false;
		best = export->gap.max < best.max ? export->gap : best;
		if (!gap_exceeds(&export->gap, export->bound) || error <= finest)
			break;
		error *= 0.8;
	}
	export->gap = best;
	return true;
}

struct track export_polyline(struct export *export, struct points stops)
{
	return track_from_curve(export->context->arena,
				curve_polyline(export->context->arena, stops), 1);
}

void export_add_number(struct text *line, double number)
{
	char digits[NUMBER_SIZE];

	if (fabs(number) < SMALLEST_PLAIN)
		text_add_number(line, number, NUMBER_MOST_PLACES);
	else
		text_add(line, number_shortest(digits, number));
}
