/* A track is a plain curve or a timeline, set in time: it has a value at every second. */
#ifndef TRACK_TRACK_H
#define TRACK_TRACK_H

#include "curve/curve.h"
#include "track/value.h"

enum loop { LOOP_ONCE, LOOP_REPEAT, LOOP_PINGPONG };

/* By `enum loop`, up to a NULL; and the letter of each in a timeline. */
extern const char *const loop_names[];
extern const char loop_letters[];

struct key {
	double time; /* 0..1 */
	const double *value;
	const struct curve *curve; /* leads to the next key */
	const char *how;	   /* its letter or canonical text */
};

struct keys {
	struct key *items; /* sorted by time */
	size_t count;
};

struct track {
	const struct curve *curve; /* NULL for a timeline */
	struct keys keys;
	struct value_type type;
	double length, delay; /* a loop's length is above 0 */
	enum loop loop;
};

/*
 * A smooth part of a track. In a timeline, the piece says how far the value is from one key's to
 * the next.
 */
struct span {
	struct piece piece;
	const double *from, *to; /* NULL for a plain curve */
};

struct window {
	double start, end;
};

struct track track_from_curve(const struct curve *curve, double length);

void track_find(const struct track *track, struct probe probe, struct span *span);

/* The span that holds the instant t, which rounding has not moved across a boundary. */
void track_find_at(const struct track *track, double t, struct span *span);

double span_value(const struct span *span, int component, double t);
double track_at(const struct track *track, int component, double t);

/* Whether a timeline passes one of its keys at this time. */
bool track_is_at_key(const struct track *track, double t);

/* The seconds that one cycle takes. */
double track_cycle(const struct track *track);

/* The same motion played once over `length`, with no delay. */
struct track track_one_pass(const struct track *track, double length);

/*
 * How many jumps and corners, and periods of a wave, lie in a window. Part of a pass has its share.
 */
struct complexity {
	double breaks, waves;
};

struct complexity track_complexity(const struct track *track, struct window window);

/* The least and greatest of one component over a timeline's keys; 0 and 1 for a plain curve. */
void track_key_range(const struct track *track, int component, double *low, double *high);

#endif
