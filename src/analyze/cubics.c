/*
 * Fits keys to a track. Between the samples that must be keys, each segment reaches as far as the
 * bound allows. The result is measured, and is fitted again more tightly if it misses.
 */
#include <assert.h>
#include <stdint.h>
#include <string.h>

#include "analyze/trace.h"
#include "base/number.h"
#include "base/scratch.h"
#include "curve/bezier.h"

/*
 * The fraction of the bound that each attempt allows at the samples. The rest is for the error
 * between them.
 */
static const double attempts[] = { 0.995, 0.93, 0.75 };

/* Keys are also tried at the track's own seams with these fractions of that, to find exact ones. */
static const double closer_fractions[] = { 0.2, 3e-2, 1e-3, 1e-5 };

/* The fraction of a tolerance that may be spent on making a number short. */
#define ROUNDING_FRACTION 0.004

/* No bound is met more closely than this fraction of the values' size. */
#define FINEST_FRACTION 1e-11

/* The weight that stands in for 0 where a Bezier's handle is upright. */
#define LEAST_WEIGHT 1e-9

/* A jump at the very start takes this fraction of the pass, which no analysis can tell from none.
 */
#define FIRST_JUMP_WIDTH 1e-13

enum { EXACT_DIGITS = 12, FEW_KEYS = 100 };

struct segment {
	size_t last; /* its last sample; it starts where the segment before it ends */
	enum { BY_HOLD, BY_LINE, BY_HANDLES } kind;
	double from[MOST_COMPONENTS], to[MOST_COMPONENTS];
	struct handles handles[MOST_COMPONENTS];
};

struct fitter {
	struct arena *arena;
	const struct cubic_task *task;
	struct track pass;
	struct trace trace;
	double bounds[MOST_COMPONENTS];
	double closeness; /* 1, or one of the closer fractions */
	const struct interpolation *hold, *line;
};

struct ends {
	size_t *items; /* the indexes of samples */
	size_t count;
};

static double key_value(const struct fitter *fitter, size_t index, int component)
{
	double value = trace_values(&fitter->trace, index)[component];
	double leeway = ROUNDING_FRACTION * fitter->closeness * fitter->bounds[component];

	if (fitter->trace.items[index].is_seam)
		leeway = ROUNDING_FRACTION * closer_fractions[COUNT_OF(closer_fractions) - 1] *
			 fitter->bounds[component];
	return number_simplest(value - leeway, value + leeway);
}

static struct span span_of(const struct fitter *fitter, size_t first, const struct segment *segment,
			   int component)
{
	double bound = fitter->bounds[component];

	return (struct span){ &fitter->trace,
			      first,
			      segment->last,
			      component,
			      segment->from[component],
			      segment->to[component],
			      fitter->closeness * bound,
			      bound };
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
			slopes[side] = is_flat ?
					       0 :
					       number_round(rises[side] / (own[side] * (to - from)),
							    EXACT_DIGITS);
		}
		segment->handles[i] = (struct handles){ slopes[0], slopes[1] };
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
	segment->kind = !is_straight ? BY_HANDLES : is_flat || !duration ? BY_HOLD : BY_LINE;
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
 * Returns the farthest of the ends after `from` that one segment reaches, by doubling the stride
 * and then halving it. A cubic may suit a long span though it suits no shorter one, so it takes two
 * failures in a row to stop the doubling.
 */
static size_t reach_farthest(const struct fitter *fitter, struct ends ends, size_t from)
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

static void reverse(struct ends ends)
{
	for (size_t i = 0; i < ends.count / 2; i++) {
		size_t kept = ends.items[i];

		ends.items[i] = ends.items[ends.count - 1 - i];
		ends.items[ends.count - 1 - i] = kept;
	}
}

/* Chooses keys from the first of the ends to the last, or none if that takes more than `most`. */
static struct ends stride(const struct fitter *fitter, struct arena *scratch, struct ends ends,
			  size_t most)
{
	struct ends chosen = { 0 };

	assert(ends.items); /* a run begins and ends at a seam */
	ARENA_APPEND(scratch, &chosen, *ends.items);
	for (size_t at = 0, next; at + 1 < ends.count; at = next) {
		next = reach_farthest(fitter, ends, at);
		if (next == at || chosen.count == most)
			return (struct ends){ 0 };
		ARENA_APPEND(scratch, &chosen, ends.items[next]);
	}
	return chosen;
}

/*
 * Chooses the samples that get keys, if any will do. Going backwards sometimes saves a key, which
 * is worth the time if there are few.
 */
