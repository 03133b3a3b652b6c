/*
 * Fits keys to a track. Between the samples that must be keys, each segment reaches as far as the
 * bound allows. The result is measured, and is fitted again more tightly if it misses.
 */
#include <assert.h>
#include <stdint.h>
#include <string.h>

#include "analyze/trace.h"
#include "base/number.h"
#include "curve/bezier.h"

/*
 * Each attempt allows this fraction of the bound at the samples. The rest is for the error between
 * them.
 */
static const double attempts[] = { 0.995, 0.93, 0.75 };

/*
 * Keys are also tried at the track's own seams alone, with the tolerance multiplied by each of
 * these. That finds the exact keys of a track that was made from keys.
 */
static const double tighter_fractions[] = { 0.2, 3e-2, 1e-3, 1e-5 };

/* This fraction of a tolerance may be spent on making a number short. */
#define ROUNDING_FRACTION 0.004

/* No bound is met more closely than this fraction of the values' size. */
#define FINEST_FRACTION 1e-11

/* This weight is used in place of 0 where a Bezier's handle is vertical. */
#define LEAST_WEIGHT 1e-9

/* A jump at time 0 takes this fraction of the pass, which no analysis can tell from no time. */
#define FIRST_JUMP_WIDTH 1e-13

enum { EXACT_DIGITS = 12, FEW_KEYS = 100 };

struct segment {
	size_t last; /* its last sample; it starts where the segment before it ends */
	const struct interpolation *straight; /* a hold or a line; or NULL if it has handles */
	double from[MOST_COMPONENTS], to[MOST_COMPONENTS];
	struct handles handles[MOST_COMPONENTS];
};

struct fitter {
	struct arena *arena;
	const struct cubic_task *task;
	struct track pass;
	struct trace trace;
	double bounds[MOST_COMPONENTS];
	double tightness; /* 1, or one of the tighter fractions */
	const struct interpolation *hold, *line;
};

struct indexes {
	size_t *items; /* the indexes of samples */
	size_t count;
};

/* Returns a sample's value as a short number. A seam's value stays almost exact. */
static double key_value(const struct fitter *fitter, size_t index, int component)
{
	double value = trace_values(&fitter->trace, index)[component];
	double tightest = tighter_fractions[COUNT_OF(tighter_fractions) - 1];
	double tightness = fitter->trace.items[index].is_seam ? tightest : fitter->tightness;
	double leeway = ROUNDING_FRACTION * tightness * fitter->bounds[component];

	return number_simplest(value - leeway, value + leeway);
}

static struct span span_of(const struct fitter *fitter, size_t first, const struct segment *segment,
			   int component)
{
	struct span span = {
		&fitter->trace,	       first, segment->last, component, segment->from[component],
		segment->to[component]
	};

	span.line_tolerance = fitter->bounds[component];
	span.tolerance = fitter->tightness * span.line_tolerance;
	return span;
}

/* Keeps a segment as it is if every component that moves is one whole Bezier, with one timing. */
static bool take_bezier(const struct fitter *fitter, size_t first, struct segment *segment)
{
	double from = fitter->trace.items[first].t, to = fitter->trace.items[segment->last].t,
	       slack = TIME_SLACK * fitter->pass.length;
	double weights[2] = { NAN, NAN };

	for (int i = 0; i < fitter->trace.width; i++) {
		double handles[4] = { 0 }, rise = segment->to[i] - segment->from[i];
		struct piece piece;

		track_find(&fitter->pass, i, (struct probe){ from, slack, SIDE_AFTER }, &piece);
		segment->handles[i] = (struct handles){ 0 };
		if (piece_is_constant(&piece) && piece.to >= to - slack)
			continue;
		if (!piece_has_handles(&piece, handles) || fabs(piece.to - to) > slack ||
		    fabs(fabs(piece.width) - (to - from)) > slack)
			return false;

		double own[] = { handles[0], number_round(1 - handles[2], EXACT_DIGITS) };
		double rises[] = { handles[1], piece_value(&piece, to) - piece_value(&piece, from) -
						       handles[3] },
		       slopes[2];

		for (int side = 0; side < 2; side++) {
			bool is_flat = fabs(rises[side]) <= FINEST_FRACTION * fabs(rise);

			own[side] = is_flat ? own[side] : fmax(own[side], LEAST_WEIGHT);
			if (own[side] != weights[side] && !isnan(weights[side]))
				return false;
			weights[side] = own[side];
			slopes[side] = is_flat ? 0 : rises[side] / (own[side] * (to - from));
		}
		segment->handles[i].leave = number_round(slopes[0], EXACT_DIGITS);
		segment->handles[i].arrive = number_round(slopes[1], EXACT_DIGITS);
	}
	for (int i = 0; i < fitter->trace.width; i++) {
		segment->handles[i].leave_weight = weights[0];
		segment->handles[i].arrive_weight = weights[1];
	}
	return !isnan(*weights);
}

