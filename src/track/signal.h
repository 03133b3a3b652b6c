/* A signal is a track together with its mapping. It is what gets printed or drawn. */
#ifndef TRACK_SIGNAL_H
#define TRACK_SIGNAL_H

#include "track/mapping.h"
#include "track/track.h"

/* A signal of deltas gives values, and whoever knows the times of the rows subtracts them. */
enum quantity {
	SHOW_VALUE,
	SHOW_VELOCITY,
	SHOW_ACCELERATION,
	SHOW_SPEED,
	SHOW_DELTA,
	QUANTITY_COUNT
};

/* The names are indexed by `enum quantity`, and end with a NULL. */
extern const char *const quantity_names[];

struct signal {
	const struct track *track;
	struct mapping mapping;
	struct value_type type;
	enum quantity quantity;
};

struct signal signal_new(const struct track *track, const struct mapping *mapping);

/* Returns another quantity of a signal of values, whose mapping must be affine. */
struct signal signal_show(struct arena *arena, const struct signal *signal, enum quantity quantity);

/* Returns one component of a vector. */
struct signal signal_component(struct arena *arena, const struct signal *signal, int component);

/* Fills one column for each component, with a row for each time. The times may be in any order. */
void signal_fill(const struct signal *signal, const double *times, double *const *columns,
		 size_t count);

/* These give the components at an instant, or their limits on one side of it. */
void signal_probe(const struct signal *signal, struct probe probe, double *components);
void signal_at(const struct signal *signal, double t, double *components);

/* Whether an end or key of a colour is not opaque. */
bool signal_is_translucent(const struct signal *signal);

#endif