static struct ends choose_keys(const struct fitter *fitter, struct arena *scratch, size_t first,
			       size_t last, size_t most)
{
	struct ends ends = { 0 };
	struct segment segment;
	bool needs_none = join(fitter, first, last, &segment);

	for (size_t i = first; i <= last; i = needs_none && i < last ? last : i + 1)
		if (fitter->trace.items[i].is_seam ||
		    (fitter->closeness == 1 && !fitter->trace.items[i].is_chord))
			ARENA_APPEND(scratch, &ends, i);

	struct ends forwards = stride(fitter, scratch, ends, most);

	if (forwards.count <= 3 || forwards.count > FEW_KEYS)
		return forwards;
	reverse(ends);

	struct ends backwards = stride(fitter, scratch, ends, forwards.count - 1);

	reverse(backwards);
	return backwards.count ? backwards : forwards;
}

/*
 * Rounds the slopes within what the fit has left of the tolerance. A change of slope moves a cubic
 * by at most 4/27 of that change.
 */
static void shorten_slopes(const struct fitter *fitter, size_t first, struct segment *segment)
{
	double duration = fitter->trace.items[segment->last].t - fitter->trace.items[first].t;

	for (int i = 0; i < fitter->trace.width && segment->handles->leave_weight == EVEN_WEIGHT;
	     i++) {
		struct span span = span_of(fitter, first, segment, i);
		struct handles *own = &segment->handles[i];
		double spare = fitter->closeness < 1 ?
				       1 :
				       fmin(1 - span_error(&span, (struct slopes){ own->leave,
										   own->arrive }),
					    0.05) +
					       ROUNDING_FRACTION;
		double leeway = 4 * fmax(spare, 0) * span.tolerance / duration;

		own->leave = number_simplest(own->leave - leeway, own->leave + leeway);
		own->arrive = number_simplest(own->arrive - leeway, own->arrive + leeway);
	}
}

/* A hold leads straight to what follows it, so needs no key at its own end. */
static void add_key(const struct fitter *fitter, struct keyframes *keys, size_t index,
		    const double *value, const struct interpolation *interpolation)
{
	size_t size = (size_t)keys->type.width * sizeof *value;
	double t = fitter->trace.items[index].t, length = fitter->pass.length;
	struct keyframe key = { t < length ? fmin(number_round(t, DBL_DIG), length) : length,
				memcpy(arena_allocate(fitter->arena, 1, size), value, size),
				interpolation };

	/* The first key keeps its instant, for that value also holds through any delay. */
	if (keys->count == 1 && key.time == 0)
		key.time = number_round(FIRST_JUMP_WIDTH * length, 1);
	else if (keys->count > 1 && keys->items[keys->count - 1].time == key.time &&
		 keys->items[keys->count - 2].interpolation == fitter->hold)
		keys->count--;
	ARENA_APPEND(fitter->arena, keys, key);
}

static void add_section(struct fitter *fitter, struct keyframes *keys, size_t first, size_t last)
{
	struct arena scratch = { 0 };
	struct segment segment = { 0 };
	double closeness = fitter->closeness = 1;
	struct ends chosen = choose_keys(fitter, &scratch, first, last, SIZE_MAX);

	for (size_t i = 0; i < COUNT_OF(closer_fractions); i++) {
		fitter->closeness = closer_fractions[i];

		struct ends closer = choose_keys(fitter, &scratch, first, last, chosen.count);

		if (closer.count) {
			chosen = closer;
			closeness = fitter->closeness;
		}
	}
	fitter->closeness = closeness;
	for (size_t i = 1; i < chosen.count; first = chosen.items[i++]) {
		join(fitter, first, chosen.items[i], &segment);
		if (segment.kind == BY_HANDLES)
			shorten_slopes(fitter, first, &segment);
		add_key(fitter, keys, first, segment.from,
			segment.kind == BY_HOLD ? fitter->hold :
			segment.kind == BY_LINE ? fitter->line :
						  interpolation_from_handles(fitter->arena,
									     segment.handles,
									     keys->type.width));
	}
	if (last == fitter->trace.count - 1)
		add_key(fitter, keys, last, segment.to, fitter->hold);
	arena_clear(&scratch);
}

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

/* The keys go in `arena`, and everything else in the context's. */
static bool fit_keys(struct context *context, struct arena *arena, const struct cubic_task *task,
		     struct keyframes *keys, struct gap *gaps)
{
	const struct track *track = task->track;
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
			if (fitter.trace.items[last].is_cut) {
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

bool cubics_find(struct context *context, const struct cubic_task *task, struct keyframes *keys,
		 struct gap *gaps)
{
	struct scratch scratch;

	scratch_begin(context, &scratch);

	bool is_found = fit_keys(context, scratch.outer, task, keys, gaps);

	scratch_end(context, &scratch);
	return is_found;
}