/* Finds the simplest interpolation between two samples that keeps within the tolerances. */
static bool join(const struct fitter *fitter, size_t first, size_t last, struct segment *segment)
{
	if (first > last)
		return join(fitter, last, first, segment);

	const struct sample *samples = fitter->trace.items;
	double duration = samples[last].t - samples[first].t;
	bool is_straight = true, is_flat = true;

	segment->last = last;
	for (int i = 0; i < fitter->trace.width; i++) {
		segment->from[i] = key_value(fitter, first, i);
		segment->to[i] = key_value(fitter, last, i);

		struct span span = span_of(fitter, first, segment, i);
		double slope = (span.to - span.from) / duration;

		is_flat = is_flat && span.to == span.from;
		is_straight =
			is_straight && span_error(&span, (struct slopes){ slope, slope }) <= 1;
	}
	segment->straight = !is_straight	 ? NULL :
			    is_flat || !duration ? fitter->hold :
						   fitter->line;
	if (is_straight || (fitter->task->allows_weights && samples[first].is_seam &&
			    samples[last].is_seam && take_bezier(fitter, first, segment)))
		return true;
	for (int i = 0; i < fitter->trace.width; i++) {
		struct span span = span_of(fitter, first, segment, i);
		struct slopes slopes;

		if (!span_find_slopes(&span, &slopes))
			return false;
		segment->handles[i] =
			(struct handles){ slopes.leave, slopes.arrive, EVEN_WEIGHT, EVEN_WEIGHT };
	}
	return true;
}

/*
 * Returns the farthest of the ends after `from` that one segment can reach, by doubling the step
 * and then bisecting. A cubic may fit a long span though it fits no shorter one, so it takes two
 * failures in a row to stop the doubling.
 */
static size_t reach_farthest(const struct fitter *fitter, struct indexes ends, size_t from)
{
	size_t good = from, bad = ends.count, first = ends.items[from];
	struct segment segment;

	for (size_t step = 1, failures = 0; failures < 2 && from + step / 2 < ends.count - 1;
	     step *= 2) {
		size_t next = from + step < ends.count ? from + step : ends.count - 1;

		if (join(fitter, first, ends.items[next], &segment)) {
			good = next;
			bad = ends.count;
			failures = 0;
		} else if (!failures++) {
			bad = next;
		}
	}
	while (bad - good > 1) {
		size_t middle = good + (bad - good) / 2;

		*(join(fitter, first, ends.items[middle], &segment) ? &good : &bad) = middle;
	}
	return good;
}

static void reverse(struct indexes ends)
{
	for (size_t i = 0; i < ends.count / 2; i++) {
		size_t kept = ends.items[i];

		ends.items[i] = ends.items[ends.count - 1 - i];
		ends.items[ends.count - 1 - i] = kept;
	}
}

/* Chooses keys from the first of the ends to the last, or none if that takes more than `most`. */
static struct indexes choose_greedily(const struct fitter *fitter, struct arena *scratch,
				      struct indexes ends, size_t most)
{
	struct indexes chosen = { 0 };

	assert(ends.items); /* a section begins and ends at a seam */
	ARENA_APPEND(scratch, &chosen, *ends.items);
	for (size_t at = 0, next; at + 1 < ends.count; at = next) {
		next = reach_farthest(fitter, ends, at);
		if (next == at || chosen.count == most)
			return (struct indexes){ 0 };
		ARENA_APPEND(scratch, &chosen, ends.items[next]);
	}
	return chosen;
}

/*
 * Chooses the samples that get keys, or none if that takes more than `most`. Going backwards
 * sometimes saves a key, which is worth the time if there are few.
 */
static struct indexes choose_keys(const struct fitter *fitter, struct arena *scratch, size_t first,
				  size_t last, size_t most)
{
	struct indexes ends = { 0 };
	struct segment segment;
	bool needs_none = join(fitter, first, last, &segment);

	for (size_t i = first; i <= last; i = needs_none && i < last ? last : i + 1)
		if (fitter->trace.items[i].is_seam ||
		    (fitter->tightness == 1 && !fitter->trace.items[i].is_within_line))
			ARENA_APPEND(scratch, &ends, i);

	struct indexes forwards = choose_greedily(fitter, scratch, ends, most);

	if (forwards.count <= 3 || forwards.count > FEW_KEYS)
		return forwards;
	reverse(ends);

	struct indexes backwards = choose_greedily(fitter, scratch, ends, forwards.count - 1);

	reverse(backwards);
	return backwards.count ? backwards : forwards;
}

/*
 * Returns the interpolation of a segment that has handles. Its slopes are first rounded, within
 * what the fit has left of the tolerance. A change of slope moves a cubic by at most 4/27 of that
 * change.
 */
static const struct interpolation *finish_handles(const struct fitter *fitter, size_t first,
						  struct segment *segment)
{
	double duration = fitter->trace.items[segment->last].t - fitter->trace.items[first].t;
	int width = fitter->trace.width;

