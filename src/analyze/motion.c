/* Finds the jumps, corners and peaks of one pass, from its exact derivatives. */
#include "analyze/measure.h"
#include "analyze/sweep.h"

/* A state holds the values and velocities on one side of a boundary between pieces. */
struct state {
	double values[MOST_COMPONENTS], velocities[MOST_COMPONENTS];
	double noise, velocity_noise;
};

struct walk {
	struct arena *arena;
	struct track pass, velocity;
	struct motion *motion;
};

static struct state state_at(const struct walk *walk, const struct sweep *sweep, double t)
{
	struct state state = { .noise = sweep->noise };

	track_probe(&walk->pass, sweep_probe(sweep, t), state.values);
	track_probe(&walk->velocity, sweep_probe(sweep, t), state.velocities);

	double speed = vector_length(state.velocities, walk->pass.type.width);

	state.velocity_noise = sweep->noise / (sweep->to - sweep->from) +
			       (isfinite(speed) ? VALUE_TOLERANCE * speed : 0);
	return state;
}

/* Returns the size of a change. An infinite slope that stays infinite has not changed. */
static double change_between(const double *before, const double *after, int width)
{
	double changes[MOST_COMPONENTS] = { 0 };

	for (int i = 0; i < width; i++)
		changes[i] = after[i] == before[i] ? 0 : after[i] - before[i];
	return width == 1 ? changes[0] : vector_length(changes, width);
}

static void note_change(const struct walk *walk, struct points *list, double t, double size,
			double noise)
{
	if (fabs(size) > VALUE_TOLERANCE + noise)
		ARENA_APPEND(walk->arena, list, ((struct point){ t, size }));
}

/*
 * Notes one jump, from the limit before to the limit after; or two, if the value at the instant
 * lies outside those limits.
 */
static void note_jumps(const struct walk *walk, double t, const double *before, const double *after,
		       double noise)
{
	double instant[MOST_COMPONENTS];
	int width = walk->pass.type.width;
	bool is_between = true;

	track_probe(&walk->pass, probe_at(t), instant);
	before = before ? before : instant;
	after = after ? after : instant;
	for (int i = 0; i < width; i++)
		is_between = is_between && (instant[i] - before[i]) * (after[i] - instant[i]) >= 0;
	note_change(walk, &walk->motion->jumps, t,
		    change_between(before, is_between ? after : instant, width), noise);
	if (!is_between)
		note_change(walk, &walk->motion->jumps, t, change_between(instant, after, width),
			    noise);
}

static void note_corner(const struct walk *walk, double t, const struct state *before,
			const struct state *after)
{
	double change =
		change_between(before->velocities, after->velocities, walk->pass.type.width);

	note_change(walk, &walk->motion->corners, t, change,
		    before->velocity_noise + after->velocity_noise);
}

static bool is_at_rest(const struct walk *walk, const struct state *state)
{
	return vector_length(state->velocities, walk->pass.type.width) <=
	       VALUE_TOLERANCE + state->velocity_noise;
}

static bool visit_boundaries(struct context *context, const struct walk *walk)
{
	struct sweep sweep = sweep_new(context, length_of(&walk->pass), WHOLE_PASS);
	struct motion *motion = walk->motion;
	struct state before = { { 0 } };

	sweep.cells = 1;
	sweep.edge_samples = 0;
	while (sweep_next(&sweep)) {
		struct state after = state_at(walk, &sweep, sweep.from);
		bool is_first = sweep.stretches == 1;

		note_jumps(walk, sweep.from, is_first ? NULL : before.values, after.values,
			   after.noise);
		if (is_first)
			motion->rests = is_at_rest(walk, &after);
		else
			note_corner(walk, sweep.from, &before, &after);
		before = state_at(walk, &sweep, sweep.to);
	}
	note_jumps(walk, 1, before.values, NULL, before.noise);
	motion->rests = motion->rests && is_at_rest(walk, &before);
	return sweep_finish(&sweep);
}

static bool find_peak(struct context *context, const struct track *rate, struct point *peak)
{
	struct sweep sweep = sweep_new(context, length_of(rate), WHOLE_PASS);

	*peak = (struct point){ 0, 0 };
	while (sweep_next(&sweep)) {
		FOR_EACH(const struct point, turn, sweep.turns) {
			peak->t = turn->y > peak->y * (1 + VALUE_TOLERANCE) ? turn->t : peak->t;
			peak->y = fmax(peak->y, turn->y);
		}
	}
	if (!isnan(sweep.unbounded_at))
		*peak = (struct point){ sweep.unbounded_at, INFINITY };
	return sweep_finish(&sweep) || !isnan(sweep.unbounded_at);
}

bool motion_find(struct context *context, const struct track *track, struct motion *motion)
{
	struct arena scratch = { 0 };
	struct track pass = track_one_pass(track, 1);
	struct walk walk = { context->arena, pass, track_derivative(&scratch, &pass), motion };
	struct track acceleration = track_derivative(&scratch, &walk.velocity);

	*motion = (struct motion){ 0 };

	bool is_found = visit_boundaries(context, &walk) &&
			find_peak(context, &walk.velocity, &motion->peak_speed) &&
			find_peak(context, &acceleration, &motion->peak_acceleration);

	arena_clear(&scratch);
	return is_found;
}

/* An engine takes a quaternion as it is at a key, but normalises it between keys. */
const struct point *motion_first_jump(const struct motion *motion, const struct track *track)
{
	double noise = track->keyframes && !track->is_blend ? 2 * track_noise(track) : 0;

	FOR_EACH(const struct point, jump, motion->jumps)
		if (fabs(jump->y) > noise)
			return jump;
	return NULL;
}
