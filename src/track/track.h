/*
 * A track is a set of channels on one clock: it has a value at every second. A plain curve, a
 * timeline and a file's track differ only in how they were made.
 */
#ifndef TRACK_TRACK_H
#define TRACK_TRACK_H

#include "track/channel.h"
#include "track/value.h"

enum loop { LOOP_ONCE, LOOP_REPEAT, LOOP_PINGPONG };

/* By `enum loop`, up to a NULL; and the letter of each in a timeline. */
extern const char *const loop_names[];
extern const char loop_letters[];

struct track {
	/* One for each component, all with keys at the same times. */
	const struct channel *channels;
	struct value_type type;
	/* What the channels are made from; NULL for a plain curve. */
	const struct keyframes *keyframes;

	/* All the channels take the same ease from each key to the next. */
	bool is_blend;

	double span; /* one pass plays the channels' times from 0 to this, which is above 0 */
	double length, delay; /* in seconds; a loop's length is above 0 */
	enum loop loop;

	int order; /* how often the channels are differentiated by seconds */
	struct derivatives *derivatives;
};

struct window {
	double start, end;
};

/* Its channel has two keys, at 0 and 1, and a range of 0..1. */
struct track track_from_curve(struct arena *arena, const struct curve *curve, double length);

/* One component, as a track of numbers. */
struct track track_component(const struct track *track, int component);

/*
 * The rate of change, per second. At a jump or a corner it is the rate just after; but at the end
 * of a track that plays once, the rate just before.
 */
struct track track_derivative(struct arena *arena, const struct track *track);

/* The same motion played once over `length`, with no delay. */
struct track track_one_pass(const struct track *track, double length);

/* The probe for the instant t, which rounding has not moved across a boundary. */
static inline struct probe probe_at(double t)
{
	return (struct probe){ t, TIME_SLACK * fabs(t), SIDE_AT };
}

/* A component's piece, in seconds. */
void track_find(const struct track *track, int component, struct probe probe, struct piece *piece);

/* For a track that `is_blend`. */
void track_find_blend(const struct track *track, struct probe probe, struct blend *blend);

double track_at(const struct track *track, int component, double t);

/* All the components at an instant, or their limits on one side of it. */
void track_probe(const struct track *track, struct probe probe, double *components);

/* The components of a key's value. */
void track_key_value(const struct track *track, size_t key, double *components);

/* Whether the track passes a written key at this time. */
bool track_is_at_key(const struct track *track, double t);

/* The seconds that one cycle takes. */
double track_cycle(const struct track *track);

/* The widest of the channels' ranges; 1 if they are all flat. */
double track_spread(const struct track *track);

/*
 * How many jumps and corners, and periods of a wave, lie in a window. Part of a pass has its share.
 */
struct complexity {
	double breaks, waves;
};

struct complexity track_complexity(const struct track *track, struct window window);

#endif