	for (int i = 0; i < width && segment->handles->leave_weight == EVEN_WEIGHT; i++) {
		struct span span = span_of(fitter, first, segment, i);
		struct handles *own = &segment->handles[i];
		double unused = 1 - span_error(&span, (struct slopes){ own->leave, own->arrive });
		double spare = fitter->tightness < 1 ? 1 : fmin(unused, 0.05) + ROUNDING_FRACTION;
		double leeway = 4 * fmax(spare, 0) * span.tolerance / duration;

		own->leave = number_simplest(own->leave - leeway, own->leave + leeway);
		own->arrive = number_simplest(own->arrive - leeway, own->arrive + leeway);
	}
	return interpolation_from_handles(fitter->arena, segment->handles, width);
}

/* Adds a key. A hold needs no key at its own end, so one that is there is replaced. */
static void add_key(const struct fitter *fitter, struct keyframes *keys, size_t index,
		    const double *value, const struct interpolation *interpolation)
{
	size_t size = (size_t)keys->type.width * sizeof *value;
	double t = fitter->trace.items[index].t, length = fitter->pass.length;
	struct keyframe key = { t < length ? fmin(number_round(t, DBL_DIG), length) : length,
				memcpy(arena_allocate(fitter->arena, 1, size), value, size),
				interpolation };

	/* The first key must stay alone at time 0, because its value also holds during a delay. */
	if (keys->count == 1 && key.time == 0)
		key.time = number_round(FIRST_JUMP_WIDTH * length, 1);
	else if (keys->count > 1 && keys->items[keys->count - 1].time == key.time &&
		 keys->items[keys->count - 2].interpolation == fitter->hold)
		keys->count--;
	ARENA_APPEND(fitter->arena, keys, key);
}

/* Adds the keys from one sample that needs a key up to the next such sample. */
static void add_section(struct fitter *fitter, struct keyframes *keys, size_t first, size_t last)
{
	struct arena scratch = { 0 };
	struct segment segment = { 0 };
	double tightness = fitter->tightness = 1;
	struct indexes chosen = choose_keys(fitter, &scratch, first, last, SIZE_MAX);

	for (size_t i = 0; i < COUNT_OF(tighter_fractions); i++) {
		fitter->tightness = tighter_fractions[i];

		struct indexes tighter = choose_keys(fitter, &scratch, first, last, chosen.count);

		if (tighter.count) {
			chosen = tighter;
			tightness = fitter->tightness;
		}
	}
	fitter->tightness = tightness;
	for (size_t i = 1; i < chosen.count; first = chosen.items[i++]) {
		join(fitter, first, chosen.items[i], &segment);
		add_key(fitter, keys, first, segment.from,
			segment.straight ? segment.straight :
					   finish_handles(fitter, first, &segment));
	}
	if (last == fitter->trace.count - 1)
		add_key(fitter, keys, last, segment.to, fitter->hold);
	arena_clear(&scratch);
}

/* Measures each component's error, and sets `holds` if they are all within their bounds. */
static bool measure(struct context *context, const struct fitter *fitter,
		    const struct keyframes *keys, struct gap *gaps, bool *holds)
{
	struct track result = track_from_keyframes(context->arena, keys);

	*holds = true;
	for (int i = 0; i < keys->type.width; i++) {
		struct track a = track_component(&fitter->pass, i), b = track_component(&result, i);

		if (!gap_between(context, &a, &b, (struct window){ 0, keys->length }, &gaps[i]))
			return false;
		gaps[i].t /= keys->length;
		*holds = *holds &&
			 !gap_exceeds(&gaps[i], fmax(fitter->task->bounds[i], fitter->bounds[i]));
	}
	return true;
}

bool cubics_find(struct context *context, const struct cubic_task *task, struct keyframes *keys,
		 struct gap *gaps)
{
	const struct track *track = task->track;
	struct arena *arena = context->arena;
	struct fitter fitter = { arena, task,
				 track_one_pass(track, track->length > 0 ? track->length : 1),
				 .hold = interpolation_hold(arena),
				 .line = interpolation_linear(arena) };
	bool holds = false;

	for (size_t attempt = 0; attempt < COUNT_OF(attempts) && !holds; attempt++) {
		for (int i = 0; i < track->type.width; i++) {
			struct bracket range = track->channels[i].range;
			double size = fmax(fmax(fabs(range.low), fabs(range.high)), 1e-30);

			fitter.bounds[i] =
				attempts[attempt] * fmax(task->bounds[i], FINEST_FRACTION * size);
		}
		if (!trace_track(context, &fitter.pass, fitter.bounds, 1 << 2 * attempt,
				 &fitter.trace))
			return false;
		*keys = (struct keyframes){ .type = track->type,
					    .in_seconds = true,
					    .length = fitter.pass.length };
		for (size_t first = 0, last = 1; last < fitter.trace.count; last++) {
			if (fitter.trace.items[last].needs_key) {
				add_section(&fitter, keys, first, last);
				first = last;
			}
		}
		if (!measure(context, &fitter, keys, gaps, &holds))
			return false;
	}
	if (!track->length) {
		keys->items += keys->count - 1;
		keys->items->time = keys->length = 0;
		keys->count = 1;
	}
	return true;
}
