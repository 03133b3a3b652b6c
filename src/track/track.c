#include "track/track.h"

#include <float.h>

const char *const loop_names[] = { "once", "loop", "pingpong", NULL };
const char loop_letters[] = "OLP";

struct track track_from_curve(const struct curve *curve, double length)
{
	return (struct track){ .curve = curve, .type = { VALUE_NUMBER, 1 }, .length = length };
}

static void find_among_keys(struct keys keys, struct probe probe, struct span *span)
{
	size_t reached = probe_search(probe, &keys.items->time, keys.count, sizeof *keys.items);
	const struct key *key = &keys.items[reached ? reached - 1 : 0];

	span->from = span->to = key->value;
	if (reached == 0) {
		span->piece = piece_constant(0, key->time, 0);
	} else if (reached == keys.count) {
		span->piece = piece_constant(key->time, 1, 0);
	} else if (probe.side == SIDE_AT && probe_is_on(probe, key->time)) {
		span->piece = piece_constant(key->time, key->time, 0);
	} else {
		double width = key[1].time - key->time;

		span->to = key[1].value;
		curve_find(key->curve, probe_enter(probe, key->time, width), &span->piece);
		piece_place(&span->piece, key->time, width);
	}
}

/* Within one pass, in progress 0..1. */
static void find_in_pass(const struct track *track, struct probe probe, struct span *span)
{
	span->from = span->to = NULL;
	if (track->curve)
		curve_find(track->curve, probe, &span->piece);
	else
		find_among_keys(track->keys, probe, span);
}

/* The value at one end of the pass, held between two times. */
static void hold(const struct track *track, double progress, double from, double to,
		 struct span *span)
{
	find_in_pass(track, (struct probe){ progress, 0, SIDE_AT }, span);
	span->piece = piece_constant(from, to, span->piece.base);
}

void track_find(const struct track *track, struct probe probe, struct span *span)
{
	double origin = track->delay, width = track->length;

	if ((track->loop == LOOP_ONCE || origin > 0) && !probe_has_reached(probe, origin)) {
		hold(track, 0, -DBL_MAX, origin, span);
		return;
	}
	if (track->loop == LOOP_ONCE && probe_has_reached(probe, origin + width)) {
		hold(track, 1, origin + width, DBL_MAX, span);
		return;
	}
	if (track->loop != LOOP_ONCE) {
		double pass = rint((probe.t - origin) / width);

		if (!probe_has_reached(probe, origin + pass * width))
			pass--;

		bool backwards = track->loop == LOOP_PINGPONG && pass != 2 * floor(pass / 2);

		origin += (pass + backwards) * width;
		width = backwards ? -width : width;
	}
	find_in_pass(track, probe_enter(probe, origin, width), span);
	piece_place(&span->piece, origin, width);
}

void track_find_at(const struct track *track, double t, struct span *span)
{
	track_find(track, (struct probe){ t, TIME_SLACK * fabs(t), SIDE_AT }, span);
}

double span_value(const struct span *span, int component, double t)
{
	double y = piece_value(&span->piece, t);

	return span->from ? value_between(span->from[component], span->to[component], y) : y;
}

double track_at(const struct track *track, int component, double t)
{
	struct span span;

	track_find_at(track, t, &span);
	return span_value(&span, component, t);
}

bool track_is_at_key(const struct track *track, double t)
{
	double passes = track->length > 0 ? (t - track->delay) / track->length : 0;
	struct probe probe = { passes, 1e-9 };

	if (track->loop == LOOP_REPEAT && (passes >= 0 || track->delay == 0))
		probe.t = passes - floor(passes + probe.slack);
	if (track->loop == LOOP_PINGPONG && (passes >= 0 || track->delay == 0))
		probe.t = fabs(remainder(passes, 2));

	size_t reached = track->curve ? 0 :
					probe_search(probe, &track->keys.items->time,
						     track->keys.count, sizeof(struct key));

	return reached && probe_is_on(probe, track->keys.items[reached - 1].time);
}

double track_cycle(const struct track *track)
{
	return track->length * (track->loop == LOOP_PINGPONG ? 2 : 1);
}

struct track track_one_pass(const struct track *track, double length)
{
	struct track pass = *track;

	pass.length = length;
	pass.loop = LOOP_ONCE;
	pass.delay = 0;
	return pass;
}

struct complexity track_complexity(const struct track *track, struct window window)
{
	struct complexity pass = { 0, 0 };

	if (track->length == 0)
		return pass;
	if (track->curve)
		pass = (struct complexity){ track->curve->breaks, track->curve->waves };
	for (size_t i = 0; i + 1 < track->keys.count; i++) {
		const struct key *key = &track->keys.items[i];

		if (key[1].time > key->time) {
			pass.breaks += (key->time > 0) + key->curve->breaks;
			pass.waves += key->curve->waves;
		}
	}

	bool once = track->loop == LOOP_ONCE;
	double start = once || track->delay > 0 ? fmax(window.start, track->delay) : window.start;
	double end = once ? fmin(window.end, track->delay + track->length) : window.end;
	double passes = fmax(0, end - start) / track->length;

	return (struct complexity){ passes * pass.breaks + fmax(0, passes - 1), passes * pass.waves };
}

void track_key_range(const struct track *track, int component, double *low, double *high)
{
	*low = track->curve ? 0 : INFINITY;
	*high = track->curve ? 1 : -INFINITY;
	for (size_t i = 0; i < track->keys.count; i++) {
		*low = fmin(*low, track->keys.items[i].value[component]);
		*high = fmax(*high, track->keys.items[i].value[component]);
	}
}
