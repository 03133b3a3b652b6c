/*
 * A track is a set of channels on one clock: it has a value at every second. A plain curve, a
 * timeline and a file's track differ only in how they were made.
 */
#ifndef TRACK_TRACK_H
#define TRACK_TRACK_H

#include "track/channel.h"
#include "track/value.h"

/* As a fraction of a value, this is about eight units in the last place of a 32-bit float. */
#define FLOAT_NOISE 1e-6

enum loop { LOOP_ONCE, LOOP_REPEAT, LOOP_PINGPONG };

/* These are the names of the loops, which end with a NULL, and their letters in a timeline. */
extern const char *const loop_names[];
extern const char loop_letters[];

struct track {
	/* There is one channel for each component, and all have their keys at the same times. */
	const struct channel *channels;
	struct value_type type;
	/* The keys that the channels are made from, or NULL for a plain curve. */
	const struct keyframes *keyframes;

	/* Whether all the channels take the same ease from each key to the next. */
	bool is_blend;

	/* One pass plays the channels' times from 0 to this, which is above 0. */
	double span;

	/*
	 * The clock. The first pass starts at `delay` seconds, which may be negative, and each pass
	 * takes `length` seconds. A loop has a length above 0. It stops after `passes`, which may
	 * be fractional, or never if that is 0. Outside the passes, the nearest value holds.
	 */
	double length, delay, passes;
	enum loop loop;

	int order; /* how often the channels are differentiated by seconds */
	struct derivatives *derivatives;
};

struct window {
	double start, end;
};

/* Makes a track whose channel has two keys, at 0 and 1, and a range of 0..1. */
struct track track_from_curve(struct arena *arena, const struct curve *curve, double length);

/* Returns one component, as a track of numbers. */
struct track track_component(const struct track *track, int component);

/*
 * Returns the rate of change, per second. At a jump or a corner it is the rate just after; but
 * where the last pass ends, it is the rate just before.
 */
struct track track_derivative(struct arena *arena, const struct track *track);

/* Returns the same motion played once over `length`, with no delay. */
struct track track_one_pass(const struct track *track, double length);

/* Gives a track the length, the delay, the loop and the number of passes of another. */
void track_copy_clock(struct track *track, const struct track *model);

/* Returns how many passes are played: 1 without a loop, and infinity for an endless one. */
double track_passes(const struct track *track);

static inline bool track_is_endless(const struct track *track)
{
	return isinf(track_passes(track));
}

/* Returns the seconds that one cycle takes. A ping-pong's cycle is two passes. */
double track_cycle(const struct track *track);

/* Returns the time at which the last pass ends, or one whole cycle of an endless loop has shown. */
double track_end(const struct track *track);

/* Returns the probe for the instant t, which rounding has not moved across a boundary. */
static inline struct probe probe_at(double t)
{
	return (struct probe){ t, TIME_SLACK * fabs(t), SIDE_AT };
}

/* The clock turns a time into a place in the channels, and says how that maps to seconds. */
struct clock_reading {
	struct probe probe;
	/* The channels' time x is played at origin + width * x. A width of 0 holds the probe. */
	double origin, width;
	/* The channels' times that this pass plays, or the seconds for which the probe is held. */
	struct window extent;
};

/* This is the one place where a track's delay, loop and passes are applied. */
struct clock_reading track_read_clock(const struct track *track, struct probe probe);

/* Finds a component's piece, in seconds. */
void track_find(const struct track *track, int component, struct probe probe, struct piece *piece);

/* Finds how far the value has gone between two keys, in a track that `is_blend`. */
void track_find_blend(const struct track *track, struct probe probe, struct blend *blend);

double track_at(const struct track *track, int component, double t);

/* Gives all the components at an instant, or their limits on one side of it. */
void track_probe(const struct track *track, struct probe probe, double *components);

/* Whether the track passes a written key at this time. */
bool track_is_at_key(const struct track *track, double t);

/* Whether a loop starts again from another value than the one that it has reached. */
bool track_jumps_between_passes(const struct track *track);

/* Makes --clamp keep a new track within the keys of the tracks that its components came from. */
void track_copy_key_ranges(struct arena *arena, struct track *track,
			   const struct track *const *sources, size_t count);

/* Returns the widest of the channels' ranges, or 1 if they are all flat. */
double track_spread(const struct track *track);

/* Returns how far values that were stored as 32-bit floats may be off, with room to spare. */
double track_noise(const struct track *track);

/* Whether no component moves by more than that noise. */
bool track_is_still(const struct track *track);

/* This counts the jumps and corners, and the periods of waves, that lie in a window. */
struct complexity {
	double breaks, waves;
};

/* Estimates those counts. A part of a pass counts in proportion to its length. */
struct complexity track_complexity(const struct track *track, struct window window);

#endif
